import { InputError } from '../../base/input-error.ts';
import { hint, quote } from '../../base/names.ts';
import { counted, grouped, midSentence, possessive } from '../../base/words.ts';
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
  gone: Record<never, never>;
  nameTaken: { name: string };
  notYourTurn: { who: string; turn: string | null };
  out: { who: string; coma: boolean };
  dazed: { who: string; condition: string };
  absent: { who: string };
  wrongSpeed: { who: string; what: string; speed: number; now: number };
  nothingToWaitFor: { who: string };
  notManifested: { who: string; mode: string; unlock: number; abilities: number };
  notHeld: { who: string; ability: string };
  notInTable: { ability: string };
  notMaintained: { who: string; ability: string };
  cannotPay: { who: string; what: string; cost: number; hp: number };
  noUsesLeft: { who: string; what: string; comesBack: boolean };
  noWeapon: { who: string };
  needsTarget: { what: string };
  selfTarget: { who: string };
  selfOnly: { ability: string };
  othersOnly: { ability: string };
  alreadyReceived: { who: string; ability: string };
  levelTooHigh: { who: string; ability: string };
  mindless: { who: string };
  blowsAndTargets: { what: string; blows: number; targets: number };
  notUnder: { who: string; condition: string; conditions: readonly string[] };
  outOfRange: { who: string; mode: string; distance: number; range: number };
  notACone: { mode: string };
  unplaced: { who: string; what: string };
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
  return `${count > 1 ? count : ''}d${sides} for ${possessive(who)} ${purpose}`;
}

const sentences: { [Code in RefusalCode]: (details: RefusalDetails[Code]) => string } = {
  invalid: ({ cause }) => cause,
  unknown: ({ kind, name, names }) => `There is no ${kind} called ${quote(name)}. ${hint(name, names)}`,
  ambiguous: ({ name }) => `More than one combatant is called ${quote(name)}. Rename one, or give an id.`,
  gone: () => 'That combatant is no longer on the table.',
  nameTaken: ({ name }) => `Someone else is called ${quote(name)}.`,
  notYourTurn: ({ who, turn }) => `It is ${possessive(turn ?? 'nobody')} turn, not ${possessive(who)}.`,
  out: ({ who, coma }) => `${who} is ${coma ? 'in a coma' : 'down'} and cannot act.`,
  dazed: ({ who, condition }) => `${who} is ${midSentence(condition)} and can only pass.`,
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
  noUsesLeft: ({ who, what, comesBack }) => `${who} has no use of ${what} left${comesBack ? ' before sleeping' : ''}.`,
  noWeapon: ({ who }) => `${who} has no weapon.`,
  needsTarget: ({ what }) => `${what} needs a target.`,
  selfTarget: ({ who }) => `${who} cannot be their own target.`,
  selfOnly: ({ ability }) => `${ability} works on its user alone.`,
  othersOnly: ({ ability }) => `${ability} does not work on its own user.`,
  alreadyReceived: ({ who, ability }) =>
    `${ability} has worked on ${who} once, and cannot again until they have slept.`,
  levelTooHigh: ({ who, ability }) => `${ability} works on those of its user's level or lower, and ${who} is higher.`,
  mindless: ({ who }) => `${who} is mindless, so no psionic attack can touch them.`,
  blowsAndTargets: ({ what, blows, targets }) =>
    `${what} has ${counted(blows, 'blow')}, so it takes one target${blows > 1 ? ` or ${blows}` : ''}, not ${targets}.`,
  notUnder: ({ who, condition, conditions }) =>
    `${who} is under no condition called ${quote(condition)}. ${hint(condition, conditions)}`,
  outOfRange: ({ who, mode, distance, range }) =>
    `${who} is ${distance} ft away, and ${mode} has a range of ${range} ft.`,
  notACone: ({ mode }) => `${mode} is not a cone or a burst, so it takes a target and no "aim" or "caught".`,
  unplaced: ({ who, what }) => `${who} has no position, which ${what} needs. Put them on the map first.`,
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
