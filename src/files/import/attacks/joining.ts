// Not every comma or "or" starts a new blow. This puts the pieces between them together.

import { parts } from '../../../base/words.ts';
import { afflictionIn } from './afflictions.ts';
import { hasEffect, isUncanny, isWeapon, type Routine, type WrittenBlow } from './blow.ts';
import type { Token } from './tokens.ts';

export interface Piece {
  /** What joins it to the piece before. */
  readonly joint: Token | undefined;
  readonly blow: WrittenBlow;
}

export function routinesOf(pieces: readonly Piece[]): Routine[] {
  const routines: Routine[] = [];
  for (const { joint, blow } of pieces) {
    const routine = routines.at(-1);
    const last = routine?.at(-1);
    if (last && isOtherName(last, blow, joint)) merge(last, blow, `${last.name}${spaced(joint!)}${blow.name}`);
    else if (!last || isChoice(last, blow, joint)) routines.push([blow]);
    else if (isRider(last, blow)) merge(last, { ...blow, damages: [], words: inWords(blow) }, last.name);
    else if (/^weapon$/i.test(last.name) && !hasEffect(last) && joint?.text === ',' && hasEffect(blow) && !blow.count)
      merge(last, blow, blow.name || last.name);
    else if (completes(last, blow)) merge(last, blow, last.name || blow.name);
    else routine!.push(blow);
  }
  return withoutStubs(routines);
}

/** A figure alone is no choice among named attacks. It is their total, as in "3 or 1 (…)", or the bonus of them all. */
function withoutStubs(routines: readonly Routine[]): Routine[] {
  const isStub = ([first, ...rest]: Routine): boolean => rest.length === 0 && !first!.name && !hasEffect(first!);
  const others = routines.filter((routine) => !isStub(routine));
  if (others.length === 0 || others.length === routines.length) return [...routines];
  const bonuses = routines.filter(isStub).flatMap(([stub]) => stub!.bonuses);
  for (const [first] of others) if (first!.bonuses.length === 0) first!.bonuses = bonuses.slice(0, 1);
  return others;
}

/** "1 weapon or strike (1d6)", "1 horn/head butt". */
function isOtherName(last: WrittenBlow, blow: WrittenBlow, joint: Token | undefined): boolean {
  const isBare = last.name !== '' && !hasEffect(last) && !last.words && last.bonuses.length === 0 && !isUncanny(last);
  if (!isBare || !blow.name || blow.count !== undefined || isUncanny(blow)) return false;
  return joint?.text === '/' ? last.count === 1 : /^or$/i.test(joint?.text ?? '') && hasEffect(blow);
}

/** "Spear, dagger" is a choice, and "2 claws; 1 bite" is not. */
function isChoice(last: WrittenBlow, blow: WrittenBlow, joint: Token | undefined): boolean {
  const areCounted = last.count !== undefined && blow.count !== undefined && last.name !== '' && blow.name !== '';
  if (joint?.text === ',')
    return !areCounted && isWeapon(last) && isWeapon(blow) && !/^weapon$/i.test(last.name) && last.name !== blow.name;
  return joint?.kind === 'or' && !(joint.text === ';' && areCounted);
}

/** "bite 1d6 + poison", "1d6, save for half", "1d8 + 1d8/round if swallowed". */
function isRider(last: WrittenBlow, blow: WrittenBlow): boolean {
  if (hasEffect(last) && !blow.name && /^(\/|per round|if\b|when\b)/i.test(blow.words)) return true;
  if (hasEffect(blow) || blow.count !== undefined || blow.bonuses.length > 0 || isUncanny(blow)) return false;
  return blow.name === '' || afflictionIn(blow.name) !== undefined;
}

/** "+1, hatchet (1d6)", "+6 to hit, 1d10 damage", "bite, 1d6", "1d6 damage, +2 to hit". */
function completes(last: WrittenBlow, blow: WrittenBlow): boolean {
  const clashes = [
    last.name && blow.name,
    hasEffect(last) && (hasEffect(blow) || blow.name),
    last.bonuses.length > 0 && blow.bonuses.length > 0,
    blow.count !== undefined && (last.count !== undefined || last.name || hasEffect(last)),
  ];
  return !clashes.some(Boolean);
}

function merge(last: WrittenBlow, blow: WrittenBlow, name: string): void {
  // A bonus that stood apart is no part of a weapon's name.
  if (!blow.name || blow.bonuses.length === 0) delete last.plus;
  else last.plus = blow.plus;
  last.name = name;
  last.count ??= blow.count;
  last.noRoll ??= blow.noRoll;
  last.bonuses.push(...blow.bonuses);
  last.damages.push(...blow.damages);
  last.details = { ...blow.details, ...last.details };
  last.words = [last.words, blow.words].filter(Boolean).join(', ');
}

function inWords({ damages, name, words }: WrittenBlow): string {
  return parts([damages[0]?.text, name, words], ' ');
}

function spaced({ text }: Token): string {
  return text === '/' ? text : ` ${text} `;
}
