// Twins, of whom one accepted psionics and one declined, over all the ways that the first's career may have gone.

import { possibilities } from '../../dice/distribution.ts';
import { parseDice } from '../../dice/notation.ts';
import { career, potentials, xpToReach } from '../../lab/career.ts';
import type { Encounter } from '../../lab/encounter.ts';
import { interval95 } from '../../lab/simulation/statistics.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Figure } from '../charts/chart.ts';
import { type Build, fight, holding, MIND } from './builds.ts';
import { played, type Referee, sampling, solved } from './contest.ts';
import type { Premise } from './premises.ts';

/** One way that a psionic's career may have gone. */
export interface Fate {
  readonly level: number;
  readonly abilities: number;
  readonly chance: number;
}

export interface Bout {
  /** The psionic twin's. */
  readonly chance: Figure;
  /** Of their attacks, the share that are made with modes. */
  readonly byMode: number;
}

/** Where a psionic may stand while the plain twin is at `level`, with the same XP or else at the same level. */
export function fatesOf(rules: Ruleset, level: number, same: 'xp' | 'level'): Fate[] {
  const fates = new Map<string, Fate>();
  for (const { value: most, chance: rolled } of possibilities(potentials(rules))) {
    for (const at of career({ ...rules, maxAbilitiesDice: parseDice(String(most)) }, MIND, level).levels) {
      const share = same === 'xp' ? shareOfLevel(rules.experienceBase, level, most, at.level) : +(at.level === level);
      at.abilities.forEach((held, abilities) => {
        const [key, chance] = [`${at.level} ${abilities}`, rolled * share * held];
        if (chance > 0) fates.set(key, { level: at.level, abilities, chance: chance + (fates.get(key)?.chance ?? 0) });
      });
    }
  }
  return [...fates.values()].sort((a, b) => b.chance - a.chance);
}

/** The share of the XP that a plain character earns during `level` for which a psionic with that XP is at level `at`. */
export function shareOfLevel(base: number, level: number, surcharge: number, at: number): number {
  const [from, to] = [xpToReach(level, base), xpToReach(level + 1, base)];
  const overlap = Math.min(to, xpToReach(at + 1, base + surcharge)) - Math.max(from, xpToReach(at, base + surcharge));
  return Math.max(0, overlap) / (to - from);
}

/**
 * Where fates are not solved, each gets its share of the trials. That varies less than drawing them by lot, so the
 * interval is cautious.
 */
export function boutOf(
  referee: Referee,
  rules: Ruleset,
  { level, foeMind }: Premise,
  build: (level: number) => Build,
  same: 'xp' | 'level' = 'xp',
): Bout {
  const fates = fatesOf(rules, level, same);
  const duelOf = (fate: Fate): Encounter =>
    fight(rules, [{ ...build(fate.level), ...holding(fate.abilities) }], [{ ...build(level), mind: foeMind }]);
  const richest = fates.reduce((a, b) => (b.abilities > a.abilities ? b : a));
  const solving = referee.allows(duelOf(fates[0]!), fates.length, duelOf(richest));
  const modes = new Set(rules.attackModes.map(({ name }) => name));
  const { weapon, actions = [] } = build(level);
  const arms = new Set([weapon, ...actions].map((each) => each?.name));
  let [won, byMode, byArms, exact] = [0, 0, 0, true];
  for (const [index, fate] of fates.entries()) {
    const duel = duelOf(fate);
    // On one seed the fates would share their dice, and their errors would add up instead of cancelling.
    const { chance, uses } =
      (solving && solved(duel)) || played(duel, Math.ceil(fate.chance * sampling.pairTrials), sampling.seed + index);
    won += fate.chance * chance.value;
    exact &&= !chance.interval;
    for (const [move, count] of Object.entries(uses)) {
      if (modes.has(move)) byMode += fate.chance * count;
      else if (arms.has(move)) byArms += fate.chance * count;
    }
  }
  const value = Math.min(1, won);
  return {
    chance: exact ? { value } : { value, interval: interval95(value * sampling.pairTrials, sampling.pairTrials) },
    byMode: byMode / (byMode + byArms || 1),
  };
}
