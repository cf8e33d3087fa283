import { InputError } from '../../base/input-error.ts';
import { hint, quote } from '../../base/names.ts';
import { counted, grouped } from '../../base/words.ts';
import type { Purpose } from '../../dice/roller.ts';

/** The dice that a step wants next. */
export interface DiceRequest {
  readonly count: number;
  readonly sides: number;
  readonly purpose: Purpose;
  readonly who: string;
}

/** Each reason to refuse a step, and what it carries. */
export interface RefusalDetails {
  invalid: { cause: string };
  unknown: { kind: string; name: string; names: readonly string[] };
  ambiguous: { name: string };
  notYourTurn: { who: string; turn: string | null };
  out: { who: string; coma: boolean };
  dazed: { who: string; stunned: boolean };
  absent: { who: string };
  wrongSpeed: { who: string; what: string; speed: number; now: number };
  nothingToWaitFor: { who: string };
  notManifested: { who: string; mode: string; unlock: number; abilities: number };
  notHeld: { who: string; ability: string };
  notInTable: { ability: string };
  notMaintained: { who: string; ability: string };
  cannotPay: { who: string; what: string; cost: number; hp: number };
  noWeapon: { who: string };
  needsTarget: { what: string };
  selfTarget: { who: string };
  selfOnly: { ability: string };
  mindless: { who: string };
  outOfRange: { who: string; mode: string; distance: number; range: number };
  notACone: { mode: string };
  unplaced: { who: string };
  inFight: { what: string };
  noFight: { what: string };
  nobodyToFight: Record<never, never>;
  alreadyChecked: { who: string };
  pastLimit: { what: string; limit: number };
  needsDice: DiceRequest;
  noSuchFace: DiceRequest & { typed: number };
  noSuchTotal: DiceRequest & { typed: number };
  diceLeftOver: { used: number; typed: number };
}

export type RefusalCode = keyof RefusalDetails;

/** Why a step cannot be taken: a code and details for programs, and a sentence for people. */
export type Refusal<Code extends RefusalCode = RefusalCode> = {
  [C in Code]: { readonly code: C; readonly details: RefusalDetails[C]; readonly message: string };
}[Code];

/** "2d6 for Ilsa's psionic damage". */
export function describeRequest({ count, sides, purpose, who }: DiceRequest): string {
  return `${count > 1 ? count : ''}d${sides} for ${who}'s ${purpose}`;
}

const sentences: { [Code in RefusalCode]: (details: RefusalDetails[Code]) => string } = {
  invalid: ({ cause }) => cause,
  unknown: ({ kind, name, names }) => `There is no ${kind} called ${quote(name)}. ${hint(name, names)}`,
  ambiguous: ({ name }) => `More than one combatant is called ${quote(name)}; give an id.`,
  notYourTurn: ({ who, turn }) => `It is ${turn ?? 'nobody'}'s turn, not ${who}'s.`,
  out: ({ who, coma }) => `${who} is ${coma ? 'in a coma' : 'down'} and cannot act.`,
  dazed: ({ who, stunned }) => `${who} is ${stunned ? 'stunned' : 'afraid'} and can only pass.`,
  absent: ({ who }) => `${who} is absent.`,
  wrongSpeed: ({ who, what, speed, now }) =>
    `${what} acts at Strike Speed ${speed}: ${who} ${speed < now ? 'must wait for it' : 'has let it go by'}.`,
  nothingToWaitFor: ({ who }) => `${who} has no later action to wait for.`,
  notManifested: ({ who, mode, unlock, abilities }) =>
    `${mode} takes ${counted(unlock, 'ability')}, and ${who} has ${abilities}.`,
  notHeld: ({ who, ability }) => `${who} has not manifested ${ability}.`,
  notInTable: ({ ability }) => `${ability} is not in the ability table in force, so it has no DC to roll against.`,
  notMaintained: ({ who, ability }) => `${who} is not maintaining ${ability}.`,
  cannotPay: ({ who, what, cost, hp }) => `${what} costs ${cost} HP, and ${who} has ${hp} and must keep 1.`,
  noWeapon: ({ who }) => `${who} has no weapon.`,
  needsTarget: ({ what }) => `${what} needs a target.`,
  selfTarget: ({ who }) => `${who} cannot be their own target.`,
  selfOnly: ({ ability }) => `${ability} works on its user alone.`,
  mindless: ({ who }) => `${who} is mindless, so no psionic attack can touch them.`,
  outOfRange: ({ who, mode, distance, range }) =>
    `${who} is ${distance} ft away, and ${mode} has a range of ${range} ft.`,
  notACone: ({ mode }) => `${mode} is not a cone, so it takes one target and no "aim" or "caught".`,
  unplaced: ({ who }) => `${who} has no position, so cannot aim at a point; name a target.`,
  inFight: ({ what }) => `${what} must wait until the fight has ended.`,
  noFight: ({ what }) => `There is no fight to ${what}.`,
  nobodyToFight: () => 'A fight needs at least one combatant who is present.',
  alreadyChecked: ({ who }) => `${who} has already made the one psionic check.`,
  pastLimit: ({ what, limit }) => `${what} would pass the limit of ${grouped(limit)}.`,
  needsDice: (request) => `Too few dice: it still needs ${describeRequest(request)}.`,
  noSuchFace: ({ typed, ...request }) => `The ${describeRequest({ ...request, count: 1 })} cannot show ${typed}.`,
  noSuchTotal: ({ typed, ...request }) => `The ${describeRequest(request)} cannot total ${typed}.`,
  diceLeftOver: ({ used, typed }) => `Too many dice: it used ${used} of the ${typed} given.`,
};

export function refusal<Code extends RefusalCode>(code: Code, details: RefusalDetails[Code]): Refusal {
  return { code, details, message: sentences[code](details) } as Refusal;
}

/** Carries a refusal out of a half-taken step, whose working state is then thrown away. */
export class Refused extends InputError {
  readonly refusal: Refusal;

  constructor(reason: Refusal) {
    super(reason.message);
    this.refusal = reason;
  }
}

export function refuse<Code extends RefusalCode>(code: Code, details: RefusalDetails[Code]): never {
  throw new Refused(refusal(code, details));
}

/** Stops the step if a check found a reason to. */
export function insist(reason: Refusal | null): void {
  if (reason) throw new Refused(reason);
}
