import { type BestMoveMap, bestMoveMap } from '../../lab/duel/advice.ts';
import { Unsolvable } from '../../lab/duel/unsolvable.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { statBonus } from '../../rules/state/stats.ts';
import type { Figure } from '../charts/chart.ts';
import { duelist, fight, goingFirst, MIND, mostAbilities, oneAbilityAhead, ranksOf } from './builds.ts';
import { outcomeOf, overEven, worthSolving } from './contest.ts';
import { mapTicking, type Tick } from './progress.ts';

/** An even duel at one count of abilities, and what tips it. Each edge is a gain on an even chance. */
export interface EvenDuel {
  readonly abilities: number;
  readonly rounds: number;
  /** By the one who goes first. */
  readonly uses: Readonly<Record<string, number>>;
  readonly first: Figure;
  /** Null where nobody can have one more. */
  readonly ability: Figure | null;
  readonly mind: Figure;
}

export function studyDuels(rules: Ruleset, tick: Tick): EvenDuel[] {
  const most = mostAbilities(rules);
  return mapTicking(ranksOf(rules), tick, (abilities) => {
    const { chance, rounds, uses } = outcomeOf(goingFirst(rules, abilities));
    const even = duelist(abilities);
    const keener = fight(rules, [{ ...even, mindBonus: statBonus(rules, MIND) + 1 }], [even]);
    return {
      abilities,
      rounds,
      uses,
      first: overEven(chance),
      ability: abilities < most ? overEven(outcomeOf(oneAbilityAhead(rules, abilities)).chance) : null,
      mind: overEven(outcomeOf(keener).chance),
    };
  });
}

/** The best attack with every mode to hand. Raising a defense takes no turn and would hide it, so none is paid for. */
export function studyMap(rules: Ruleset): BestMoveMap | null {
  const top = ranksOf(rules).at(-1);
  if (top === undefined || !worthSolving(rules)) return null;
  const defenseModes = rules.defenseModes.filter(({ cost }) => cost === 0);
  try {
    return bestMoveMap(fight({ ...rules, defenseModes }, [duelist(top)], [duelist(top)]));
  } catch (error) {
    if (error instanceof Unsolvable) return null;
    throw error;
  }
}
