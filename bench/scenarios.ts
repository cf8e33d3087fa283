import type { CombatantInput, ScenarioInput } from '../src/index.ts';

function mirror(who: Omit<CombatantInput, 'name'>): ScenarioInput {
  return { initiative: ['Party', 'Cult'], combatants: ['Party', 'Cult'].map((side) => ({ name: side, side, ...who })) };
}

export const thrust = (hp: number): ScenarioInput =>
  mirror({ hp, mind: 14, abilities: 3, tactic: { attack: 'Mind Thrust' } });

export const best = (hp: number): ScenarioInput => mirror({ hp, mind: 16, level: 11, abilities: 9, tactic: 'best' });

export const whip = (hp: number): ScenarioInput => ({
  combatants: mirror({ hp, mind: 15, level: 6, abilities: 5, tactic: { attack: ['Ego Whip', 'Mind Thrust'] } })
    .combatants,
});

const sword = (bonus: number): CombatantInput['weapon'] => ({ name: 'Sword', bonus, damage: '1d8' });

/** The same two with a sword each, 50 ft apart. */
export function armedBest(hp: number): ScenarioInput {
  const minds = best(hp);
  const arms = { ac: 14, weapon: { name: 'Sword', bonus: 7, damage: '1d8+2' } };
  return { ...minds, combatants: minds.combatants.map((each, seat) => ({ ...each, ...arms, at: [50 * seat, 0] })) };
}

/** Psionics with every mode, each side on one spot, so that every cone and aura covers a whole side. */
export const crowd = (aSide: number): ScenarioInput => ({
  combatants: Array.from({ length: 2 * aSide }, (_, seat) => ({
    name: `Mind ${seat + 1}`,
    side: seat % 2 ? 'Cult' : 'Party',
    hp: 40,
    mind: 16,
    abilities: 9,
    at: [20 * (seat % 2), 0],
  })),
});

/** A master, an adept and two guards, with how far each stands from the middle of their line. */
const squad: [Omit<CombatantInput, 'name'>, number][] = [
  [
    {
      level: 11,
      hp: 42,
      mind: 17,
      abilities: 9,
      tactic: { attack: ['Psychic Crush', 'Id Insinuation', 'Mind Thrust'], defense: 'Intellect Fortress' },
    },
    0,
  ],
  [
    {
      level: 7,
      hp: 32,
      mind: 15,
      abilities: 5,
      ac: 12,
      weapon: sword(3),
      tactic: { attack: ['Psionic Blast', 'Ego Whip'] },
    },
    12,
  ],
  [{ level: 7, hp: 40, ac: 16, weapon: sword(7) }, -6],
  [{ level: 7, hp: 40, ac: 16, weapon: sword(7) }, 6],
];

/** Two lines, 25 ft apart, of so many squads each. The guards have the default tactic, as does everyone if `unscripted`. */
export function skirmish(squads: number, unscripted: boolean = false): ScenarioInput {
  const line = (side: string, x: number): CombatantInput[] =>
    Array.from({ length: squads * squad.length }, (_, seat) => {
      const [who, y] = squad[seat % squad.length]!;
      const at = [x, y + 24 * Math.floor(seat / squad.length)] as const;
      return { ...who, name: `${side} ${seat + 1}`, side, at, tactic: unscripted ? undefined : who.tactic };
    });
  return { combatants: [...line('Party', 0), ...line('Cult', 25)] };
}

const troll: Omit<CombatantInput, 'name'> = {
  side: 'Foes',
  level: 6,
  hp: 30,
  ac: 15,
  mind: 6,
  weapon: { name: 'Claw', bonus: 6, damage: '1d4', times: 2, and: [{ name: 'Bite', damage: '1d8' }] },
  conditions: [{ name: 'Regenerating', eachRound: 3 }],
};

const ghoul: Omit<CombatantInput, 'name'> = {
  side: 'Foes',
  level: 2,
  hp: 9,
  ac: 13,
  move: 90,
  weapon: {
    name: 'Claw',
    bonus: 2,
    damage: '1d3',
    times: 2,
    save: 'fortitude',
    inflicts: { name: 'Paralysed', rounds: '1d4', losesTurns: true },
  },
};

/** Steel, spells and psionics against routines, regeneration and paralysis, all on the default tactic. */
export const dungeon: ScenarioInput = {
  combatants: [
    {
      name: 'Brann',
      side: 'Party',
      level: 6,
      hp: 41,
      ac: 16,
      str: 16,
      mind: 9,
      at: [5, 0],
      weapon: { name: 'Axe', bonus: 7, damage: '1d10+2' },
    },
    {
      name: 'Tove',
      side: 'Party',
      level: 5,
      hp: 24,
      ac: 14,
      dex: 16,
      at: [-5, 10],
      weapon: { name: 'Bow', bonus: 5, damage: '1d6+1', range: 150, speed: 8 },
    },
    {
      name: 'Mirel',
      side: 'Party',
      level: 5,
      hp: 24,
      ac: 11,
      mind: 15,
      at: [-15, 0],
      weapon: { name: 'Dagger', bonus: 1, damage: '1d4' },
      actions: [
        { name: 'Fireball', cost: 7, range: 240, burst: 15, damage: '5d6', save: 'reflex', perDay: 1, speed: 6 },
        { name: 'Force Dart', cost: 3, range: 150, damage: '2d4+2', speed: 6 },
      ],
    },
    {
      name: 'Ilsa',
      side: 'Party',
      level: 7,
      hp: 34,
      ac: 12,
      mind: 16,
      abilities: 6,
      at: [-5, -5],
      weapon: { name: 'Mace', bonus: 3, damage: '1d6' },
    },
    {
      name: 'Odo',
      side: 'Party',
      level: 5,
      hp: 28,
      ac: 15,
      mind: 14,
      at: [0, 8],
      weapon: { name: 'Mace', bonus: 4, damage: '1d6+1' },
      actions: [
        { name: 'Cure', cost: 3, range: 5, heal: '1d8+5' },
        { name: 'Hold', cost: 5, range: 120, save: 'will', inflicts: { name: 'Held', rounds: 6, losesTurns: true } },
      ],
    },
    {
      name: 'Brain Eater',
      side: 'Foes',
      level: 8,
      hp: 38,
      ac: 14,
      mind: 18,
      abilities: 2,
      modes: ['Psionic Blast'],
      at: [45, 0],
      weapon: { name: 'Tentacle', bonus: 8, damage: '1d4', times: 4 },
    },
    { ...troll, name: 'Troll 1', at: [40, 20] },
    { ...troll, name: 'Troll 2', at: [50, 30] },
    ...[1, 2, 3, 4].map(
      (number): CombatantInput => ({ ...ghoul, name: `Ghoul ${number}`, at: [30 + 10 * number, -25] }),
    ),
  ],
};
