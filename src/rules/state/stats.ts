import type { AttackMode, DefenseMode, Ruleset } from '../data/ruleset.ts';
import { allModes } from '../data/ruleset.ts';
import type { Combatant } from './state.ts';

export function statBonus(rules: Ruleset, score: number): number {
  if (rules.statBonus === 'microlite20') return Math.floor((score - 10) / 2);
  return ((score - 10) / (rules.statBonus === 'microlite74' ? 4 : 2)) | 0;
}

export function mindBonus(rules: Ruleset, who: Pick<Combatant, 'mind' | 'mindBonus'>): number {
  return who.mindBonus ?? statBonus(rules, who.mind);
}

export function chaBonus(rules: Ruleset, who: Pick<Combatant, 'cha' | 'chaBonus'>): number {
  return who.chaBonus ?? statBonus(rules, who.cha);
}

export function halfLevel(level: number): number {
  return (level + 1) >> 1;
}

export function xpForNextLevel(who: Pick<Combatant, 'level' | 'experienceBase'>): number {
  return who.experienceBase * (who.level + 1);
}

/** The modes that have arrived for someone with this many abilities. */
export function manifested<Mode extends AttackMode | DefenseMode>(modes: readonly Mode[], abilities: number): Mode[] {
  return modes.filter((mode) => mode.unlock <= abilities);
}

/** The next modes to arrive for someone with this many abilities, or null when all have. */
export function nextUnlock(rules: Ruleset, abilities: number): { abilities: number; modes: string[] } | null {
  const toCome = allModes(rules).filter((mode) => mode.unlock > abilities);
  if (toCome.length === 0) return null;
  const next = Math.min(...toCome.map((mode) => mode.unlock));
  return { abilities: next, modes: toCome.filter((mode) => mode.unlock === next).map((mode) => mode.name) };
}
