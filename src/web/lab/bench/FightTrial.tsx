import { type ReactNode, useMemo, useState } from 'react';
import { points, winning } from '../../../base/words.ts';
import type { Comparison } from '../../../lab/simulation/comparison.ts';
import type { Table } from '../../../report/charts/table.ts';
import { useTable } from '../../store/table.ts';
import { fallsChart, roundsChart } from '../forecast/charts.ts';
import { MatchupPicker } from '../forecast/MatchupPicker.tsx';
import { DataTable } from '../parts/DataTable.tsx';
import { Figure } from '../parts/Figure.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import { provenance } from '../parts/provenance.ts';
import { RunSettings, usualRun } from '../parts/RunSettings.tsx';
import { useJob } from '../work/use-job.ts';
import { fightsOf, startOf } from './fights.ts';
import { amountShift, chanceShift, type RulesOnTrial, shiftTable } from './shifts.ts';

export function FightTrial({ before, after }: RulesOnTrial): ReactNode {
  const table = useTable();
  const { campaign } = table;
  const [options, setOptions] = useState(usualRun);
  const [chosen, setChosen] = useState<string>();
  const matchups = fightsOf(table);
  const { id } = matchups.find((matchup) => matchup.id === chosen) ?? matchups[0]!;
  const input = useMemo(() => {
    const state = startOf(before, campaign, id);
    return { encounter: { rules: before, state }, after: { rules: after, state }, options };
  }, [before, after, campaign, id, options]);
  const job = useJob('comparison', input);
  const { result } = job;
  const charts = useMemo(() => {
    const results = result && { Before: result.before, After: result.after };
    return results && { falls: fallsChart(results), rounds: roundsChart(results, input.after.state.fight !== null) };
  }, [result, input]);
  return (
    <section className="stack trial" aria-label="In a fight">
      <h2>In a fight</h2>
      <MatchupPicker matchups={matchups} value={id} onChange={setChosen}>
        <RunSettings options={options} onChange={setOptions} />
      </MatchupPicker>
      <div className="columns">
        <div className="stack">
          <div className="answer" aria-busy={job.stale}>
            {result && <DataTable title="The fight, before and after" table={tableOf(result)} />}
          </div>
          <JobStatus job={job}>
            {result && !job.stale && `${provenance(result.before)} Each trial has the same dice before and after.`}
          </JobStatus>
          <div className="answer" aria-busy={job.stale}>
            {charts && <Figure chart={charts.rounds} />}
          </div>
        </div>
        <div className="answer" aria-busy={job.stale}>
          {charts && <Figure chart={charts.falls} />}
        </div>
      </div>
    </section>
  );
}

function tableOf({ before, after, changeInterval }: Comparison): Table {
  const wins = Object.entries(changeInterval).map(([side, interval]) => [
    ...chanceShift(winning(side), before.win[side]!, after.win[side]!),
    interval.map(points).join(' to '),
  ]);
  const draws = before.draw + after.draw > 0 ? [chanceShift('Draw', before.draw, after.draw)] : [];
  return shiftTable(
    'Outcome',
    [...wins, ...draws, amountShift('Rounds', before.rounds.mean, after.rounds.mean)],
    '95% interval',
  );
}
