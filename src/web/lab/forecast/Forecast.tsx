import './forecast.css';
import { Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { scenarioOf, writeScenario } from '../../../files/scenario/writer.ts';
import type { Tactic } from '../../../rules/state/state.ts';
import { standings } from '../../../rules/steps/standing.ts';
import type { Step } from '../../../rules/steps/steps.ts';
import { take } from '../../store/actions.ts';
import { useTable } from '../../store/table.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { download } from '../../ui/files.ts';
import { Figure } from '../parts/Figure.tsx';
import { Fold } from '../parts/Fold.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import { provenance } from '../parts/provenance.ts';
import { RunSettings, usualRun } from '../parts/RunSettings.tsx';
import { useJob } from '../work/use-job.ts';
import { fallsChart, roundsChart } from './charts.ts';
import { ON_THE_TABLE, stateOf } from './matchups.ts';
import { SampleFight } from './SampleFight.tsx';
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
  const trials = useMemo(() => ({ encounter, options }), [encounter, options]);
  const job = useJob('forecast', trials);
  const { result } = job;
  const underWay = encounter.state.fight !== null;
  const falls = useMemo(() => result && fallsChart({ 'Chance to fall': result }), [result]);
  const rounds = useMemo(() => result && roundsChart({ 'Share of fights': result }, underWay), [result, underWay]);

  const keep = async (): Promise<void> => {
    if (await take(keeping(tried), { note: 'Tactics are changed for forecasts.' })) setTried(new Map());
  };
  const save = (): void => download('fight.yaml', writeScenario(scenarioOf(rules, encounter.state)), 'text/yaml');

  return (
    <div className="lab-stack forecast">
      <div className="stack">
        {matchup !== ON_THE_TABLE && (
          <Checkbox
            label="The party is at full strength"
            checked={rested}
            onChange={({ target }) => setRested(target.checked)}
          />
        )}
        <div className="stack answer" aria-busy={job.stale}>
          {result && <Verdict result={result} />}
        </div>
        <JobStatus job={job}>{result && !job.stale && provenance(result)}</JobStatus>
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
            <Button kind="quiet" icon={Download} onClick={save}>
              Scenario for the command line
            </Button>
          </div>
        </div>
      </div>
      <div>
        <Fold title="Tactics" open={present.length <= FEW}>
          <Tactics
            combatants={present}
            result={result}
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
    const written = typeof tactic === 'string' ? tactic : { ...tactic, defense: tactic.defense ?? undefined };
    return { do: 'edit', target, set: { tactic: written } };
  });
}
