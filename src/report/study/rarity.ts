import { distributionOf, mean } from '../../dice/distribution.ts';
import { type Career, career, ceilings, psionicChance } from '../../lab/career.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { modesByArrival } from '../../rules/data/ruleset.ts';
import { statDice } from '../../rules/mechanics/roll-up.ts';
import { statBonus } from '../../rules/state/stats.ts';
import { MIND } from './builds.ts';

/** The end of a usual campaign, and of a very long one. */
export const [CAMPAIGN_LEVEL, LAST_LEVEL] = [10, 20];

export const PLAYERS = 5;

export interface Arrival {
  readonly name: string;
  readonly unlock: number;
  /** The chance that a psionic's most abilities are enough for it. */
  readonly possible: number;
  /** The level by which half of those have it, if that is within the longest campaign. */
  readonly level: number | null;
  /** The chances that a psionic has it by the usual level and by the last. */
  readonly held: readonly [number, number];
  /** The same for any newly rolled character, who accepts psionics if offered. */
  readonly heldByAnyone: readonly [number, number];
}

export interface Rarity {
  readonly rules: Ruleset;
  /** The chance that a newly rolled character passes the psionic check. */
  readonly anyone: number;
  /** The lowest score of the stat dice that can pass it. */
  readonly leastMind: number | null;
  /** The hardest check that would let half of all tables start with a psionic. */
  readonly commonDC: number;
  readonly typical: Career;
  readonly arrivals: readonly Arrival[];
}

/** The chance that any of a table's characters has what each has this chance of. */
export function atTable(chance: number): number {
  return 1 - (1 - chance) ** PLAYERS;
}

export function studyRarity(rules: Ruleset): Rarity {
  const scores = distributionOf(statDice);
  const byScore = scores.chances.map((_, index) => career(rules, scores.least + index, LAST_LEVEL));
  const at = (mind: number): Career => byScore[mind - scores.least]!;
  const typical = at(MIND);

  const arrivals = modesByArrival(rules).map(({ name, unlock }): Arrival => {
    const possible = mean(ceilings(rules), (most) => Number(most >= unlock));
    const held = ({ levels }: Career, level: number): number => levels[level - 1]!.modes[name]!;
    const anyone = (level: number): number => mean(scores, (mind) => at(mind).psionic * held(at(mind), level));
    const halfway = typical.levels.find(({ modes }) => possible > 0 && modes[name]! >= possible / 2 - 1e-12);
    return {
      name,
      unlock,
      possible,
      level: halfway?.level ?? null,
      held: [held(typical, CAMPAIGN_LEVEL), held(typical, LAST_LEVEL)],
      heldByAnyone: [anyone(CAMPAIGN_LEVEL), anyone(LAST_LEVEL)],
    };
  });
  const passing = (psionicDC: number): number =>
    mean(scores, (mind) => psionicChance({ ...rules, psionicDC }, statBonus(rules, mind)));
  let commonDC = rules.psionicDC;
  while (atTable(passing(commonDC)) < 0.5) commonDC--;
  return {
    rules,
    anyone: passing(rules.psionicDC),
    commonDC,
    leastMind: byScore.find(({ psionic }) => psionic > 0)?.mind ?? null,
    typical,
    arrivals,
  };
}
