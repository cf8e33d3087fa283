import { signed } from '../base/words.ts';
import type { SaveKind } from '../rules/data/action.ts';
import { conditionPlan } from '../rules/data/plan.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import { saveDCModifiers, saveModifiers, sum, sumWithoutBase } from '../rules/state/modifiers.ts';
import type { Standing } from '../rules/steps/standing.ts';
import { describeTerms } from './sums.ts';

/** How the figures on a sheet come about: "+9 = 3 MIND + 6 abilities". */
export function explainFigures(
  rules: Ruleset,
  who: Standing,
): Record<'attackBonus' | 'saveDC' | 'xpForNextLevel', string> {
  return {
    attackBonus: `${signed(who.attackBonus)} = ${describeTerms(who.attackBonusSum)}`,
    saveDC: `${who.saveDC} = ${describeTerms(sum(rules.saveDC, ...saveDCModifiers(who.level)))}`,
    xpForNextLevel: `${who.xpForNextLevel} = level ${who.level + 1} × ${who.experienceBase} Experience Base`,
  };
}

/** "+3 = 2 DEX + 1 Blessed". */
export function explainSave(rules: Ruleset, who: Standing, kind: SaveKind): string {
  const conditions = who.conditions.map(({ name, saves }) => ({ condition: conditionPlan(rules, { name, saves }) }));
  const bonus = sumWithoutBase(
    saveModifiers({ rules, sheet: { ...who, conditions: [], maintaining: [] }, conditions }, kind),
  );
  return `${signed(bonus.total)} = ${describeTerms(bonus)}`;
}
