import { parts, signed } from '../../base/words.ts';
import type { Ability } from '../../rules/data/ability-table.ts';
import type { Action } from '../../rules/data/action.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { describeUpkeep } from '../../text/abilities.ts';
import { describeCondition, describeEffect, describePerDay, summariseAction } from '../../text/actions.ts';
import type { Entry } from './imported.ts';

/** What was read, as both front ends show it. An empty cell is a stat that was not given. */
export interface Preview {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

export function previewEntries(entries: readonly Entry[]): Preview {
  return {
    headings: ['From', 'Name', 'Side', 'Level', 'HP', 'AC', 'MIND', 'Abilities', 'Move', 'Traits', 'Attacks'],
    rows: entries.flatMap(({ place, combatants }) => combatants.map((each) => [place, ...figuresOf(each)])),
  };
}

function figuresOf(combatant: CombatantInput): (string | number)[] {
  const { name, side = '', level = '', hp, maxHp, ac = '', mind = '', mindBonus, abilities = 0, weapon } = combatant;
  const { move = '', actions = [], modes = [], conditions = [] } = combatant;
  const attacks = [...(weapon ? [{ name: '', bonus: 0, ...weapon }] : []), ...actions];
  const held = (typeof abilities === 'number' ? abilities : abilities.length) + (combatant.otherAbilities?.length ?? 0);
  return [
    name,
    side,
    level,
    maxHp === undefined ? hp : `${hp}/${maxHp}`,
    ac,
    mindBonus === undefined ? mind : signed(mindBonus),
    held || '',
    move,
    [
      ...modes,
      ...conditions.map(describeCondition),
      ...(['mindless', 'hidden'] as const).filter((flag) => combatant[flag]),
    ].join(', '),
    attacks.map(summarised).join(' or ') || (held || modes.length > 0 ? '' : 'none'),
  ];
}

function summarised(action: Action): string {
  const { range, cone, burst, perDay } = action;
  const reach = range !== undefined && `${range} ft${cone ? ' cone' : ''}`;
  return parts(
    [summariseAction(action), reach, burst !== undefined && `${burst} ft burst`, perDay && describePerDay(perDay)],
    ', ',
  );
}

export function previewAbilities(abilities: readonly Ability[]): Preview {
  return {
    headings: ['Roll', 'Ability', 'DC', 'Range', 'Duration', 'Upkeep', 'Effect'],
    rows: abilities.map(({ name, dc, range = '', duration = '', upkeep, effect, ...rest }, row) => [
      row + 1,
      name,
      dc,
      range,
      duration,
      upkeep ? describeUpkeep(upkeep) : '',
      parts([effect && `${effect.kind} ${effect.dice}`, describeEffect(rest)]),
    ]),
  };
}
