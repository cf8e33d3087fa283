import { MindsAloneBox } from './MindsAloneBox.tsx';
import './duel.css';
import { type ReactNode, useMemo } from 'react';
import { limits } from '../../../base/limits.ts';
import { percent } from '../../../base/words.ts';
import type { DuelResult } from '../../../lab/duel/duel.ts';
import type { Encounter } from '../../../lab/encounter.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import { startFight } from '../../../rules/mechanics/turns.ts';
import { Scene } from '../../../rules/state/scene.ts';
import { standings } from '../../../rules/steps/standing.ts';
import { describeUses } from '../../../text/uses.ts';
import { useTable } from '../../store/table.ts';
import { SelectField } from '../../ui/fields.tsx';
import { WholeField } from '../../ui/WholeField.tsx';
import { Figure } from '../parts/Figure.tsx';
import { Fold } from '../parts/Fold.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import { type OutcomeCard, Outcomes } from '../parts/Outcomes.tsx';
import { useJob } from '../work/use-job.ts';
import { Advice } from './Advice.tsx';
import { DuelistCard } from './DuelistCard.tsx';
import { duelOf, usePairing } from './duelists.ts';

export function DuelTab(): ReactNode {
  const { rules } = useTable();
  const pairing = usePairing();
  const { duelists, leader, distance, mindsAlone } = pairing;
  const duel = useMemo(() => duelOf(rules, pairing), [rules, pairing]);
  const { encounter } = duel;
  const pair = useMemo(() => standings(encounter.rules, encounter.state).combatants, [encounter]);
  const job = useJob('exploration', duel);
  const { result } = job;
  return (
    <>
      <div className="columns duelists">
        {['The first duelist', 'The second duelist'].map((title, seat) => (
          <DuelistCard
            key={title}
            title={title}
            duelist={duelists[seat]!}
            standing={pair[seat]!}
            onChange={(duelist) => usePairing.setState({ duelists: duelists.with(seat, duelist) })}
          />
        ))}
      </div>
      <div className="lab-controls">
        <SelectField
          label="First to act"
          className="wide-choice"
          value={leader ?? ''}
          onChange={({ target }) => usePairing.setState({ leader: target.value === '' ? null : Number(target.value) })}
        >
          <option value="">Whoever wins initiative</option>
          {pair.map(({ id, name }, seat) => (
            <option key={id} value={seat}>
              {name}
            </option>
          ))}
        </SelectField>
        <WholeField
          label="Feet apart"
          min={0}
          max={limits.feet}
          value={distance ?? rules.unplacedDistance}
          onChange={(feet) => usePairing.setState({ distance: feet })}
        />
        <MindsAloneBox mindsAlone={mindsAlone} onChange={(next) => usePairing.setState({ mindsAlone: next })} />
      </div>
      <div className="stack">
        <div className="answer" aria-busy={job.stale}>
          {result && <Outcomes outcomes={outcomesOf(rules, result.odds)} />}
        </div>
        <JobStatus job={job}>
          {result &&
            !job.stale &&
            [`Exact. It takes ${result.odds.rounds.toFixed(1)} rounds on average.`, ...result.odds.notes].join(' ')}
        </JobStatus>
      </div>
      {result && (
        <>
          <div className="columns answer duel-maps" aria-busy={job.stale}>
            {job.status === 'done' && result.maps.length === 0 && (
              <p>This duel is too large for maps of its best moves.</p>
            )}
            {[...result.maps.entries()].map(([seat, map]) => (
              <Figure key={seat} chart={map} />
            ))}
          </div>
          <Fold title={`The opening move, if ${firstToAct(encounter)} acts first`}>
            <Advice duel={duel} />
          </Fold>
        </>
      )}
    </>
  );
}

/** Strike Speed comes before initiative, so someone with no abilities is never first against a psionic. */
function firstToAct({ rules, state, initiative }: Encounter): string {
  const scene = new Scene(rules, state);
  startFight(scene, initiative ?? state.combatants.map(({ side }) => side));
  return scene.turn!.name;
}

function outcomesOf(rules: Ruleset, { win, draw, combatants }: DuelResult): OutcomeCard[] {
  const wins = combatants.map(({ side, tactic, hpSpent, uses }) => ({
    name: `${side} wins`,
    chance: win[side]!,
    figure: percent(win[side]!, 2),
    lines: [
      `Tactic: ${tactic}. Spends ${hpSpent.toFixed(1)} HP.`,
      `In a duel: ${describeUses(rules, uses) || 'no move'}.`,
    ],
  }));
  const lines = ['Neither can, or dares to, attack again.'];
  return draw > 0 ? [...wins, { name: 'Draw', chance: draw, figure: percent(draw, 2), lines }] : wins;
}
