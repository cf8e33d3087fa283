import type { ReactNode } from 'react';
import type { Advice as Counsel } from '../../../lab/duel/advice.ts';
import type { Encounter } from '../../../lab/encounter.ts';
import type { Table } from '../../../report/charts/table.ts';
import { DataTable } from '../parts/DataTable.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import { useJob } from '../work/use-job.ts';

/** Best play's move for whoever is next to choose. It is kept nowhere, so it can reach no log or other window. */
export function Advice({ encounter }: { encounter: Encounter }): ReactNode {
  const job = useJob('advice', encounter);
  const { result } = job;
  return (
    <div className="stack">
      {result && (
        <div className="stack answer" aria-busy={job.stale}>
          <p className="lede">{headline(result)}</p>
          <DataTable title={`Moves of ${result.name}`} table={tableOf(result)} />
          <small>
            Worth is the chance of winning less the chance of losing, in points out of 100, with best play from then on.
            The other’s tactic: {result.foeTactic}.
          </small>
          {result.notes.length > 0 && <p>{result.notes.join(' ')}</p>}
        </div>
      )}
      {job.status !== 'done' && <JobStatus job={job} />}
    </div>
  );
}

function headline({ name, moves }: Counsel): ReactNode {
  const best = moves[0]!;
  const words: Partial<Record<typeof best.do, string>> = {
    defend: `raise ${best.name}`,
    advance: 'advance',
    wait: 'wait',
    pass: 'pass',
  };
  const move = words[best.do] ?? `attack with ${best.name}`;
  return (
    <>
      {name} does best to <b className="psi">{move}</b>
      {best.do === 'defend' && ', which takes no turn'}.
    </>
  );
}

function tableOf({ moves }: Counsel): Table {
  return {
    columns: [
      { heading: 'Move' },
      { heading: 'HP', unit: 'whole' },
      { heading: 'Worth', unit: 'points' },
      { heading: 'Gives away', unit: 'points' },
    ],
    rows: moves.map(({ name, cost, worth, givesAway }, rank) => [
      name,
      cost,
      worth,
      rank === 0 ? 'best' : (givesAway * 100).toFixed(1),
    ]),
  };
}
