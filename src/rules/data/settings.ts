import { limits } from '../../base/limits.ts';

/** Where a rule comes from. */
export type Source = 'posts' | 'base game' | 'Microlite20' | 'our ruling';

export const sourceNames: Record<Source, string> = {
  posts: "Randall Stukey's two psionics posts",
  'base game': 'the Microlite75 base game',
  Microlite20: 'Microlite20, on which the game is built, where its own rule could not be found',
  'our ruling': 'our ruling, where none of these says',
};

/** What a setting may be. Validators and editors are both built from this. */
export type Range =
  | { readonly kind: 'whole' | 'number'; readonly min: number; readonly max: number }
  | { readonly kind: 'feet or unlimited' }
  | { readonly kind: 'dice' }
  | { readonly kind: 'switch' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] };

export interface About {
  readonly label: string;
  readonly description: string;
  readonly source: Source;
  readonly range: Range;
}

export interface Settings {
  readonly statBonus: 'microlite75' | 'microlite74' | 'microlite20';
  readonly saveDC: number;
  readonly psionicDC: number;
  readonly maxAbilitiesDice: string;
  readonly manifestDC: number;
  readonly experienceBase: number;
  readonly basePsionicAC: number;
  readonly defenseCost: 'once' | 'per-round';
  readonly roundSeconds: number;
  readonly stunSeconds: number;
  readonly fearRounds: string;
  readonly coneAngle: number;
  readonly coneShortRange: number;
  readonly coneMediumRange: number;
  readonly coneShortMultiplier: number;
  readonly coneLongMultiplier: number;
  readonly unplacedDistance: number;
  readonly reach: number;
  readonly missileRange: number;
  readonly freeMove: number;
  readonly psionicSpeed: number;
  readonly weaponSpeed: number;
  readonly initiativeRoll: 'once' | 'per-round';
  readonly sleepHours: number;
  readonly sleepHealing: string;
  readonly sleepHealingPerAbility: number;
}

export const whole = (min: number, max: number): Range => ({ kind: 'whole', min, max });
export const choice = (...choices: string[]): Range => ({ kind: 'choice', choices });

export const settings: { readonly [Name in keyof Settings]: About & { readonly default: Settings[Name] } } = {
  statBonus: {
    label: 'Stat bonus',
    description:
      'How a score becomes a bonus. microlite75 halves the distance from 10 and microlite74 quarters it, both toward zero; microlite20 halves it and rounds down.',
    source: 'base game',
    range: choice('microlite75', 'microlite74', 'microlite20'),
    default: 'microlite75',
  },
  saveDC: {
    label: 'Save DC',
    description: 'A save must reach this number less half the level, rounded up.',
    source: 'base game',
    range: whole(0, 100),
    default: 18,
  },
  psionicDC: {
    label: 'Psionic check DC',
    description: 'A new character may be psionic if d20 + MIND bonus reaches this.',
    source: 'posts',
    range: whole(0, 100),
    default: 21,
  },
  maxAbilitiesDice: {
    label: 'Most abilities',
    description: 'Rolled on accepting psionics. It caps the abilities and is added to the Experience Base.',
    source: 'posts',
    range: { kind: 'dice' },
    default: '2d6',
  },
  manifestDC: {
    label: 'Manifest DC',
    description: 'An ability manifests if d20 + MIND bonus reaches this number less the most abilities.',
    source: 'posts',
    range: whole(0, 100),
    default: 21,
  },
  experienceBase: {
    label: 'Experience Base',
    description: 'The Experience Base before psionics, for a character who is not given one.',
    source: 'our ruling',
    range: whole(1, 100_000),
    default: 25,
  },
  basePsionicAC: {
    label: 'Base Psionic AC',
    description: 'Psionic AC before the MIND bonus and a defense mode.',
    source: 'posts',
    range: whole(0, 100),
    default: 10,
  },
  defenseCost: {
    label: 'Defense cost',
    description: 'Whether a paid defense mode is paid for once, or lapses each round and must be raised again.',
    source: 'our ruling',
    range: choice('once', 'per-round'),
    default: 'once',
  },
  roundSeconds: {
    label: 'Round length',
    description: 'Seconds in a round. It sets how many turns a stun lasts and how fast upkeep falls due.',
    source: 'our ruling',
    range: whole(1, 3600),
    default: 60,
  },
  stunSeconds: {
    label: 'Stun length',
    description: 'Seconds that a stun lasts.',
    source: 'posts',
    range: whole(1, 3600),
    default: 60,
  },
  fearRounds: {
    label: 'Fear length',
    description: 'Rounds that fear lasts.',
    source: 'posts',
    range: { kind: 'dice' },
    default: '1d6',
  },
  coneAngle: {
    label: 'Cone width',
    description: 'Degrees from one edge of a cone to the other.',
    source: 'our ruling',
    range: { kind: 'number', min: 0, max: 360 },
    default: 60,
  },
  coneShortRange: {
    label: 'Short range',
    description: 'Feet at which the short band of a cone ends.',
    source: 'posts',
    range: whole(0, limits.feet),
    default: 10,
  },
  coneMediumRange: {
    label: 'Medium range',
    description: 'Feet at which the middle band of a cone ends and the long band starts.',
    source: 'posts',
    range: whole(0, limits.feet),
    default: 30,
  },
  coneShortMultiplier: {
    label: 'Short-range damage',
    description: "Multiplies a cone's damage in the short band.",
    source: 'posts',
    range: { kind: 'number', min: 0, max: 10 },
    default: 2,
  },
  coneLongMultiplier: {
    label: 'Long-range damage',
    description: "Multiplies a cone's damage in the long band.",
    source: 'posts',
    range: { kind: 'number', min: 0, max: 10 },
    default: 0.5,
  },
  unplacedDistance: {
    label: 'Distance off the map',
    description: 'Feet between two combatants when either has no position.',
    source: 'our ruling',
    range: whole(0, limits.feet),
    default: 20,
  },
  reach: {
    label: 'Melee reach',
    description: 'Feet that a touch reaches, or an attack that is given no range.',
    source: 'our ruling',
    range: whole(0, limits.feet),
    default: 10,
  },
  missileRange: {
    label: 'Missile range',
    description: 'Feet that a bow, a sling or anything thrown reaches, if it is given no range.',
    source: 'our ruling',
    range: whole(0, limits.feet),
    default: 120,
  },
  freeMove: {
    label: 'Free move',
    description: "Feet that one may advance just before a weapon's blows, without spending the action.",
    source: 'our ruling',
    range: whole(0, limits.feet),
    default: 0,
  },
  psionicSpeed: {
    label: 'Psionic Strike Speed',
    description: 'The Strike Speed of attack modes and abilities.',
    source: 'posts',
    range: whole(0, 100),
    default: 12,
  },
  weaponSpeed: {
    label: 'Weapon Strike Speed',
    description: 'The Strike Speed of a weapon or other action that is not given one, and of anyone with no action.',
    source: 'our ruling',
    range: whole(0, 100),
    default: 4,
  },
  initiativeRoll: {
    label: 'Initiative',
    description: 'Whether the order of sides, which breaks ties in Strike Speed, is rolled once or each round.',
    source: 'our ruling',
    range: choice('once', 'per-round'),
    default: 'once',
  },
  sleepHours: {
    label: 'Length of a night',
    description: "Hours in a night's sleep.",
    source: 'our ruling',
    range: whole(1, 24),
    default: 8,
  },
  sleepHealing: {
    label: 'Overnight healing',
    description: "Psionic damage that a night's sleep heals for anyone.",
    source: 'posts',
    range: { kind: 'dice' },
    default: '1d6',
  },
  sleepHealingPerAbility: {
    label: 'Overnight healing per ability',
    description: "More psionic damage that a night's sleep heals for each ability manifested.",
    source: 'posts',
    range: whole(0, 100),
    default: 2,
  },
};
