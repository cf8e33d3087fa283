import { useUnfinished } from '../../ui/unfinished.ts';
import './expedition.css';
import { type ReactNode, useMemo, useState } from 'react';
import { counted, percent } from '../../../base/words.ts';
import { isCharacter } from '../../../files/campaign/campaign.ts';
import type { ScenarioInput } from '../../../files/scenario/scenario.ts';
import type { ExpeditionResult } from '../../../lab/expedition/expedition.ts';
import { describeTactics, describeUnused } from '../../../text/forecast.ts';
import { useTable } from '../../store/table.ts';
import { JobStatus } from '../parts/JobStatus.tsx';
import { LeftTable, leftNote } from '../parts/LeftTable.tsx';
import { NoFight } from '../parts/NoFight.tsx';
import { Outcomes, sampled } from '../parts/Outcomes.tsx';
import { RestedBox } from '../parts/RestedBox.tsx';
import { RunSettings, usualRun } from '../parts/RunSettings.tsx';
import { ScenarioButton } from '../parts/ScenarioButton.tsx';
import { useJob } from '../work/use-job.ts';
import { type Itinerary, scenarioFor, stagesIn } from './itinerary.ts';
import { Stages } from './Stages.tsx';

export function ExpeditionTab(): ReactNode {
  const { rules, campaign } = useTable();
  const [itinerary, setItinerary] = useUnfinished<Itinerary>('expedition');
  const { stages: chosen, rested = false } = itinerary ?? {};
  const stages = useMemo(() => stagesIn(chosen, campaign.encounters), [chosen, campaign]);
  const scenario = useMemo(() => scenarioFor(rules, campaign, stages, rested), [rules, campaign, stages, rested]);
  if (campaign.encounters.length === 0 || !campaign.state.combatants.some((each) => isCharacter(each) && !each.absent))
    return <NoFight title="No expedition to forecast">An expedition takes characters and prepared encounters.</NoFight>;
  return (
    <div className="expedition">
      <div className="stack">
        <Stages stages={stages} onChange={(next) => setItinerary({ ...itinerary, stages: next })} />
        <RestedBox rested={rested} onChange={(next) => setItinerary({ ...itinerary, rested: next })} />
        <small>
          A night brings back every hit point, and little psionic damage. Between fights, those with no fixed tactic use
          what healing they have. A fight that is not won ends the expedition.
        </small>
      </div>
      {stages.some(({ kind }) => kind === 'fight') ? (
        <Prospects scenario={scenario} />
      ) : (
        <p className="lede">Add a fight to see how far they get.</p>
      )}
    </div>
  );
}

function Prospects({ scenario }: { scenario: ScenarioInput }): ReactNode {
  const [options, setOptions] = useState(usualRun);
  const job = useJob(
    'expedition',
    useMemo(() => ({ scenario, options }), [scenario, options]),
  );
  const { result } = job;
  const outcomes = result?.fights.map(({ name, survive, surviveInterval }, index) =>
    sampled(`Through ${index + 1}: ${name}`, survive, surviveInterval, result.trials),
  );
  return (
    <div className="lab-stack">
      <div className="stack">
        <div className="answer" aria-busy={job.stale}>
          {outcomes && <Outcomes outcomes={outcomes} />}
        </div>
        <JobStatus job={job}>
          {result && !job.stale && `${counted(result.trials, 'trial')}, seed ${result.seed}.`}
        </JobStatus>
      </div>
      <div className="lab-stack answer" aria-busy={job.stale}>
        {result && <Fights result={result} />}
      </div>
      <div className="lab-controls">
        <RunSettings options={options} onChange={setOptions} />
        <ScenarioButton name="expedition" scenario={() => scenario} />
      </div>
    </div>
  );
}

function Fights({ result: { fights } }: { result: ExpeditionResult }): ReactNode {
  return (
    <>
      {[...fights.entries()].map(([index, { name, reached, survive, party, formation, tactics }]) => {
        const title = `After ${index + 1}: ${name}`;
        const won = reached > 0 ? `They win ${percent(survive / reached)} of the times that they get this far.` : '';
        return (
          <div key={index} className="stack">
            <h3>{title}</h3>
            {party.length > 0 ? <LeftTable title={title} of={party} /> : <p>They got through it in no trial.</p>}
            <small>{[won, formation.note, ...describeTactics(tactics)].filter(Boolean).join(' ')}</small>
          </div>
        );
      })}
      <small>
        The tables are of the trials that won each fight. {leftNote}{' '}
        {describeUnused(fights.flatMap(({ tactics }) => tactics)).join(' ')}
      </small>
    </>
  );
}
