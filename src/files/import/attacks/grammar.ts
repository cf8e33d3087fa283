// Reads attacks, in any of the ways that the old games write them:
//
//   choices = routine { ("or" | ";") routine }
//   routine = blow { ("," | "and" | "/" | "+") blow }
//   blow    = [count] { bonus | name | "x2" | damage | detail | "(" { bonus | damage | detail | words } ")" }

import { InputError } from '../../../base/input-error.ts';
import { limits } from '../../../base/limits.ts';
import { lowest } from '../../../dice/notation.ts';
import type { Remarks } from '../remarks.ts';
import { readCondition } from '../values/conditions.ts';
import { amountOf } from '../values/damage.ts';
import { NUMBER_WORDS, trimmed, unquoted } from '../values/text.ts';
import { afflictionIn } from './afflictions.ts';
import { blankBlow, type Routine, type WrittenBlow } from './blow.ts';
import { type Piece, routinesOf } from './joining.ts';
import { type Token, tokenise } from './tokens.ts';

/**
 * What a figure at the start of a blow is. In a list of `damage` it is damage. In a list of `counts`, whose damage is
 * given elsewhere, it is how many blows. In whole `attacks` it is a count, unless it is the only dice there.
 */
export type Listing = 'attacks' | 'counts' | 'damage';

const FILLER =
  /^(damage|dmg|dam|hp|hit|points?|pts?|each|ea|apiece|for|doing|dealing|does|at|melee|ranged|with|by|as|an?|one|usually)$/i;
const DAMAGE_KIND = /^(bludgeoning|piercing|slashing|cold|necrotic|radiant|force)$/i;
const QUALIFIER = /^(per|if|on|when|while|vs|versus|against|to|in|as|after|unless|only|see|every)$/i;

export function readRoutines(text: string, listing: Listing, remarks: Remarks): Routine[] {
  return routinesOf(new Parser(text, listing, remarks).pieces());
}

/** What a sentence says of one blow, read as if it stood in brackets after the name. */
export function readRemark(text: string, remarks: Remarks): WrittenBlow {
  return new Parser(text, 'attacks', remarks).remark(blankBlow(), false);
}

class Parser {
  private readonly tokens: readonly Token[];
  private readonly text: string;
  private readonly listing: Listing;
  private readonly remarks: Remarks;
  private at = 0;
  private lastWordEnd = 0;

  constructor(text: string, listing: Listing, remarks: Remarks) {
    this.text = text;
    this.tokens = tokenise(text);
    this.listing = listing;
    this.remarks = remarks;
  }

  pieces(): Piece[] {
    const pieces: Piece[] = [];
    while (this.at < this.tokens.length) {
      if (pieces.length === limits.importAttacks)
        throw new InputError(`Its list of attacks is past the limit of ${limits.importAttacks}.`);
      let joint: Token | undefined;
      // In ", or" the second one counts.
      for (; isJoint(this.peek()); this.at++) joint = joint?.kind === 'or' ? joint : this.peek();
      if (this.peek()) pieces.push({ joint, blow: this.blow() });
    }
    return pieces;
  }

  private peek(ahead: number = 0): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  private blow(): WrittenBlow {
    const blow = blankBlow();
    let lead = this.lead();
    for (let token = this.peek(); token && !isJoint(token); token = this.peek()) {
      if (blow.damages.length > 0 && blow.name && this.startsBlow()) break;
      this.at++;
      const isOpen = !blow.name && !blow.words;
      if (token.kind === 'open' && lead?.kind === 'number' && isOpen && this.listsBlows()) lead = this.leadInside(lead);
      else if (token.kind === 'open') this.remark(blow, true);
      else if (token.kind === 'quoted' && isOpen) blow.name = unquoted(token.text) ?? '';
      else if (token.kind === 'word' && isOpen) this.name(blow, token, lead !== undefined && lead.kind !== 'number');
      else if (token.kind === 'times' || token.kind === 'repeat') blow.count = figureIn(token);
      else this.part(blow, token, this.listing === 'damage');
    }
    if (lead) this.settle(blow, lead);
    return blow;
  }

  private lead(): Token | undefined {
    const token = this.peek();
    if (!token || !isAmount(token)) return undefined;
    const isRate = this.listing !== 'damage' && /^[3-9]\/2\b/.test(this.text.slice(token.start, token.start + 4));
    this.at += isRate ? 3 : 1;
    // In "3: claw, claw, bite" it is their total.
    if (token.kind === 'number' && /^ ?[:-] .{1,200}?[,/]/.test(this.text.slice(token.end, token.end + 200)))
      return undefined;
    if (!isRate) return token;
    const each = Math.floor(Number(token.text) / 2);
    return this.remarks.assume({ ...token, text: String(each) }, `${token.text}/2 attacks are ${each} a round.`);
  }

  /** Another attack with nothing to join it on, as in "claw (1d4) bite (1d8)". */
  private startsBlow(): boolean {
    const skip = this.peek()!.kind === 'number' || this.peek()!.kind === 'times' ? 1 : 0;
    const [word, next, third] = [this.peek(skip), this.peek(skip + 1), this.peek(skip + 2)];
    const isName = word?.kind === 'word' && !FILLER.test(word.text) && !QUALIFIER.test(word.text);
    return isName && next?.kind === 'open' && third?.kind === 'dice';
  }

  /** The bracket of "3 (2 claws, bite)" or "1 (club)", and not of "1 (1d6)". */
  private listsBlows(): boolean {
    const word = this.peek(this.peek()?.kind === 'number' || this.peek()?.kind === 'times' ? 1 : 0);
    return word?.kind === 'word' && (word === this.peek() || !FILLER.test(word.text));
  }

  /** The count outside the bracket is a total, unless there is only one kind of blow inside. */
  private leadInside(total: Token): Token | undefined {
    const inside = this.tokens.slice(this.at, this.at + 20);
    const close = inside.findIndex(({ kind }) => kind === 'close');
    const isList = inside.some(({ kind }, at) => at < close && kind === 'and' && inside[at + 1]!.kind !== 'dice');
    return this.lead() ?? (isList ? undefined : total);
  }

  private name(blow: WrittenBlow, first: Token, followsDice: boolean): void {
    const words = [first];
    for (; this.peek()?.kind === 'word'; this.at++) words.push(this.peek()!);
    const isAfterDamage = followsDice || blow.damages.length > 0;
    const qualifier = words.findIndex(({ text }, at) =>
      isAfterDamage ? QUALIFIER.test(text) : at === 0 && text === 'per',
    );
    for (const word of qualifier < 0 ? [] : words.splice(qualifier)) this.keep(blow, word);
    // Just before its bonus, any word may be part of a name.
    if (this.peek()?.kind !== 'bonus') {
      while (FILLER.test(words[0]?.text ?? '')) words.shift();
      while (FILLER.test(words.at(-1)?.text ?? '')) words.pop();
    }
    if (isAfterDamage && words.length === 1 && DAMAGE_KIND.test(words[0]!.text)) return;
    if (words.length > 0) blow.name = this.text.slice(words[0]!.start, words.at(-1)!.end);
  }

  /** Reads up to the closing bracket, or with none to the end. */
  remark(blow: WrittenBlow, isBracketed: boolean): WrittenBlow {
    const first = this.at;
    for (let depth = 1; this.peek(); ) {
      const token = this.tokens[this.at++]!;
      depth += token.kind === 'open' ? 1 : token.kind === 'close' ? -1 : 0;
      if (isBracketed && depth === 0) break;
      const [last, before] = [this.tokens[this.at - 3], this.tokens[this.at - 2]];
      const isListed = before?.text === '/' && isAmount(token) && last && isAmount(last) && !blow.words;
      // "1d8/19-20" is a chance of a critical hit.
      if (isListed && !/^1\d-20$/.test(token.text)) this.damage(blow, token);
      else if ((token.kind === 'times' || token.kind === 'repeat') && before?.text !== '/')
        blow.count = figureIn(token);
      // In brackets, "+2 to damage" and "+1 arrows" are no bonus to hit.
      else if (token.kind === 'bonus' && /\d$/.test(token.text) && ['word', 'remark'].includes(this.peek()?.kind ?? ''))
        this.keep(blow, token);
      else this.part(blow, token, this.at === first + 1 && this.peek()?.kind !== 'word');
    }
    const isName = /^\p{L}[\p{L} -]{0,30}$/u.test(blow.words) && !QUALIFIER.test(blow.words.split(' ')[0]!);
    if (isBracketed && !blow.name && isName && !afflictionIn(blow.words) && this.peek()?.kind !== 'word')
      [blow.name, blow.words] = [blow.words, ''];
    return blow;
  }

  private part(blow: WrittenBlow, token: Token, takesNumber: boolean): void {
    const isFirst = blow.damages.length === 0;
    const isPoints = token.kind === 'number' && /^(hp|hit|points?|pts?|damage|dmg)$/i.test(this.peek()?.text ?? '');
    if (isAmount(token) && isFirst && (token.kind !== 'number' || takesNumber || isPoints)) this.damage(blow, token);
    else if (
      token.kind === 'bonus' &&
      blow.bonuses.length === 0 &&
      ((isFirst && this.listing !== 'damage') || /[a-z]$/i.test(token.text))
    ) {
      blow.bonuses = token.text.match(/[+-] ?\d+/g)!.map((bonus) => Number(bonus.replace(' ', '')) + 0);
      if (/^\+ ?\d+$/.test(token.text)) blow.plus = blow.name ? 'after' : 'before';
    } else if (!this.detail(blow, token)) this.keep(blow, token);
  }

  private damage(blow: WrittenBlow, token: Token): void {
    const dice = amountOf(token.text, this.remarks);
    if (dice) blow.damages.push(dice);
    else this.keep(blow, token);
  }

  private detail(blow: WrittenBlow, token: Token): boolean {
    const { details } = blow;
    const { kind, text } = token;
    if (kind === 'perDay' || kind === 'charges' || kind === 'cost' || kind === 'speed' || kind === 'burst')
      details[kind] = figureIn(token);
    else if (kind === 'heal' || kind === 'psionicHeal' || kind === 'psionicDamage')
      details[kind] = amountOf(text.replace(/^heals | psionic.*/gi, ''), this.remarks)?.text;
    else if (kind === 'distance' && details.range === undefined) this.distance(blow, text);
    else if (kind === 'inflicts') details.inflicts = readCondition(text.slice('inflicts: '.length));
    else if (kind === 'cone') details.cone = true;
    else if (kind === 'noRoll') blow.noRoll = true;
    else return false;
    return true;
  }

  /** Of "80/320" the first is the usual range. Of three bands, the last is as far as it reaches. */
  private distance({ details }: WrittenBlow, text: string): void {
    const feet = text.match(/\d+/g)!.map(Number);
    const range = feet.length === 2 && text.includes('/') ? feet[0]! : feet.at(-1)!;
    if (feet.length > 1) this.remarks.assume(range, `Of the ranges ${feet.join('/')}, ${range} ft is used.`);
    if (!/^reach/i.test(text) || range > 10) details.range = range;
  }

  private keep(blow: WrittenBlow, { kind, text, start, end }: Token): void {
    if (!blow.words && (isJoint({ kind }) || kind === 'close' || (kind === 'word' && FILLER.test(text)))) return;
    const isNext = blow.words !== '' && start - this.lastWordEnd <= 2;
    blow.words += isNext ? this.text.slice(this.lastWordEnd, end) : `${blow.words && ' '}${text}`;
    this.lastWordEnd = end;
  }

  private settle(blow: WrittenBlow, lead: Token): void {
    const isNamedCount = blow.name !== '' && (blow.damages.length > 0 || this.listing === 'counts');
    const isCount =
      lead.kind === 'number'
        ? this.listing !== 'damage' || blow.damages.length > 0
        : this.listing !== 'damage' && (isNamedCount || (this.listing === 'counts' && lead.kind === 'range'));
    const dice = amountOf(lead.text, isCount ? undefined : this.remarks);
    if (!dice) this.keep(blow, lead);
    else if (!isCount) {
      blow.words = trimmed(`${blow.damages.map(({ text }) => text).join(' ')} ${blow.words}`, ' ');
      blow.damages = [dice];
    } else if (lead.kind === 'number') blow.count = Number(lead.text);
    else {
      const least = Math.max(1, lowest(dice));
      blow.count = this.remarks.assume(least, `Of ${lead.text} attacks, it makes the fewest.`);
    }
  }
}

function isJoint(token: Pick<Token, 'kind'> | undefined): boolean {
  return token?.kind === 'or' || token?.kind === 'and';
}

function isAmount({ kind }: Token): boolean {
  return kind === 'dice' || kind === 'range' || kind === 'number';
}

function figureIn({ text }: Token): number {
  const word = text.toLowerCase().split(/\W/, 1)[0]!;
  return Number(
    /\d+/.exec(text)?.[0] ?? Math.max(NUMBER_WORDS.indexOf(word), ['once', 'twice', 'thrice'].indexOf(word)) + 1,
  );
}
