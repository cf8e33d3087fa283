import './parts.css';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import type { Job } from '../work/use-job.ts';

/** How a job is getting on, and the way to stop it. `children` say what the figures so far rest on. */
export function JobStatus({ job, children }: { job: Job; children?: ReactNode }): ReactNode {
  const { status, progress, problem, doing } = job;
  if (problem !== null) return <Problem>{problem}</Problem>;
  const words = { running: 'Working…', done: 'Done.', stopped: 'Stopped early.', failed: '' }[status];
  return (
    <div className="job-status screen-only" data-job={status}>
      <p>
        <b role="status">{words}</b> {status === 'running' && doing ? doing : children}
      </p>
      {status === 'running' && <progress aria-label="Progress" value={progress} />}
      {status !== 'done' && (
        <Button onClick={status === 'running' ? job.stop : job.restart}>
          {status === 'running' ? 'Stop' : 'Start again'}
        </Button>
      )}
    </div>
  );
}

export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="problem" role="alert">
      {children}
    </p>
  );
}
