import { type ReactNode, useMemo, useState } from 'react';
import { grouped, listed } from '../../../base/words.ts';
import { Events } from '../../log/Events.tsx';
import { Button } from '../../ui/Button.tsx';
import { Problem } from '../parts/JobStatus.tsx';
import type { Trials } from '../work/jobs.ts';
import { useJob } from '../work/use-job.ts';

const ACTIONS_AT_A_TIME = 200;

/** One of the forecast's own trials, die for die. */
export function SampleFight({ trials }: { trials: Trials }): ReactNode {
  const [trial, setTrial] = useState(1);
  const [shown, setShown] = useState(ACTIONS_AT_A_TIME);
  const { result, problem, stale } = useJob(
    'sample',
    useMemo(() => ({ ...trials, trial }), [trials, trial]),
  );
  const names = result?.survivors.map(({ name }) => name) ?? [];
  return (
    <div className="stack">
      <div className="row spread">
        <p className="soft">
          Trial {grouped(trial)} of seed {trials.options.seed}. It is one way among many, and changes nothing in the
          campaign.
        </p>
        <Button onClick={() => setTrial(trial + 1)}>Read another</Button>
      </div>
      {problem && <Problem>{problem}</Problem>}
      {result && (
        <div className="stack answer" aria-busy={stale}>
          <p>
            <b>Standing at the end:</b> {listed(names) || 'nobody'}.
          </p>
          <ol className="sample-fight" aria-label="A sample fight">
            {[...result.actions.slice(0, shown).entries()].map(([place, events]) => (
              <li key={place}>
                <Events events={events} />
              </li>
            ))}
          </ol>
          {result.actions.length > shown && (
            <Button onClick={() => setShown(shown + ACTIONS_AT_A_TIME)}>Read on</Button>
          )}
        </div>
      )}
    </div>
  );
}
