import { mean, possibilities } from '../../dice/distribution.ts';
import { parseDice } from '../../dice/notation.ts';
import { type Career, career, potentials, xpToReach } from '../../lab/career.ts';
import { interval95 } from '../../lab/simulation/statistics.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Figure } from '../charts/chart.ts';
import { type Build, fight, holding, MIND, ranksOf, scholar, swordsman } from './builds.ts';
import { outcomeOf, played, positionsIn, sampling } from './contest.ts';
import { mapTicking, type Tick } from './progress.ts';

/** A bout is a duel for each fate. If modes come early, every one of them is a large duel, and it is simulated. */
const MOST_POSITIONS = 10_000_000;
const LEVELS = [1, 3, 5, 7, 9, 11, 13, 15];
/** The one that the report's sentences speak of. */
export const QUOTED_LEVEL = 9;

/** A psionic's chances against a swordsman of this level, over all the ways that their career may have gone. */
export interface Bout {
  readonly level: number;
  /** A swordsman too, and of the same level. */
  readonly sameLevel: Figure;
  /** A swordsman too, at whatever level the same XP has bought. */
  readonly sameXp: Figure;
  /** Of the same level, with no weapon and little armour. */
  readonly mindAlone: Figure;
  /** A psionic scholar against a plain scholar, with the same XP. */
  readonly scholars: Figure;
  /** How far the same XP leaves the psionic behind, on average. */
  readonly levelsBehind: number;
}

export interface Price {
  /** What psionics add to the Experience Base, on average. */
  readonly surcharge: number;
  readonly bouts: readonly Bout[];
  /** Between swordsmen of the quoted level, for each count of abilities that brings a mode by then. */
  readonly gifts: readonly { readonly abilities: number; readonly chance: Figure }[];
}

/** One way that a psionic's career may have gone. */
interface Fate {
  readonly level: number;
  readonly abilities: number;
  readonly chance: number;
}

interface Line {
  readonly most: number;
  readonly chance: number;
  readonly career: Career;
}

export function studyPrice(rules: Ruleset, tick: Tick): Price {
  const lines = possibilities(potentials(rules)).map(({ value: most, chance }): Line => {
    const given = { ...rules, maxAbilitiesDice: parseDice(String(most)) };
    return { most, chance, career: career(given, MIND, LEVELS.at(-1)!) };
  });
  const bouts = mapTicking(LEVELS, tick, (level): Bout => {
    const abreast = fatesOf(lines, (_, at) => Number(at === level));
    const behind = fatesOf(lines, ({ most }, at) => shareOfLevel(rules.experienceBase, level, most, at));
    const unarmed = (at: number): Build => ({ ...scholar(at), weapon: undefined });
    const foe = swordsman(level);
    return {
      level,
      sameLevel: chanceAgainst(rules, foe, abreast, swordsman),
      sameXp: chanceAgainst(rules, foe, behind, swordsman),
      mindAlone: chanceAgainst(rules, foe, abreast, unarmed),
      scholars: chanceAgainst(rules, scholar(level), behind, scholar),
      levelsBehind: behind.reduce((sum, fate) => sum + fate.chance * (level - fate.level), 0),
    };
  });
  const twin = swordsman(QUOTED_LEVEL);
  const gifts = ranksOf(rules)
    .filter((abilities) => abilities <= QUOTED_LEVEL)
    .map((abilities) => ({
      abilities,
      chance: outcomeOf(fight(rules, [{ ...twin, ...holding(abilities) }], [twin])).chance,
    }));
  return { surcharge: mean(potentials(rules)), bouts, gifts };
}

/** The share of the XP that a swordsman earns during `level` for which a psionic with that XP is at level `at`. */
export function shareOfLevel(base: number, level: number, surcharge: number, at: number): number {
  const [from, to] = [xpToReach(level, base), xpToReach(level + 1, base)];
  const overlap = Math.min(to, xpToReach(at + 1, base + surcharge)) - Math.max(from, xpToReach(at, base + surcharge));
  return Math.max(0, overlap) / (to - from);
}

function fatesOf(lines: readonly Line[], shareAt: (line: Line, level: number) => number): Fate[] {
  const fates = new Map<string, Fate>();
  for (const line of lines) {
    for (const { level, abilities: chances } of line.career.levels) {
      const share = line.chance * shareAt(line, level);
      chances.forEach((chance, abilities) => {
        const key = `${level} ${abilities}`;
        if (share * chance > 0)
          fates.set(key, { level, abilities, chance: share * chance + (fates.get(key)?.chance ?? 0) });
      });
    }
  }
  return [...fates.values()];
}

/**
 * Where fates cannot be solved, each gets its share of the trials. That varies less than drawing them by lot, so the
 * interval is cautious.
 */
function chanceAgainst(rules: Ruleset, foe: Build, fates: readonly Fate[], build: (level: number) => Build): Figure {
  let [weight, won, exact] = [0, 0, true];
  const likeliest = fates.reduce((a, b) => (b.chance > a.chance ? b : a));
  const typical = fight(rules, [{ ...build(likeliest.level), ...holding(likeliest.abilities) }], [foe]);
  const measure = positionsIn(typical) * fates.length > MOST_POSITIONS ? played : outcomeOf;
  for (const [index, { level, abilities, chance }] of fates.entries()) {
    const trials = Math.ceil(chance * sampling.pairTrials);
    const psionic = { ...build(level), ...holding(abilities) };
    // On one seed the fates would share their dice, and their errors would add up instead of cancelling.
    const { value, interval } = measure(fight(rules, [psionic], [foe]), trials, sampling.seed + index).chance;
    won += chance * value;
    weight += chance;
    exact &&= interval === undefined;
  }
  const value = won / weight;
  return exact ? { value } : { value, interval: interval95(value * sampling.pairTrials, sampling.pairTrials) };
}
