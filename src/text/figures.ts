import { counted, signed } from '../base/words.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import { sum } from '../rules/state/log.ts';
import { halfLevel } from '../rules/state/stats.ts';
import type { Standing } from '../rules/steps/standing.ts';
import { describeTerms } from './sums.ts';

/** How the figures on a sheet come about: "+9 = 3 MIND + 6 abilities". */
export function explainFigures(
  rules: Ruleset,
  who: Standing,
): Record<'attackBonus' | 'saveDC' | 'xpForNextLevel', string> {
  return {
    attackBonus: `${signed(who.attackBonus)} = ${who.mindBonus} MIND + ${counted(who.abilities.length, 'ability')}`,
    saveDC: `${who.saveDC} = ${describeTerms(sum(rules.saveDC, [-halfLevel(who.level), 'half level']))}`,
    xpForNextLevel: `${who.xpForNextLevel} = level ${who.level + 1} × ${who.experienceBase} Experience Base`,
  };
}
