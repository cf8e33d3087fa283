import { type AttackOdds, odds } from '../../lab/odds.ts';
import type { RefusalCode } from '../../rules/state/refusal.ts';
import { type Choice, choices } from '../../rules/steps/choices.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import type { Table } from '../store/table.ts';

/** A choice as its button shows it. */
export interface Offer extends Choice {
  readonly key: string | undefined;
  /** Against the present target. */
  readonly odds: AttackOdds | undefined;
  /** Why it cannot be taken, against this target or at all. */
  readonly why: string | null;
  /** It is not merely closed for now: they do not have it. */
  readonly lacking: boolean;
}

const lacks: readonly RefusalCode[] = ['notManifested', 'noWeapon', 'nothingToWaitFor', 'notInTable', 'noFight'];

/** A mode keeps its key whoever acts, so that the hand can learn it. */
const keys: Record<Choice['do'], string> = {
  attack: '12345',
  defend: '67890',
  strike: 's',
  wait: 'w',
  pass: 'p',
  use: '',
  act: '',
  advance: '',
};

export function offersTo(
  { rules, campaign: { state } }: Table,
  actor: Standing,
  target: Standing | undefined,
  saveModifier: number,
): Offer[] {
  const against = target && odds(rules, state, actor.id, target.id, saveModifier);
  return choices(rules, state, actor.id).map((choice, index, all): Offer => {
    const { do: action, name, refusal } = choice;
    const chances =
      action === 'strike'
        ? against?.weapon
        : action === 'attack'
          ? against?.modes.find((mode) => mode.name === name)
          : null;
    // A cone can still be aimed elsewhere.
    const cone = action === 'attack' && rules.attackModes.some((mode) => mode.name === name && mode.cone);
    const nobody = (action === 'attack' || action === 'strike') && !target ? 'There is nobody to attack.' : null;
    return {
      ...choice,
      key: keys[action][index - all.findIndex((first) => first.do === action)],
      odds: chances && !chances.unreachable ? chances : undefined,
      why: refusal?.message ?? nobody ?? (cone ? null : (chances?.unreachable ?? null)),
      lacking: refusal !== null && lacks.includes(refusal.code),
    };
  });
}
