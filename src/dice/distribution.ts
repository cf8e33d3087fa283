import type { Dice } from './notation.ts';

/** Exact chances of whole numbers: `chances[i]` is the chance of `least + i`. */
export interface Distribution {
  readonly least: number;
  readonly chances: readonly number[];
}

export function certain(value: number): Distribution {
  return { least: value, chances: [1] };
}

/** A study asks about the same dice hundreds of times, and large dice are slow to work out. */
const known = new WeakMap<Dice, Distribution>();

export function distributionOf(dice: Dice): Distribution {
  const before = known.get(dice);
  if (before) return before;
  let total = certain(dice.plus);
  for (const { count, sides } of dice.handfuls) {
    for (let rolled = 0; rolled < count; rolled++) total = withDie(total, sides);
  }
  known.set(dice, total);
  return total;
}

/** A sum of dice is symmetrical, so only its rising half is worked out. There a running total stays accurate. */
function withDie({ least, chances: before }: Distribution, sides: number): Distribution {
  const chances = new Array<number>(before.length + sides - 1).fill(0);
  let running = 0;
  for (let low = 0, high = chances.length - 1; low <= high; low++, high--) {
    running += (before[low] ?? 0) - (before[low - sides] ?? 0);
    chances[low] = running / sides;
    chances[high] = running / sides;
  }
  return { least: least + 1, chances };
}

/** The sum of two independent amounts. */
export function sumOf(a: Distribution, b: Distribution): Distribution {
  const chances = new Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  // Damage that has been multiplied is mostly gaps.
  const places = Int32Array.from(b.chances.keys()).filter((place) => b.chances[place]! > 0);
  const weights = Float64Array.from(places, (place) => b.chances[place]!);
  for (let i = 0; i < a.chances.length; i++) {
    const first = a.chances[i]!;
    if (first > 0) for (let j = 0; j < places.length; j++) chances[i + places[j]!]! += first * weights[j]!;
  }
  return { least: a.least + b.least, chances };
}

/** The amount after `change`, which must never turn a larger value into a smaller one. */
export function mapped(from: Distribution, change: (value: number) => number): Distribution {
  const least = change(from.least);
  const chances = new Array<number>(change(from.least + from.chances.length - 1) - least + 1).fill(0);
  from.chances.forEach((chance, index) => {
    chances[change(from.least + index) - least]! += chance;
  });
  return { least, chances };
}

/** The values that can come up, each with its chance. */
export function possibilities({ least, chances }: Distribution): { value: number; chance: number }[] {
  return chances.map((chance, index) => ({ value: least + index, chance })).filter(({ chance }) => chance > 0);
}

/** The mean of the amount, or of `worth` of it. */
export function mean({ least, chances }: Distribution, worth: (value: number) => number = (value) => value): number {
  return chances.reduce((sum, chance, index) => sum + chance * worth(least + index), 0);
}

/** The chance of any value at all, which is less than 1 for a part of a distribution. */
export function totalChance(of: Distribution): number {
  return mean(of, () => 1);
}

/** The part that comes about with this further chance. */
export function scaled({ least, chances }: Distribution, chance: number): Distribution {
  return { least, chances: chances.map((each) => each * chance) };
}

/** The part up to and including `most`, and the part above it. Either may be empty. */
export function splitAt({ least, chances }: Distribution, most: number): [Distribution, Distribution] {
  const below = Math.max(0, Math.min(chances.length, most - least + 1));
  return [
    { least, chances: chances.slice(0, below) },
    { least: least + below, chances: chances.slice(below) },
  ];
}

/** Parts of a distribution, put together. There must be at least one. */
export function joined(parts: readonly Distribution[]): Distribution {
  const least = Math.min(...parts.map((part) => part.least));
  const end = Math.max(...parts.map((part) => part.least + part.chances.length));
  const chances = new Array<number>(end - least).fill(0);
  for (const part of parts) {
    for (let i = 0; i < part.chances.length; i++) chances[part.least - least + i]! += part.chances[i]!;
  }
  return { least, chances };
}

/** The chance that a d20 shows a face that passes. */
export function chanceOnD20(passes: (face: number) => boolean): number {
  let faces = 0;
  for (let face = 1; face <= 20; face++) if (passes(face)) faces++;
  return faces / 20;
}

/** The first index by which the weights add up to `needed`, or -1 if they never do. */
export function indexReaching(weights: readonly number[], needed: number): number {
  let sum = 0;
  return weights.findIndex((weight) => {
    sum += weight;
    return sum >= needed;
  });
}
