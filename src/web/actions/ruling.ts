import { InputError, within } from '../../base/input-error.ts';
import { quote } from '../../base/names.ts';
import { highest, parseDice } from '../../dice/notation.ts';
import type { Step } from '../../rules/steps/steps.ts';

/** A number or dice that the GM typed, as a step's `amount`. */
export function readAmount(typed: string): number | string {
  return within('Amount', () => {
    const dice = parseDice(typed);
    if (highest(dice) < 1) throw new InputError(`${quote(typed)} comes to less than 1.`);
    return dice.handfuls.length === 0 ? dice.plus : dice.text;
  });
}

/** What the GM does to some combatants, whoever's turn it is. */
export interface Ruling extends Pick<Step<'affect'>, 'save' | 'onSave' | 'saveModifier' | 'inflicts'> {
  readonly amount?: string;
  readonly psionic?: boolean;
}

export type RulingKind = 'damage' | 'heal' | 'condition';

/** The simplest step that does it. */
export function stepOfRuling(
  kind: RulingKind,
  target: readonly string[],
  { amount = '', psionic, ...rider }: Ruling,
): Step {
  const { save, inflicts } = rider;
  if (kind === 'condition') {
    if (!save && !inflicts) throw new InputError('Name a condition, choose a save, or both.');
    return { do: 'affect', target, ...rider };
  }
  if (!save && !inflicts) return { do: kind, target, amount: readAmount(amount), psionic };
  return { do: 'affect', target, [psionic ? 'psionicDamage' : 'damage']: String(readAmount(amount)), ...rider };
}
