// The fields of a sheet or a step, and their values, in the game's words.

import { listed, signed } from '../base/words.ts';
import type { Action } from '../rules/data/action.ts';
import type { Change } from '../rules/state/events.ts';
import type { BorneCondition, Combatant, Maintained, Point, Tactic } from '../rules/state/state.ts';
import { describeBorne, summariseAction } from './actions.ts';

/** Those that splitting at the capitals would not give. */
const words = new Map(
  Object.entries({
    hp: 'hit points',
    maxHp: 'most hit points',
    unhealable: 'HP spent on actions',
    ac: 'AC',
    psionicAC: 'Psionic AC',
    xp: 'XP',
    dc: 'DC',
    at: 'position',
    absent: 'sits out fights',
    checked: 'psionic check made',
    maxAbilities: 'most abilities',
    experienceBase: 'Experience Base',
    fortitudeModifier: 'FORT modifier',
    reflexModifier: 'REF modifier',
    willModifier: 'WILL modifier',
    fearModifier: 'Presence modifier',
    stunned: 'turns stunned',
    afraid: 'turns afraid',
    onSave: 'on a made save',
    inflicts: 'condition',
    and: 'routine',
    set: '',
  }),
);

/** "most hit points" for `maxHp`, "save modifier" for `saveModifier`. */
export function fieldInWords(field: string): string {
  // A mode's name is the key of its fields, and is in words already.
  if (!/^[a-z][a-zA-Z]*$/.test(field)) return field;
  return (
    words.get(field) ??
    field
      .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
      .replace(/^(str|dex|mind|cha)\b/, (stat) => stat.toUpperCase())
  );
}

const each =
  <Item>(describe: (item: Item) => string) =>
  (items: readonly Item[]): string =>
    listed(items.map(describe));

const values: { readonly [Field in keyof Combatant]?: (value: never) => string } = {
  at: ([x, y]: Point) => `${x}, ${y}`,
  weapon: summariseAction,
  actions: each<Action>(summariseAction),
  conditions: each<BorneCondition>(describeBorne),
  maintaining: each<Maintained>(({ ability }) => ability),
  tactic: (tactic: Tactic) =>
    typeof tactic === 'string'
      ? tactic
      : [tactic.defense ?? [], ...tactic.attack, `${tactic.target} target`].flat().join(', '),
};

function valueInWords(field: string, value: unknown): string {
  if (value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number' && /(Bonus|Modifier)$/.test(field)) return signed(value);
  const describe = Object.hasOwn(values, field) ? values[field as keyof Combatant] : undefined;
  return (describe?.(value as never) ?? listed([value].flat().map(String))) || 'none';
}

/** "hit points from 20 to 5". */
export function describeChange({ field, from, to }: Change): string {
  if (from === undefined || to === undefined) return fieldInWords(field);
  const [before, after] = [valueInWords(field, from), valueInWords(field, to)];
  return before === after ? `${fieldInWords(field)} (${after})` : `${fieldInWords(field)} from ${before} to ${after}`;
}
