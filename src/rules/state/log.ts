import type { Dice } from '../../dice/notation.ts';
import type { Purpose, Roller } from '../../dice/roller.ts';
import type { Mode } from '../data/ruleset.ts';
import type { Actor } from './actor.ts';
import type { GameEvent, Roll, Who } from './events.ts';
import { type DiceRequest, refuse } from './refusal.ts';

/** What was rolled at the table: the face of one die, or the total of a handful such as 3d6. */
export type TypedDie = number | { readonly total: number };

/**
 * The record of one step: its events, and its dice. It is the step's roller too, so that typed dice are used
 * first and every face is seen. A simulation has no log.
 */
export class Log implements Roller {
  readonly events: GameEvent[] = [];
  /** Every die that was used, in a form that replays the step. */
  readonly dice: TypedDie[] = [];
  private readonly handfuls: (readonly number[])[] = [];
  private readonly typed: readonly TypedDie[];
  private readonly roller: Roller | undefined;
  private readonly rollsTheRest: boolean;

  constructor(roller: Roller | undefined, typed: readonly TypedDie[] = [], rollsTheRest: boolean = true) {
    this.roller = roller;
    this.typed = typed;
    this.rollsTheRest = rollsTheRest;
  }

  add(event: GameEvent): void {
    this.events.push(event);
  }

  roll(count: number, sides: number, purpose: Purpose, who: string): number {
    const next = this.typed[this.dice.length];
    if (typeof next === 'object') {
      if (next.total < count || next.total > count * sides)
        refuse('noSuchTotal', { count, sides, purpose, who, typed: next.total });
      this.dice.push(next);
      this.handfuls.push([]);
      return next.total;
    }
    const faces = Array.from({ length: count }, (_, done) => this.face({ count: count - done, sides, purpose, who }));
    this.handfuls.push(faces);
    return faces.reduce((sum, face) => sum + face, 0);
  }

  private face(request: DiceRequest): number {
    const { sides, purpose, who } = request;
    // Initiative is no part of the step that calls for it, so its dice may be left untyped.
    const roller = this.rollsTheRest || purpose === 'initiative' ? this.roller : undefined;
    const face = this.typed[this.dice.length] ?? roller?.roll(1, sides, purpose, who) ?? refuse('needsDice', request);
    if (typeof face === 'object') refuse('invalid', { cause: 'Give all the faces of one roll, or its total alone.' });
    if (face < 1 || face > sides) refuse('noSuchFace', { ...request, typed: face });
    this.dice.push(face);
    return face;
  }

  /** The roll of `dice` that has just been made. */
  lastRoll(dice: Dice, total: number): Roll {
    const handfuls = this.handfuls.slice(this.handfuls.length - dice.handfuls.length);
    return { dice: dice.text, faces: handfuls.some((faces) => faces.length === 0) ? [] : handfuls.flat(), total };
  }

  /** Refuses the step if it left typed dice unused. */
  close(): void {
    if (this.dice.length < this.typed.length)
      refuse('diceLeftOver', { used: this.dice.length, typed: this.typed.length });
  }
}

export function who({ sheet }: Actor): Who {
  return { id: sheet.id, name: sheet.name };
}

/** A mode as an event gives it. */
export function modeIn({ name, origin }: Mode): { mode: string; house?: true } {
  return origin === 'added' ? { mode: name, house: true } : { mode: name };
}
