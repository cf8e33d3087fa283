import { type ReactNode, useMemo } from 'react';
import { listed } from '../../../base/words.ts';
import type { DuelResult } from '../../../lab/duel/duel.ts';
import type { MapChart } from '../../../report/charts/chart.ts';
import type { Table } from '../../../report/charts/table.ts';
import { SELDOM } from '../../../text/uses.ts';
import { duelOf, usePairing } from '../duel/duelists.ts';
import { DataTable } from '../parts/DataTable.tsx';
import { Figure } from '../parts/Figure.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import { useJob } from '../work/use-job.ts';
import { amountShift, chanceShift, type RulesOnTrial, shiftTable } from './shifts.ts';

export function DuelTrial({ before, after }: RulesOnTrial): ReactNode {
  const pairing = usePairing();
  const input = useMemo(() => [before, after].map((rules) => duelOf(rules, pairing)), [before, after, pairing]);
  const job = useJob('duels', input);
  const [was, is] = job.result ?? [];
  const maps = useMemo(
    () => (was?.map && is?.map ? [titled(was.map, 'Before'), titled(is.map, 'After')] : []),
    [was, is],
  );
  const duelists = input[0]!.encounter.state.combatants.map(
    ({ name, hp, abilities }) => `${name} (${hp} HP, ${abilities.length} abilities)`,
  );
  return (
    <section className="stack trial" aria-label="In a duel">
      <h2>In a duel</h2>
      <p className="soft">
        Exact, for the two in the <a href="#/lab/duel">duel explorer</a>: {listed(duelists)}.
      </p>
      {was && is && (
        <div className="lab-stack answer" aria-busy={job.stale}>
          <div className="columns">
            <DataTable title="The duel, before and after" table={outcomesOf(was.odds, is.odds)} />
            <DataTable title="Uses in a duel, before and after" table={usesOf(was.odds, is.odds)} />
          </div>
          <div className="columns">
            {maps.map((map) => (
              <Figure key={map.title} chart={map} />
            ))}
          </div>
        </div>
      )}
      {job.status !== 'done' && <JobStatus job={job} />}
    </section>
  );
}

function titled(map: MapChart, when: string): MapChart {
  return { ...map, title: `${when}: ${map.title.replace('The', 'the')}` };
}

function outcomesOf(before: DuelResult, after: DuelResult): Table {
  const wins = before.combatants.map(({ side }) => chanceShift(`${side} wins`, before.win[side]!, after.win[side]!));
  return shiftTable('Outcome', [
    ...wins,
    chanceShift('Draw', before.draw, after.draw),
    amountShift('Rounds', before.rounds, after.rounds),
  ]);
}

function usesOf(before: DuelResult, after: DuelResult): Table {
  const uses = before.combatants.flatMap(({ name, uses: was }, seat) => {
    const is = after.combatants[seat]!.uses;
    return Object.keys({ ...was, ...is })
      .filter((move) => Math.max(was[move] ?? 0, is[move] ?? 0) >= SELDOM)
      .map((move) => amountShift(`${name}: ${move}`, was[move] ?? 0, is[move] ?? 0));
  });
  return shiftTable('Uses in a duel', uses);
}
