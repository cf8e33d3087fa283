import { type ReactNode, useMemo, useState } from 'react';
import type { Advice as Counsel } from '../../../lab/duel/advice.ts';
import { pairIn } from '../../../lab/duel/setup.ts';
import type { Table } from '../../../report/charts/table.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import { marked } from '../../../text/modes.ts';
import { Checkbox } from '../../ui/fields.tsx';
import { DataTable } from '../parts/DataTable.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import type { Duel } from '../work/jobs.ts';
import { useJob } from '../work/use-job.ts';

/** Best play's move for whoever is next to choose. It is kept nowhere, so it can reach no log or other window. */
export function Advice({ duel }: { duel: Duel }): ReactNode {
  const { rules, state } = duel.encounter;
  const [againstTactic, setAgainstTactic] = useState(false);
  const job = useJob(
    'advice',
    useMemo(() => ({ ...duel, options: { ...duel.options, againstTactic } }), [duel, againstTactic]),
  );
  const { result } = job;
  const acting = state.combatants.find(({ id }) => id === state.fight?.turn);
  const other = result && pairIn(state)?.find(({ id }) => id !== result.id);
  return (
    <div className="stack">
      {other && (other.tactic ?? 'best') !== 'best' && (
        <Checkbox
          label={`${other.name} keeps to their own tactic`}
          checked={againstTactic}
          onChange={({ target }) => setAgainstTactic(target.checked)}
        />
      )}
      {result && (
        <div className="stack answer" aria-busy={job.stale}>
          {acting && acting.id !== result.id && (
            <p>{acting.name} has no choice to make this turn, so this is for the next choice to come.</p>
          )}
          <p className="lede">{headline(result)}</p>
          <DataTable title={`Moves of ${result.name}`} table={tableOf(rules, result)} />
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
    act: `use ${best.name}`,
    use: `use ${best.name}`,
    advance: 'advance',
    wait: 'wait',
    pass: 'pass',
  };
  const move = `${best.steps.length > 1 ? 'close in and ' : ''}${words[best.do] ?? `attack with ${best.name}`}`;
  return (
    <>
      {name} does best to <b className="psi">{move}</b>
      {best.do === 'defend' && ', which takes no turn'}.
    </>
  );
}

function tableOf(rules: Ruleset, { moves }: Counsel): Table {
  return {
    columns: [
      { heading: 'Move' },
      { heading: 'HP', unit: 'whole' },
      { heading: 'Worth', unit: 'points' },
      { heading: 'Gives away', unit: 'points' },
    ],
    rows: moves.map(({ name, cost, worth, givesAway }, rank) => [
      marked(rules, name),
      cost,
      worth,
      rank === 0 ? 'best' : (givesAway * 100).toFixed(1),
    ]),
  };
}
