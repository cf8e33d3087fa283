// Varied fights, each made from its number alone. The default tactic's weights were set on the even numbers only.

import { SeededRoller } from '../src/dice/roller.ts';
import type { Action, CombatantInput, ScenarioInput } from '../src/index.ts';

type Build = Omit<CombatantInput, 'name'>;

class Chance {
  private readonly roller: SeededRoller;

  constructor(number: number) {
    this.roller = new SeededRoller(2027, number);
  }

  between(least: number, most: number): number {
    return least + this.roller.roll(1, most - least + 1) - 1;
  }

  oneOf<Item>(...items: Item[]): Item {
    return items[this.between(0, items.length - 1)]!;
  }
}

const hp = (chance: Chance, level: number, each: number): number =>
  Math.round(3 + level * each * (chance.between(80, 120) / 100));
const held = (name: string, rounds: number | string): Action['inflicts'] => ({ name, rounds, losesTurns: true });

const spells = (level: number): Action[] => [
  { name: 'Fireball', cost: 7, range: 240, burst: 20, damage: `${level}d6`, save: 'reflex', perDay: 1 },
  { name: 'Dart', cost: 3, range: 150, damage: `${Math.ceil(level / 2)}d4+2`, speed: 6 },
  {
    name: 'Sleep',
    cost: 3,
    range: 120,
    burst: 10,
    save: 'will',
    inflicts: { ...held('Asleep', 4)!, endsWith: 'wound' },
    perDay: 2,
  },
  { name: 'Frost', cost: 5, cone: true, range: 30, damage: '3d6', save: 'reflex' },
];

const prayers: Action[] = [
  { name: 'Cure', cost: 3, range: 5, heal: '1d8+5' },
  { name: 'Hold', cost: 5, range: 120, save: 'will', inflicts: held('Held', '2d4') },
  { name: 'Bless', cost: 3, range: 0, burst: 15, inflicts: { name: 'Blessed', rounds: 6, attack: 2 }, perDay: 1 },
  { name: 'Bane', cost: 3, range: 60, save: 'will', inflicts: { name: 'Cursed', rounds: 4, attack: -4 } },
];

const roles = {
  fighter: (chance: Chance, level: number): Build => ({
    level,
    hp: hp(chance, level, 6),
    ac: chance.between(14, 18),
    str: 16,
    weapon: { name: 'Sword', bonus: level + 2, damage: `1d8+${chance.between(1, 4)}` },
    actions: chance.oneOf(
      [],
      [],
      [{ name: 'Potion', heal: '2d4+2', range: 5, charges: 1 }],
      [{ name: 'Javelin', bonus: level, damage: '1d6+1', range: 60, charges: 2 }],
    ),
  }),
  archer: (chance: Chance, level: number): Build => ({
    level,
    hp: hp(chance, level, 4),
    ac: 14,
    dex: 16,
    weapon: { name: 'Sword', bonus: level, damage: '1d6' },
    actions: [{ name: 'Bow', bonus: level + 1, damage: '1d6+1', speed: 8, times: chance.between(1, 2) }],
  }),
  mage: (chance: Chance, level: number): Build => ({
    level,
    hp: hp(chance, level, 4),
    ac: 11,
    mind: 15,
    weapon: { name: 'Dagger', bonus: level >> 1, damage: '1d4' },
    actions: spells(level).filter(() => chance.between(0, 2) > 0),
  }),
  cleric: (chance: Chance, level: number): Build => ({
    level,
    hp: hp(chance, level, 5),
    ac: 15,
    mind: 14,
    weapon: { name: 'Mace', bonus: level, damage: '1d6+1' },
    actions: prayers.filter(() => chance.between(0, 2) > 0),
  }),
  psionic: (chance: Chance, level: number): Build => ({
    level,
    hp: hp(chance, level, 4.5),
    ac: 12,
    mind: chance.between(13, 18),
    abilities: Math.min(9, Math.max(1, level + chance.between(-2, 3))),
    weapon: chance.oneOf(
      undefined,
      { name: 'Staff', bonus: level >> 1, damage: '1d6' },
      { name: 'Sword', bonus: level, damage: '1d8+2' },
    ),
  }),
  mook: (chance: Chance): Build => ({
    hp: chance.between(2, 6),
    ac: 12,
    weapon: { name: 'Club', bonus: 1, damage: '1d6' },
  }),
  skeleton: (): Build => ({
    hp: 5,
    ac: 13,
    mindless: true,
    move: 60,
    weapon: { name: 'Blade', bonus: 1, damage: '1d6' },
  }),
  ghoul: (): Build => ({
    level: 2,
    hp: 9,
    ac: 13,
    move: 90,
    weapon: { name: 'Claw', bonus: 2, damage: '1d3', times: 2, save: 'fortitude', inflicts: held('Paralysed', '1d4') },
  }),
  troll: (chance: Chance, level: number): Build => ({
    level,
    hp: hp(chance, level, 4.5),
    ac: 15,
    mind: 6,
    conditions: [{ name: 'Regenerating', eachRound: 3 }],
    weapon: { name: 'Claw', bonus: level, damage: '1d4', times: 2, and: [{ name: 'Bite', damage: '1d8' }] },
  }),
  giant: (chance: Chance, level: number): Build => ({
    level: level + 3,
    hp: hp(chance, level + 3, 6),
    ac: 13,
    weapon: { name: 'Club', bonus: level + 4, damage: `${1 + Math.ceil(level / 3)}d6` },
  }),
  drake: (chance: Chance, level: number): Build => ({
    level: level + 2,
    hp: hp(chance, level + 2, 5),
    ac: 16,
    weapon: { name: 'Bite', bonus: level + 2, damage: '2d6' },
    actions: [{ name: 'Breath', cone: true, range: 40, damage: `${level}d6`, save: 'reflex', perDay: 2 }],
  }),
};

type Role = keyof typeof roles;
type Band = (chance: Chance) => Role[];

const some = (chance: Chance, least: number, most: number, ...from: Role[]): Role[] =>
  Array.from({ length: chance.between(least, most) }, () => chance.oneOf(...from));

const party: Band = (chance) => [
  'fighter',
  ...some(chance, 2, 4, 'fighter', 'archer', 'mage', 'cleric', 'psionic', 'psionic'),
];
const one: Band = (chance) => some(chance, 1, 1, 'fighter', 'mage', 'cleric', 'psionic', 'psionic', 'troll');
const minds: Band = (chance) => [...some(chance, 1, 3, 'psionic'), ...some(chance, 0, 2, 'fighter')];

const kinds: Record<string, Band[]> = {
  'party against party': [party, party],
  'a boss and a mob': [
    party,
    (chance) => [chance.oneOf<Role>('giant', 'drake', 'psionic'), ...some(chance, 5, 12, 'mook')],
  ],
  monsters: [
    party,
    (chance) => [...some(chance, 1, 3, 'troll', 'giant', 'drake'), ...some(chance, 0, 4, 'ghoul', 'skeleton')],
  ],
  'psionic bands': [minds, minds],
  'one against a few': [one, (chance) => some(chance, 2, 5, 'mook', 'mook', 'skeleton', 'ghoul')],
  'one against one': [one, one],
  'three sides': [0, 1, 2].map(
    () => (chance) => some(chance, 1, 2, 'fighter', 'fighter', 'psionic', 'archer', 'troll'),
  ),
};

/** The side `Us` is the one to watch. `strength` scales the others' hit points. */
export function corpusFight(number: number, strength: number = 1): { kind: string; scenario: ScenarioInput } {
  const chance = new Chance(number);
  const [kind, bands] = Object.entries(kinds)[(number >> 1) % Object.keys(kinds).length]!;
  const level = chance.between(3, 9);
  const apart = chance.oneOf(null, null, 8, 25, 60, 200);
  const mustered = chance.oneOf(bands, bands.toReversed()).map((band, index) =>
    band(chance).map((role, member): CombatantInput => {
      const side = ['Us', 'Them', 'Others'][index]!;
      const build = roles[role](chance, level);
      const [x, y] = [chance.between(0, 15), chance.between(-15, 15)];
      const at =
        apart === null
          ? undefined
          : (
              [
                [0 - x, y],
                [apart + x, y],
                [(apart >> 1) + y, apart + x],
              ] as const
            )[index];
      return {
        ...build,
        name: `${side} ${role} ${member + 1}`,
        side,
        at,
        hp: index === 0 ? build.hp : Math.max(1, Math.round(build.hp * strength)),
      };
    }),
  );
  const rules = chance.oneOf(
    {},
    {},
    {},
    {},
    { roundSeconds: 6 },
    { freeMove: 30 },
    { defenseCost: 'per-round' as const },
  );
  return { kind, scenario: { rules, combatants: mustered.flat() } };
}
