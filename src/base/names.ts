import { distance } from 'fastest-levenshtein';
import { limits } from './limits.ts';
import { remembered } from './remembered.ts';

/** A name with the differences that people do not mean taken out: case, spaces, dashes, underscores, a full stop. */
export const fold: (name: string) => string = remembered((name) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+|\.$/g, ''),
);

/** The item with exactly this name, or else the first that differs only by `fold`. */
export function findNamed<T extends { readonly name: string }>(items: readonly T[], name: string): T | undefined {
  const exact = items.find((item) => item.name === name);
  if (exact) return exact;
  const folded = fold(name);
  return items.find((item) => fold(item.name) === folded);
}

/** The valid name that `typed` most likely meant, if any is close. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const folded = fold(typed.slice(0, 200));
  let best: string | undefined;
  let least = Math.max(1, Math.ceil(folded.length / 3)) + 1;
  for (const name of names) {
    const edits = distance(folded, fold(name));
    if (edits < least) [best, least] = [name, edits];
  }
  const scrambled = (name: string): string => [...name].sort().join('');
  return (
    best ??
    names.find((name) => scrambled(fold(name)) === scrambled(folded)) ??
    (folded.length > 2 ? names.find((name) => fold(name).includes(folded)) : undefined)
  );
}

/** The name that `typed` is a mere slip of the fingers away from, if there is one. "Bolt 2" is no slip for "Bolt 1". */
export function slipFor(typed: string, names: readonly string[]): string | undefined {
  const folded = fold(typed);
  const digits = (name: string): string => name.replace(/\D/g, '');
  const edits = folded.length > 6 ? 2 : 1;
  return names.find((name) => digits(name) === digits(typed) && distance(folded, fold(name)) <= edits);
}

/** "Cultist 3" or "Cultist (3)". A long kind is cut, at the same place for any number, to keep within the limit. */
export function numberedName(kind: string, number: number | `(${number})`): string {
  return `${kind.slice(0, limits.nameLength - 10).trimEnd()} ${number}`;
}

/** `name` if it is free, or else with the lowest number after it that makes it so. */
export function freeName(name: string, taken: (name: string) => boolean): string {
  const stem = name.replace(/ \d+$/, '');
  let free = name;
  for (let number = 2; taken(free); number++) free = numberedName(stem, number);
  return free;
}

/** "Cultist 3" is the third of the kind "Cultist", and so is "Cultist (3)". */
export function kindOf(name: string): { kind: string; number: number | null } {
  const [, kind, bare, bracketed] = /^(.+) (?:(\d{1,6})|\((\d{1,6})\))$/.exec(name) ?? [];
  return kind === undefined ? { kind: name, number: null } : { kind, number: Number(bare ?? bracketed) };
}

/** What to say after an unknown name: the nearest valid one, or else the choices. */
export function hint(typed: string, names: readonly string[]): string {
  const meant = nearest(typed, names);
  if (meant !== undefined) return `Did you mean ${quote(meant)}?`;
  if (names.length === 0) return 'There are none.';
  return `The choices are ${names.slice(0, 24).join(', ')}${names.length > 24 ? ' and more' : ''}.`;
}

/** A user's text in a message: quoted, on one line, and cut short. */
export function quote(text: string): string {
  return printable(JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text));
}

/** The same, without the quotation marks, for text that the message sets off in some other way. */
export function cite(text: string): string {
  return quote(text).slice(1, -1);
}

/** With each control character but the line feed spelt out, so that it cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
