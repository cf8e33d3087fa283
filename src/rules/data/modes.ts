import { limits } from '../../base/limits.ts';
import type { Condition, SaveKind } from './action.ts';
import type { StandardEffect } from './conditions.ts';
import { type About, choice, whole } from './settings.ts';

export interface AttackModeSettings {
  readonly unlock: number;
  readonly cost: number;
  readonly damage: string;
  readonly hpDamage: string;
  readonly effect: 'none' | StandardEffect;
  readonly cone: boolean;
  readonly range: number | 'unlimited';
}

/** What a house rule can put in place of an attack mode's `effect`. */
export interface ModeRider {
  readonly save?: SaveKind;
  readonly inflicts?: Condition;
}

export interface DefenseModeSettings {
  readonly unlock: number;
  readonly cost: number;
  readonly bonus: number;
  readonly radius: number;
}

/** What a mode has unless it says otherwise. */
export const plainAttack = { hpDamage: '0', effect: 'none', cone: false, range: 'unlimited' } as const;
export const plainDefense = { radius: 0 } as const;

export const attackModes: Readonly<Record<string, AttackModeSettings>> = {
  'Mind Thrust': { ...plainAttack, unlock: 1, cost: 1, damage: '1d8' },
  'Ego Whip': { ...plainAttack, unlock: 3, cost: 2, damage: '2d6', effect: 'stun' },
  'Psionic Blast': { ...plainAttack, unlock: 5, cost: 4, damage: '1d6', cone: true, range: 50 },
  'Id Insinuation': { ...plainAttack, unlock: 7, cost: 2, damage: '3d6', effect: 'fear' },
  'Psychic Crush': { ...plainAttack, unlock: 9, cost: 5, damage: '4d6', hpDamage: '2d6' },
};

export const defenseModes: Readonly<Record<string, DefenseModeSettings>> = {
  'Thought Shield': { unlock: 1, cost: 0, bonus: 1, radius: 0 },
  'Mind Blank': { unlock: 2, cost: 0, bonus: 2, radius: 0 },
  'Mental Barrier': { unlock: 4, cost: 0, bonus: 4, radius: 0 },
  'Intellect Fortress': { unlock: 6, cost: 2, bonus: 4, radius: 10 },
  'Tower of Iron Will': { unlock: 8, cost: 3, bonus: 6, radius: 3 },
};

const unlock: About = {
  label: 'Abilities',
  description: 'How many abilities must have manifested for the mode to arrive.',
  source: 'posts',
  range: whole(0, limits.abilities),
};

const cost: About = {
  label: 'HP',
  description: 'Hit points that its user pays.',
  source: 'posts',
  range: whole(0, limits.hp),
};

export const attackModeSettings: Readonly<Record<keyof AttackModeSettings, About>> = {
  unlock,
  cost,
  damage: {
    label: 'Psionic damage',
    description: 'Psionic damage on a hit.',
    source: 'posts',
    range: { kind: 'dice' },
  },
  hpDamage: { label: 'HP damage', description: 'Hit points lost on a hit.', source: 'posts', range: { kind: 'dice' } },
  effect: {
    label: 'Effect',
    description: 'What a target who is hit must save against.',
    source: 'posts',
    range: choice('none', 'stun', 'fear'),
  },
  cone: {
    label: 'Cone',
    description: 'Whether it attacks everyone in a cone and not one target.',
    source: 'posts',
    range: { kind: 'switch' },
  },
  range: {
    label: 'Range',
    description: 'Feet that it reaches. The posts give a range for the Blast alone.',
    source: 'our ruling',
    range: { kind: 'feet or unlimited' },
  },
};

export const defenseModeSettings: Readonly<Record<keyof DefenseModeSettings, About>> = {
  unlock,
  cost,
  bonus: { label: 'Psionic AC', description: 'Added to Psionic AC.', source: 'posts', range: whole(0, limits.bonus) },
  radius: {
    label: 'Radius',
    description: 'Feet within which it covers everyone, or 0 for its user alone.',
    source: 'posts',
    range: whole(0, limits.feet),
  },
};
