// Gathers a creature's attacks from whichever of its stats hold them.

import { signed } from '../../../base/words.ts';
import { parseDice } from '../../../dice/notation.ts';
import type { Remarks } from '../remarks.ts';
import type { StatSheet } from '../stat-sheet.ts';
import { DESCENDING_BASE } from '../values/armor-class.ts';
import { readFigure } from '../values/text.ts';
import { type ArmsRead, armsFrom, type Bonuses } from './actions.ts';
import { isJustParalysis } from './afflictions.ts';
import { blankBlow, hasEffect, type Routine } from './blow.ts';
import { readSentences, sentencesIn } from './fifth-edition.ts';
import { readRoutines } from './grammar.ts';
import { paired } from './pairing.ts';
import type { Context } from './riders.ts';
import { findAttack } from './unlabelled.ts';

/** The old games stop a monster's attack bonus at about this. */
const HIGHEST_ASSUMED_BONUS = 15;

interface Size {
  readonly level: number;
  /** Basic Fantasy gives it beside the Hit Dice. */
  readonly bonus: number | undefined;
}

export function readArms(sheet: StatSheet, size: Size, context: Context): ArmsRead {
  const { remarks, lore } = context;
  const exact = sheet.data<ArmsRead['weapon']>('attack') ?? sheet.data<ArmsRead['weapon']>('weapon');
  const sentences = sentencesIn(`${sheet.stats.actions ?? ''}\n${sheet.unlabelled.whole ?? ''}`);
  const spelt = exact || sentences.length === 0 ? [] : readSentences(sentences, remarks).routines;
  const labelled = exact || spelt.length > 0 ? spelt : labelledAttacks(sheet, remarks);
  const found = exact || labelled.flat().some(hasEffect) ? undefined : findAttack(sheet, remarks);
  if (found) lore.drop((trait) => found.text.includes(trait) || trait.includes(found.text));
  if (spelt.length > 0) lore.drop((trait) => spelt.flat().some(({ name }) => trait.startsWith(name)));
  const attacks = found ? paired(labelled, found.routines, remarks) : labelled;
  const actions = spelt.length > 0 || sheet.data('actions') ? undefined : sheet.textOf('actions');
  const others = [
    ...(actions ? readRoutines(actions, 'attacks', remarks) : []),
    ...lore.areaAttacks(attacks.flat(), remarks).map((blow) => [blow]),
  ];

  const arms = armsFrom(attacks, others, bonusesOf(sheet, size, remarks), context);
  if (arms.isWhole) found?.forget();
  else sheet.leave('attack', 'fullAttack', 'damage', 'actions', sheet.textOf('damage') ? 'damage' : 'weapon');
  if (!arms.weapon) sheet.leave('attackBonus', 'baseAttack', 'thac0', 'weaponSpeed');
  if (!arms.weapon && !exact) sheet.leave('attack', 'damage', 'weapon');
  const speed = arms.weapon && sheet.read('weaponSpeed', (text) => readFigure('The Strike Speed', text));
  // Beside its damage, a weapon is only a name.
  const name = sheet.textOf('damage') && !sheet.unused.weapon ? sheet.stats.weapon : undefined;
  const weapon = arms.weapon && { ...arms.weapon, ...(name && { name }), ...(speed !== undefined && { speed }) };
  return { ...arms, weapon: exact ?? weapon };
}

function labelledAttacks(sheet: StatSheet, remarks: Remarks): Routine[] {
  const [damage, weapon] = [sheet.textOf('damage'), sheet.textOf('weapon')];
  const attack = sheet.textOf('fullAttack') ?? sheet.textOf('attack');
  const attacks = attack ? readRoutines(attack, damage ? 'counts' : 'attacks', remarks) : [];
  if (sheet.textOf('fullAttack')) sheet.leave('attack');
  const isComplete = attacks.length > 0 && attacks.flat().every(hasEffect);
  if (isComplete) sheet.leave('damage', 'weapon');
  if (!damage)
    return weapon && !isComplete ? paired(attacks, readRoutines(weapon, 'attacks', remarks), remarks) : attacks;

  // With nothing else beside them, dice may be written in any way that a scenario allows.
  const isOnlyDice = /^[\d +-]*d[\dd +-]+$/i.test(damage) && !/\d \d/.test(damage);
  const damages = isOnlyDice
    ? [[{ ...blankBlow(), damages: [parseDice(damage)] }]]
    : readRoutines(damage, 'damage', remarks);
  return paired(attacks, damages.map(withParalysisShared), remarks);
}

/** In "1-3/1-3/1-3 + paralysis", it comes with each. */
function withParalysisShared(list: Routine): Routine {
  const words = list.at(-1)?.words ?? '';
  return isJustParalysis(words) ? list.map((each) => (each.name || each.words ? each : { ...each, words })) : list;
}

function bonusesOf(sheet: StatSheet, { level, bonus }: Size, remarks: Remarks): Bonuses {
  const figure = (stat: 'attackBonus' | 'baseAttack'): number | undefined =>
    sheet.read(stat, (text) => readFigure('The attack bonus', text.replace(/^\+ /, '+').replace(/\/(?=[+-])/, ' /')));
  let stated: ReturnType<Bonuses['stated']> | null = null;
  return {
    stated() {
      if (stated !== null) return stated;
      const given = figure('attackBonus');
      const found = given ?? thac0Of(sheet, remarks);
      stated = found === undefined ? undefined : { bonus: found, isThac0: given === undefined };
      return stated;
    },
    assumed() {
      const why = `No attack bonus is given, so it is +1 for each level or Hit Die, up to +${HIGHEST_ASSUMED_BONUS}.`;
      return figure('baseAttack') ?? bonus ?? remarks.assume(Math.min(level, HIGHEST_ASSUMED_BONUS), why);
    },
  };
}

function thac0Of(sheet: StatSheet, remarks: Remarks): number | undefined {
  return sheet.read('thac0', (text) => {
    const { value, rest } = readFigure('THAC0', text);
    const [bracket, given] = /^ ?\[ ?([+-]?\d{1,2}) ?\]/.exec(rest) ?? [];
    if (bracket !== undefined) return { value: Number(given) + 0, rest: rest.slice(bracket.length) };
    const bonus = DESCENDING_BASE - value;
    return { value: remarks.assume(bonus, `THAC0 ${value} is an attack bonus of ${signed(bonus)}.`), rest };
  });
}
