import { findNamed } from '../base/names.ts';
import { parts, signed } from '../base/words.ts';
import { saveKinds, saveTable } from '../rules/data/action.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import type { Sum } from '../rules/state/events.ts';
import { stats } from '../rules/state/stats.ts';
import type { Standing } from '../rules/steps/standing.ts';
import { describeAbility } from '../text/abilities.ts';
import { describeAction, describeBorne, describeTraits } from '../text/actions.ts';
import { explainFigures, explainSave } from '../text/figures.ts';
import { describeAttackMode, describeDefenseMode, marked } from '../text/modes.ts';
import { describeTerms } from '../text/sums.ts';
import { marginsOf } from './board.ts';
import type { Described, Sheet, SheetFigure } from './view.ts';

/** A character's sheet, ready to read. Its notes are the GM's, and are not on it. */
export function sheetOf(rules: Ruleset, who: Standing): Sheet {
  const { id, name, defense, maintaining } = who;
  const sums = explainFigures(rules, who);
  const figure = (label: string, value: string | number, sum: string | null = null): SheetFigure => ({
    name: label,
    value: String(value),
    sum,
  });
  const total = (label: string, sum: Sum): SheetFigure =>
    figure(label, sum.total, sum.terms.length > 1 ? `${sum.total} = ${describeTerms(sum)}` : null);
  const modes = <Mode extends { name: string }>(
    all: readonly Mode[],
    held: readonly string[],
    describe: (mode: Mode) => string,
  ): Described[] =>
    all.flatMap((mode) =>
      held.includes(mode.name) ? { name: marked(rules, mode.name), description: describe(mode) } : [],
    );
  return {
    id,
    name,
    title: parts([`Level ${who.level}`, who.race, who.class], ' '),
    numbers: marginsOf(who),
    defense: defense && marked(rules, defense),
    scores: stats.map((stat) => figure(stat.toUpperCase(), `${who[stat]} (${signed(who[`${stat}Bonus`])})`)),
    figures: [
      total('AC', who.acSum),
      total('Psionic AC', who.psionicACSum),
      ...(who.attackModes.length > 0 ? [figure('Psionic attack', signed(who.attackBonus), sums.attackBonus)] : []),
      figure('Save DC', who.saveDC, sums.saveDC),
      figure('Move', `${who.move} ft`),
      figure('XP', `${who.xp} of ${who.xpForNextLevel}`, sums.xpForNextLevel),
    ],
    saves: saveKinds.map((kind) =>
      figure(saveTable[kind].label, signed(who.saveBonuses[kind]), explainSave(rules, who, kind)),
    ),
    conditions: who.conditions.map((each) => ({ name: describeBorne(each), description: describeTraits(each) })),
    modes: [
      ...modes(rules.attackModes, who.attackModes, (mode) => describeAttackMode(rules, mode)),
      ...modes(rules.defenseModes, who.defenseModes, describeDefenseMode),
    ],
    abilities: who.abilities.map((held) => {
      const ability = findNamed(rules.abilities, held);
      return {
        name: held,
        description: ability ? parts([`${describeAbility(ability)}.`, ability.description], ' ') : '',
      };
    }),
    actions: [who.weapon ?? [], who.actions]
      .flat()
      .map((action) => ({ name: action.name, description: describeAction(rules, action) })),
    maintaining,
  };
}
