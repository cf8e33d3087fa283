import { fold } from '../../base/names.ts';
import { allModes, type Mode, type Ruleset } from '../data/ruleset.ts';
import type { Combatant } from './state.ts';

export const stats = ['str', 'dex', 'mind', 'cha'] as const;
export type Stat = (typeof stats)[number];

export function statBonus(rules: Ruleset, score: number): number {
  if (rules.statBonus === 'microlite20') return Math.floor((score - 10) / 2);
  return ((score - 10) / (rules.statBonus === 'microlite74' ? 4 : 2)) | 0;
}

const bonusFields = { str: 'strBonus', dex: 'dexBonus', mind: 'mindBonus', cha: 'chaBonus' } as const;

/** A typed bonus wins over the score. */
export function bonusOf<Of extends Stat>(
  rules: Ruleset,
  who: Pick<Combatant, Of | (typeof bonusFields)[Of]>,
  stat: Of,
): number {
  const sheet = who as Combatant;
  return sheet[bonusFields[stat]] ?? statBonus(rules, sheet[stat]);
}

export function halfLevel(level: number): number {
  return (level + 1) >> 1;
}

export function xpForNextLevel(who: Pick<Combatant, 'level' | 'experienceBase'>): number {
  return who.experienceBase * (who.level + 1);
}

/** The name under which someone holds this ability, if they do. A new table may spell it with other capitals. */
export function heldName({ abilities }: Pick<Combatant, 'abilities'>, ability: string): string | undefined {
  return abilities.includes(ability) ? ability : abilities.find((held) => fold(held) === fold(ability));
}

/** The modes that have arrived for someone with this many abilities. */
export function manifested<Each extends Mode>(modes: readonly Each[], abilities: number): Each[] {
  return modes.filter((mode) => mode.unlock <= abilities);
}

/** The modes that have arrived, and those given outright. */
export function modesHeld<Each extends Mode>(
  modes: readonly Each[],
  who: Pick<Combatant, 'abilities' | 'modes'>,
): Each[] {
  return modes.filter((mode) => mode.unlock <= who.abilities.length || who.modes.includes(mode.name));
}

/** The next modes to arrive for someone with this many abilities, or null when all have. */
export function nextUnlock(rules: Ruleset, abilities: number): { abilities: number; modes: string[] } | null {
  const toCome = allModes(rules).filter((mode) => mode.unlock > abilities);
  if (toCome.length === 0) return null;
  const next = Math.min(...toCome.map((mode) => mode.unlock));
  return { abilities: next, modes: toCome.filter((mode) => mode.unlock === next).map((mode) => mode.name) };
}

export function statName(stat: Stat): Uppercase<Stat> {
  return stat.toUpperCase() as Uppercase<Stat>;
}

/** The Experience Base includes the most abilities, and so moves with them. */
export function experienceBaseWith(
  { experienceBase, maxAbilities }: Pick<Combatant, 'experienceBase' | 'maxAbilities'>,
  most: number,
): number {
  return Math.max(1, experienceBase + most - maxAbilities);
}
