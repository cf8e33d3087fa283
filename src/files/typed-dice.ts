import { InputError } from '../base/input-error.ts';
import { quote } from '../base/names.ts';
import type { TypedDie } from '../rules/state/log.ts';
import type { DiceRequest } from '../rules/state/refusal.ts';

/** The numbers in "3 5", "3, 5" or "3+5". */
export function readFaces(text: string): number[] {
  const words = text.split(/[\s,;+]+/).filter(Boolean);
  const stray = words.find((word) => !/^\d{1,6}$/.test(word));
  if (stray !== undefined) throw new InputError(`${quote(stray)} is not a number that a die can show.`);
  return words.map(Number);
}

/** What someone typed in answer to a request for dice: every face, or else their total. */
export function readTypedDice(text: string, { count }: DiceRequest): TypedDie[] {
  const faces = readFaces(text);
  if (faces.length === count) return faces;
  if (faces.length === 1) return [{ total: faces[0]! }];
  throw new InputError(count === 1 ? 'Type the one face.' : `Type all ${count} faces, or their total.`);
}
