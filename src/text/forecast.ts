// The lab's results in words, in a few lines however many took part.

import { limits } from '../base/limits.ts';
import { listedBriefly } from '../base/words.ts';

/** "26.9/34", and then the psionic damage and the nights to recover. */
export function describeLeft(left: Readonly<Record<'hp' | 'maxHp' | 'psionicDamage' | 'nights', number>>): string[] {
  const { hp, maxHp, psionicDamage, nights } = left;
  return [`${hp.toFixed(1)}/${maxHp}`, psionicDamage.toFixed(1), describeNights(nights)];
}

export function describeNights(nights: number): string {
  return nights >= limits.nights ? `${limits.nights}+` : nights.toFixed(1);
}

interface Holder {
  readonly name: string;
  readonly unused: readonly { readonly name: string; readonly why: string }[];
}

/** A line for each reason: "Unused (not in their tactic): Cure and Hold, held by Odo." */
export function describeUnused(holders: readonly Holder[]): string[] {
  const all = holders.flatMap(({ name: holder, unused }) => unused.map((each) => ({ holder, ...each })));
  return [...new Set(all.map(({ why }) => why))].map((why) => {
    const these = all.filter((each) => each.why === why);
    return `Unused (${why}): ${few(these.map(({ name }) => name))}, held by ${few(these.map(({ holder }) => holder))}.`;
  });
}

interface Played {
  readonly name: string;
  readonly side: string;
  readonly tactic: string;
}

/** A line for each tactic: "Tactic of Ilsa and Cult: sensible." A side stands for its members if they all share it. */
export function describeTactics(all: readonly Played[]): string[] {
  const tactics = [...new Set(all.map(({ tactic }) => tactic))];
  if (tactics.length === 1) return [`Everyone's tactic: ${tactics[0]}.`];
  return tactics.map((tactic) => {
    const divided = new Set(all.flatMap((each) => (each.tactic === tactic ? [] : each.side)));
    const own = all.filter((each) => each.tactic === tactic);
    return `Tactic of ${few(own.map(({ name, side }) => (divided.has(side) ? name : side)))}: ${tactic}.`;
  });
}

const MOST_NAMES = 8;

function few(names: readonly string[]): string {
  return listedBriefly([...new Set(names)], MOST_NAMES);
}
