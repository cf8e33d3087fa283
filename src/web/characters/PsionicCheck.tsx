import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { grouped, percent, signed } from '../../base/words.ts';
import { average } from '../../dice/notation.ts';
import { career, psionicChance, xpToReach } from '../../lab/career.ts';
import type { GameEvent } from '../../rules/state/events.ts';
import { type Combatant, emptyState } from '../../rules/state/state.ts';
import { bonusOf } from '../../rules/state/stats.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { describeSum } from '../../text/sums.ts';
import { tryStep } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { reporting } from '../ui/toast.ts';

/** The check as it came out. Its step holds every die, so taking it gives the same again. */
export interface Checked {
  readonly step: Step;
  readonly sheet: Combatant;
  readonly events: readonly GameEvent[];
}

/** A d20 that has passed, while the player has yet to choose. */
export interface Pass {
  readonly dice: Step['dice'];
  readonly sum: string;
}

interface Props {
  readonly of: Combatant;
  readonly pass: Pass | undefined;
  readonly onPass: (pass: Pass) => void;
  readonly onDone: (checked: Checked) => unknown;
}

const PRICED_LEVELS = [2, 5, 10];

/** Rolls the check, and on a pass lets the player weigh the price. It changes no campaign. */
export function PsionicCheck({ of, pass, onPass, onDone }: Props): ReactNode {
  const { rules } = useTable();
  const bonus = bonusOf(rules, of, 'mind');

  const check = async (fields: Omit<Step<'check'>, 'do' | 'by'>): Promise<Checked> => {
    const { step, state, events } = await tryStep(
      rules,
      { ...emptyState, combatants: [of], nextId: Number.MAX_SAFE_INTEGER },
      { do: 'check', by: of.id, ...fields },
    );
    return { step, events, sheet: state.combatants[0]! };
  };
  // It is first taken as declined, so that the player chooses only after seeing the d20.
  const roll = async (): Promise<void> => {
    const checked = await check({ accept: false });
    const result = checked.events.find((event) => event.type === 'psionicCheck')!;
    if (result.made) onPass({ dice: checked.step.dice, sum: describeSum(result.roll) });
    else await onDone(checked);
  };
  const choose = (fields: Parameters<typeof check>[0]): Promise<unknown> =>
    reporting(async () => onDone(await check(fields)));

  if (!pass)
    return (
      <div className="stack" key="roll">
        <p>
          {of.name} is psionic on d20 {signed(bonus)} of {rules.psionicDC} or more: a{' '}
          <b className="psi">{percent(psionicChance(rules, bonus), 0)}</b> chance. Nobody checks twice.
        </p>
        <div className="row">
          <Button kind="psionic" icon={Dices} autoFocus data-autofocus onClick={() => reporting(roll)}>
            Roll the check
          </Button>
          <Button onClick={() => choose({ accept: true, certain: true })}>Psionic by the GM's word</Button>
        </div>
      </div>
    );
  return (
    <div className="stack" key="choose">
      <p role="status">
        <b className="psi">{pass.sum}: a pass.</b> {of.name} may accept psionics, or decline for good. Accepting allows
        up to {rules.maxAbilitiesDice.text} abilities, and adds the same roll ({average(rules.maxAbilitiesDice)} on
        average) to an Experience Base of {of.experienceBase}.
      </p>
      <Price of={of} />
      <div className="row">
        <Button kind="psionic" autoFocus data-autofocus onClick={() => choose({ accept: true, dice: pass.dice })}>
          Accept psionics
        </Button>
        <Button onClick={() => choose({ accept: false, dice: pass.dice })}>Decline</Button>
      </div>
    </div>
  );
}

function Price({ of }: { of: Combatant }): ReactNode {
  const { rules } = useTable();
  const { levels } = career(rules, of.mind, Math.max(...PRICED_LEVELS), bonusOf(rules, of, 'mind'));
  return (
    <table>
      <thead>
        <tr>
          <th>From level 1 to</th>
          <th className="figure">XP without</th>
          <th className="figure">Extra XP, on average</th>
          <th className="figure">Abilities by then</th>
        </tr>
      </thead>
      <tbody>
        {levels
          .filter(({ level }) => PRICED_LEVELS.includes(level))
          .map(({ level, extraXp, meanAbilities }) => (
            <tr key={level}>
              <th scope="row">Level {level}</th>
              <td className="figure">{grouped(xpToReach(level, of.experienceBase))}</td>
              <td className="figure">+{grouped(Math.round(extraXp))}</td>
              <td className="figure">{meanAbilities.toFixed(1)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
