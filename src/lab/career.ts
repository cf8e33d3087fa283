import { chanceOnD20, type Distribution, distributionOf, mapped, mean, possibilities } from '../dice/distribution.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import { allModes } from '../rules/data/ruleset.ts';
import { manifests, passesPsionicCheck, potentialOf } from '../rules/mechanics/character.ts';
import { statBonus, xpForNextLevel } from '../rules/state/stats.ts';

/** Where a psionic character stands at one level. Every figure takes it as given that they are psionic. */
interface CareerLevel {
  readonly level: number;
  /** The chance of holding 0, 1, 2… abilities. */
  readonly abilities: readonly number[];
  readonly meanAbilities: number;
  /** The chance of having each mode. */
  readonly modes: Readonly<Record<string, number>>;
  /** The XP that it takes to get here without psionics. */
  readonly xp: number;
  /** The mean XP that psionics add to that. */
  readonly extraXp: number;
}

export interface Career extends CareerLevel {
  readonly mind: number;
  /** The chance to pass the psionic check. */
  readonly psionic: number;
  /** From level 1 to `level`. */
  readonly levels: readonly CareerLevel[];
}

/** The chance to pass the psionic check with this MIND bonus. */
export function psionicChance(rules: Ruleset, mindBonus: number): number {
  return chanceOnD20((face) => passesPsionicCheck(rules, face, mindBonus));
}

/** The chances of each maximum that a psionic may roll. */
export function potentials(rules: Ruleset): Distribution {
  return mapped(distributionOf(rules.maxAbilitiesDice), potentialOf);
}

/** The chances of each number of abilities that a psionic could ever come to hold, since the table may run out first. */
export function ceilings(rules: Ruleset): Distribution {
  return mapped(potentials(rules), (most) => Math.min(most, rules.abilities.length));
}

/** All the XP that it takes to go from level 1 to `level`. */
export function xpToReach(level: number, experienceBase: number): number {
  let xp = 0;
  for (let from = 1; from < level; from++) xp += xpForNextLevel({ level: from, experienceBase });
  return xp;
}

/** The exact prospects of a character with this MIND score, up to `level`. A typed `bonus` wins over the score. */
export function career(rules: Ruleset, mind: number, level: number, bonus: number = statBonus(rules, mind)): Career {
  const potential = potentials(rules);
  const most = potential.least + potential.chances.length - 1;
  // One line of descent for each maximum: `held[n]` is the chance of that maximum and n abilities.
  const lines = possibilities(potential).map(({ value, chance }) => ({
    cap: Math.min(value, rules.abilities.length),
    success: chanceOnD20((face) => manifests(rules, face, bonus, value)),
    held: Array.from({ length: most + 1 }, (_, count) => (count === 0 ? chance : 0)),
  }));

  const levels = Array.from({ length: level }, (_, index): CareerLevel => {
    for (const { cap, success, held } of lines) {
      for (let count = cap - 1; count >= 0; count--) {
        held[count + 1]! += held[count]! * success;
        held[count]! *= 1 - success;
      }
    }
    const abilities = Array.from({ length: most + 1 }, (_, count) =>
      lines.reduce((sum, { held }) => sum + held[count]!, 0),
    );
    const held = { least: 0, chances: abilities };
    const modes = allModes(rules);
    return {
      level: index + 1,
      abilities,
      meanAbilities: mean(held),
      modes: Object.fromEntries(
        modes.map(({ name, unlock }) => [name, mean(held, (count) => Number(count >= unlock))]),
      ),
      xp: xpToReach(index + 1, rules.experienceBase),
      extraXp: xpToReach(index + 1, mean(potential)),
    };
  });
  return { mind, psionic: psionicChance(rules, bonus), ...levels.at(-1)!, levels };
}
