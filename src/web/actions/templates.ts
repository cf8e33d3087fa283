// Places to start from, of our own making. The GM's book has the last word on every number.

import { findNamed } from '../../base/names.ts';
import { type Action, type ConditionTraits, spellCost } from '../../rules/data/action.ts';
import { standardConditions } from '../../rules/data/conditions.ts';

const asleep = { name: 'Asleep', losesTurns: true, endsWith: 'wound' } as const;
const paralysed = { name: 'Paralysed', losesTurns: true };
const held = { name: 'Held', losesTurns: true };
const blessed = { name: 'Blessed', attack: 1, saves: 1 };
const cursed = { name: 'Cursed', attack: -2, saves: -2 };
const blinded = { name: 'Blinded', attack: -4, ac: -2 };
const entangled = { name: 'Entangled', attack: -2, ac: -2 };
const poisoned = { name: 'Poisoned', eachRound: -2 };
const warded = { name: 'Warded', ac: 4 };
const regenerating = { name: 'Regenerating', eachRound: 3 };

export const conditionTemplates: readonly ConditionTraits[] = [
  ...[asleep, paralysed, held, blessed, cursed, blinded, entangled, poisoned, warded, regenerating],
  ...standardConditions.map(({ traits }) => traits),
];

const otherNames = [
  ...['Paralyzed', 'Paralysis'].map((name) => ({ name, means: 'Paralysed' })),
  ...['Sleep', 'Sleeping'].map((name) => ({ name, means: 'Asleep' })),
  { name: 'Blind', means: 'Blinded' },
  { name: 'Poison', means: 'Poisoned' },
  { name: 'Stun', means: 'Stunned' },
  { name: 'Fear', means: 'Afraid' },
];

/** What a condition of this name usually does. */
export function conditionTemplate(name: string): ConditionTraits | undefined {
  return findNamed(conditionTemplates, findNamed(otherNames, name)?.means ?? name);
}

const weapon = (name: string, damage: string, more?: Partial<Action>): Action => ({ name, bonus: 0, damage, ...more });
const spell = (level: number, action: Action): Action => ({ ...action, cost: spellCost(level) });

// biome-ignore format: a template on a line
export const actionTemplates: Readonly<Record<string, readonly Action[]>> = {
  Weapons: [
    weapon('Dagger', '1d4'),
    weapon('Staff', '1d6'),
    weapon('Mace', '1d6'),
    weapon('Spear', '1d6'),
    weapon('Sword', '1d8'),
    weapon('Axe', '1d8'),
    weapon('Great sword', '1d10'),
    weapon('Sling', '1d4', { speed: 8 }),
    weapon('Bow', '1d6', { speed: 8 }),
    weapon('Crossbow', '1d8', { speed: 8 }),
  ],
  Gear: [
    { name: 'Healing potion', heal: '1d6+1', range: 10, charges: 1 },
    { name: 'Burning oil', bonus: 0, damage: '2d6', range: 30, charges: 1 },
  ],
  Spells: [
    spell(1, { name: 'Magic bolt', damage: '1d6+1', range: 150 }),
    spell(1, { name: 'Sleep', range: 120, burst: 15, save: 'will', inflicts: { ...asleep, minutes: 60 } }),
    spell(1, { name: 'Cure wounds', heal: '1d6+1', range: 10 }),
    spell(1, { name: 'Ward', range: 10, inflicts: { ...warded, rounds: 6 } }),
    spell(1, { name: 'Fan of flame', damage: '2d4', cone: true, range: 15, save: 'reflex' }),
    spell(1, { name: 'Dazzle', range: 60, save: 'fortitude', inflicts: { ...blinded, rounds: '1d4' } }),
    spell(2, { name: 'Bless', range: 0, burst: 20, inflicts: { ...blessed, rounds: 6 } }),
    spell(2, { name: 'Hold', range: 120, save: 'will', inflicts: { ...held, rounds: '2d4' } }),
    spell(2, { name: 'Web', range: 30, burst: 10, save: 'reflex', inflicts: { ...entangled, rounds: '2d4' } }),
    spell(3, { name: 'Fireball', damage: '5d6', range: 240, burst: 20, save: 'reflex' }),
    spell(3, { name: 'Lightning', damage: '6d6', range: 120, save: 'reflex' }),
    spell(3, { name: 'Curse', range: 10, save: 'will', inflicts: cursed }),
    spell(4, { name: 'Cure grave wounds', heal: '3d6+3', range: 10 }),
  ],
  Monsters: [
    weapon('Claw', '1d4', { times: 2, and: [{ name: 'Bite', damage: '1d8' }] }),
    weapon('Paralysing touch', '1d3', { save: 'fortitude', inflicts: { ...paralysed, rounds: '2d4' } }),
    weapon('Venomous bite', '1d4', { save: 'fortitude', inflicts: { ...poisoned, rounds: '1d6' } }),
    { name: 'Breath', damage: '4d6', cone: true, range: 40, save: 'reflex', perDay: 3 },
  ],
};

export function templates(...names: string[]): Action[] {
  const all = Object.values(actionTemplates).flat();
  return names.flatMap((name) => all.find((each) => each.name === name) ?? []);
}
