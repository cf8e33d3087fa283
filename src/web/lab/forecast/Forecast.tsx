import { tacticInput } from '../../../files/scenario/writer.ts';
import './forecast.css';
import { type ReactNode, useMemo, useState } from 'react';
import { scenarioOf } from '../../../files/scenario/writer.ts';
import { pairIn } from '../../../lab/duel/setup.ts';
import { drawUp } from '../../../lab/formation.ts';
import type { Tactic } from '../../../rules/state/state.ts';
import { standings } from '../../../rules/steps/standing.ts';
import type { Step } from '../../../rules/steps/steps.ts';
import { take } from '../../store/actions.ts';
import { useTable } from '../../store/table.ts';
import { Button } from '../../ui/Button.tsx';
import { BalancePanel } from '../balance/BalancePanel.tsx';
import { Figure } from '../parts/Figure.tsx';
import { Fold } from '../parts/Fold.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import { provenance } from '../parts/provenance.ts';
import { RestedBox } from '../parts/RestedBox.tsx';
import { RunSettings, usualRun } from '../parts/RunSettings.tsx';
import { ScenarioButton } from '../parts/ScenarioButton.tsx';
import { useJob } from '../work/use-job.ts';
import { Aftermath } from './Aftermath.tsx';
import { fallsChart, roundsChart } from './charts.ts';
import { ON_THE_TABLE, stateOf } from './matchups.ts';
import { SampleFight } from './SampleFight.tsx';
import { Start } from './Start.tsx';
import { Tactics } from './Tactics.tsx';
import { Verdict } from './Verdict.tsx';

/** Tactics that differ from the campaign's, by id. */
type Tried = ReadonlyMap<string, Tactic | null>;

/** The most combatants whose tactics are listed without asking. */
const FEW = 12;

export function Forecast({ matchup }: { matchup: string }): ReactNode {
  const { rules, campaign } = useTable();
  const [options, setOptions] = useState(usualRun);
  const [rested, setRested] = useState(false);
  const [distance, setDistance] = useState<number>();
  const [tried, setTried] = useState<Tried>(new Map());

  const encounter = useMemo(() => {
    const state = stateOf(rules, campaign, matchup, rested);
    const combatants = state.combatants.map((each) =>
      tried.has(each.id) ? { ...each, tactic: tried.get(each.id) ?? null } : each,
    );
    return { rules, state: { ...state, combatants } };
  }, [rules, campaign, matchup, rested, tried]);
  const present = useMemo(
    () => standings(encounter.rules, encounter.state).combatants.filter(({ absent }) => !absent),
    [encounter],
  );
  const start = useMemo(() => drawUp(rules, encounter.state, distance), [rules, encounter, distance]);
  const prepared = campaign.encounters.find(({ id }) => id === matchup);
  const trials = useMemo(() => ({ encounter, options: { ...options, distance } }), [encounter, options, distance]);
  const job = useJob('forecast', trials);
  const { result } = job;
  const underWay = encounter.state.fight !== null;
  const falls = useMemo(() => result && fallsChart({ 'Chance to fall': result }), [result]);
  const rounds = useMemo(() => result && roundsChart({ 'Share of fights': result }, underWay), [result, underWay]);

  const keep = async (): Promise<void> => {
    if (await take(keeping(tried), { note: 'Tactics are changed for forecasts.' })) setTried(new Map());
  };

  return (
    <div className="lab-stack forecast">
      <div className="stack">
        {prepared && <RestedBox rested={rested} onChange={setRested} />}
        <div className="stack answer" aria-busy={job.stale}>
          {result && <Verdict result={result} />}
        </div>
        <JobStatus job={job}>{result && !job.stale && provenance(result)}</JobStatus>
      </div>
      <div className="columns">
        <div className="answer" aria-busy={job.stale}>
          {result && <Aftermath result={result} />}
        </div>
        <Start {...start} distance={distance} onChange={setDistance} />
      </div>
      <div className="columns">
        <div className="answer" aria-busy={job.stale}>
          {falls && <Figure chart={falls} />}
        </div>
        <div className="lab-stack">
          <div className="answer" aria-busy={job.stale}>
            {rounds && <Figure chart={rounds} />}
          </div>
          <div className="lab-controls">
            <RunSettings options={options} onChange={setOptions} />
            <ScenarioButton
              name="fight"
              scenario={() => scenarioOf(rules, distance === undefined ? encounter.state : start.state)}
            />
          </div>
        </div>
      </div>
      <div>
        {prepared && (
          <Fold title="How many can they face?">
            <BalancePanel prepared={prepared} encounter={encounter} seed={options.seed} distance={distance} />
          </Fold>
        )}
        <Fold title="Tactics" open={present.length <= FEW}>
          <Tactics
            combatants={present}
            paired={pairIn(encounter.state) !== null}
            result={job.doing === null ? result : null}
            onChange={(id, tactic) => setTried(new Map(tried).set(id, tactic))}
          />
          {matchup === ON_THE_TABLE && tried.size > 0 && (
            <Button onClick={keep}>Keep these tactics for later forecasts</Button>
          )}
        </Fold>
        <Fold title="A sample fight">
          <SampleFight trials={trials} />
        </Fold>
      </div>
    </div>
  );
}

function keeping(tried: Tried): Step[] {
  return [...tried].map(([target, tactic]) => {
    if (tactic === null) return { do: 'edit', target, clear: ['tactic'] };
    return { do: 'edit', target, set: { tactic: tacticInput(tactic) } };
  });
}
