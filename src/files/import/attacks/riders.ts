// What a blow does besides its damage, from its own words and from the creature's special abilities.

import type { SaveKind } from '../../../rules/data/action.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import { describeEffect, describeTraits } from '../../../text/actions.ts';
import type { Lore } from '../lore.ts';
import type { Remarks } from '../remarks.ts';
import { excerpt, remainder } from '../values/text.ts';
import { type Affliction, afflictionIn, isJustParalysis, lengthIn, mentionsSave, saveIn } from './afflictions.ts';
import { hasArea, hasEffect, isNamedIn, isUncanny, type WrittenBlow } from './blow.ts';
import { readRemark } from './grammar.ts';
import { DURATION } from './tokens.ts';

export interface Context {
  readonly rules: Ruleset;
  readonly remarks: Remarks;
  readonly lore: Lore;
}

/** Words that add nothing for a GM to rule on. */
const IDLE =
  /^(or )?((by|as|per) )?weapon( type)?( ?\+ ?\d)?$|^([x×]\d|1\d-20|\W|bludgeoning|piercing|slashing|acid|fire|cold|damage)*$/i;
const PLAIN_SAVE = /^(fortitude|reflex|will|presence) save( for (half|no|full)( damage)?)?$/i;
const ANY_BLOW = /\b(touch|(a|any|each|on|successful) (hit|attack)|hits|attacks)\b/i;

/** Fills in the blow's save and condition. Returns whether all that was said of it has been applied. */
export function addRider(blow: WrittenBlow, isAlone: boolean, context: Context): boolean {
  const { details } = blow;
  const { lore, remarks } = context;
  if (!hasEffect(blow) && blow.name) describeFromLore(blow, context);
  if (details.cone && details.range === undefined) [details.cone, blow.words] = [undefined, `cone ${blow.words}`];
  const own = remainder(blow.words);
  if (details.inflicts || PLAIN_SAVE.test(own)) {
    if (mentionsSave(own)) addSave(blow, own, 'fortitude', remarks);
    return own === '' || PLAIN_SAVE.test(own) || leave(blow, own, remarks);
  }

  const isMeant = (passage: string): boolean =>
    isNamedIn(blow, passage) ||
    (!isUncanny({ ...blow, name: passage }) && (isAlone || ANY_BLOW.test(passage) || isJustParalysis(passage)));
  const trait = lore.traits.find((each) => afflictionIn(each) && !isUncanny(blow) && isMeant(each));
  const affliction = afflictionIn(own) ?? afflictionIn(blow.name) ?? afflictionIn(trait ?? '');
  const tellsOf = (passage: string): boolean => Boolean(affliction?.word.test(passage)) && isEnough(passage);
  const source = affliction && !isEnough(own) ? lore.find(tellsOf) : undefined;
  const bare = isUncanny(blow) ? undefined : (own ? [own] : [blow.name, trait ?? '']).find(isJustParalysis);
  const text = source ?? bare ?? own;
  const outcome = afflictionIn(text) ?? affliction;

  if (outcome?.condition && (bare || isEnough(text)) && !dealsMore(text)) {
    if (text !== own) lore.use(text);
    addCondition(blow, outcome, text, remarks);
    return false;
  }
  if (
    mentionsSave(own) &&
    hasEffect(blow) &&
    !dealsMore(own) &&
    (hasArea(blow) || isUncanny(blow) || /half/.test(own))
  ) {
    addSave(blow, own, 'reflex', remarks);
    const [recharge] = /recharge[^),]*/i.exec(own) ?? [];
    return recharge !== undefined && leave(blow, recharge, remarks);
  }
  return IDLE.test(own) ? own === '' : leave(blow, own, remarks);
}

/** "Breath" may be only named among the attacks, and be set out below them. */
function describeFromLore(blow: WrittenBlow, { lore, remarks }: Context): void {
  const passage = isUncanny(blow) ? lore.traits.find((each) => isNamedIn(blow, each.slice(0, 40))) : undefined;
  if (passage === undefined) return;
  const { damages, details, words } = readRemark(passage, remarks);
  Object.assign(blow, { damages, details: { ...details, ...blow.details }, words });
  lore.use(passage);
}

function isEnough(text: string): boolean {
  return mentionsSave(text) || DURATION.test(text);
}

/** Further dice, as in "save or take 2d6", need a second effect, and a blow has only one. */
function dealsMore(text: string): boolean {
  return /\d?d\d+/i.test(text.replace(new RegExp(DURATION, 'gi'), ''));
}

function addCondition({ details }: WrittenBlow, { condition, save }: Affliction, text: string, remarks: Remarks): void {
  // The time in "die in 1d6 turns" is not how long it lasts.
  const length = lengthIn(text.replace(/\b(in|within|after|every|each) \S+ \w+/gi, ''), remarks);
  details.inflicts = { ...condition!, ...length };
  if (!/\bno sav/i.test(text)) details.save = saveIn(text, save!, remarks);
  // A module's turn is ten minutes, so "2d6 rounds" must not seem to have grown.
  const pace = length.rounds !== undefined && condition!.losesTurns ? ', each a round' : '';
  const end = Object.keys(length).length > 0 ? pace : ', until you clear it';
  remarks.assume(
    null,
    `${excerpt(text)} is taken as: ${describeEffect({ save: details.save, inflicts: details.inflicts })}${end}.`,
  );
  if (!describeTraits(condition!))
    remarks.leave(`${excerpt(text)} only marks its victim. What it does is not applied.`);
}

function addSave({ details }: WrittenBlow, text: string, otherwise: SaveKind, remarks: Remarks): void {
  details.save = saveIn(text, otherwise, remarks);
  if (/\bhalf|\bhalves|½|1\/2/i.test(text)) details.onSave = 'half';
  else if (/\bfor full/i.test(text)) details.onSave = 'full';
  else if (/\bfor no|negates|avoids?\b/i.test(text)) details.onSave = 'none';
}

function leave(blow: WrittenBlow, words: string, remarks: Remarks): false {
  if (hasEffect(blow))
    remarks.leave(`${excerpt(words)}, of ${blow.name ? excerpt(blow.name) : 'its attack'}, is not applied.`);
  return false;
}
