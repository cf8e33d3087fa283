import { type ReactNode, useMemo } from 'react';
import type { Career } from '../../../lab/career.ts';
import type { Table } from '../../../report/charts/table.ts';
import { useProspect } from '../career/prospect.ts';
import { DataTable } from '../parts/DataTable.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import type { InputOf } from '../work/jobs.ts';
import { useJob } from '../work/use-job.ts';
import { amountShift, chanceShift, type RulesOnTrial, shiftTable } from './shifts.ts';

export function CareerTrial({ before, after }: RulesOnTrial): ReactNode {
  const { mind, level } = useProspect();
  const job = useJob(
    'careers',
    useMemo(
      (): InputOf<'careers'> => [before, after].map((rules) => [rules, mind, level]),
      [before, after, mind, level],
    ),
  );
  const [was, is] = job.result ?? [];
  return (
    <section className="stack trial" aria-label="In a career">
      <h2>In a career</h2>
      <p className="soft">
        Exact, for the <a href="#/lab/career">career</a> of a character with MIND {mind}, up to level {level}.
      </p>
      {was && is && (
        <div className="answer" aria-busy={job.stale}>
          {JSON.stringify(was) === JSON.stringify(is) ? (
            <p>No change: psionics are as rare, arrive as fast and cost as much XP.</p>
          ) : (
            <DataTable title="The career, before and after" table={tableOf(was, is)} />
          )}
        </div>
      )}
      {job.status !== 'done' && <JobStatus job={job} />}
    </section>
  );
}

function tableOf(before: Career, after: Career): Table {
  const modes = Object.keys(before.modes).filter((mode) => before.modes[mode] !== after.modes[mode]);
  return shiftTable('The character', [
    chanceShift('Is psionic', before.psionic, after.psionic),
    amountShift('Abilities held, if psionic', before.meanAbilities, after.meanAbilities),
    amountShift('XP needed, if psionic', before.xp + before.extraXp, after.xp + after.extraXp),
    ...modes.map((mode) => chanceShift(`Has ${mode}, if psionic`, before.modes[mode]!, after.modes[mode]!)),
  ]);
}
