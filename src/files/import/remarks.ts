import { counted, listed, possessive } from '../../base/words.ts';
import type { AcQuestion, Remark } from './imported.ts';

/** What was assumed and ignored in one line or row. */
export class Remarks {
  assumed: string[] = [];
  ignored: string[] = [];
  unapplied: string[] = [];

  /** Returns `value`, having said why it was chosen. */
  assume<T>(value: T, why: string): T {
    this.assumed.push(why);
    return value;
  }

  ignore(what: string): void {
    this.ignored.push(what);
  }

  /** Something that bears on a fight, and that the GM will have to rule on. */
  leave(what: string): void {
    this.unapplied.push(what);
  }

  forget(): void {
    this.unapplied = [];
    this.assumed = [];
    this.ignored = [];
  }
}

const PLACES_SHOWN = 8;

/** Remarks that say the same thing as one, with a place such as "lines 1, 2 and 5". */
export function digest(remarks: readonly Remark[]): Remark[] {
  const placesOf = new Map<string, string[]>();
  for (const { place, text } of remarks) {
    const places = placesOf.get(text);
    if (!places) placesOf.set(text, [place]);
    else if (places.at(-1) !== place) places.push(place);
  }
  return [...placesOf].map(([text, places]) => ({ place: joined(places), text }));
}

function joined(places: readonly string[]): string {
  if (places.length === 1) return places[0]!;
  const shown = places.slice(0, PLACES_SHOWN);
  const others = places.length > PLACES_SHOWN ? [counted(places.length - PLACES_SHOWN, 'other')] : [];
  if (!shown.every((place) => /^lines? \d/.test(place))) return listed([...shown, ...others]);
  return `lines ${listed([...shown.map((place) => place.replace(/^lines? /, '')), ...others])}`;
}

export function describeRemark({ place, text }: Remark): string {
  return place ? `${place}: ${text}` : text;
}

export function describeQuestion({ name, gives }: AcQuestion): string {
  return `${possessive(name)} AC of ${gives.ascending} may be ascending, or descending and so ${gives.descending} here.`;
}
