import type { Targeting } from '../../rules/state/state.ts';

/** A fixed way to attack, with one attack first for whoever has it. */
export interface Drill {
  /** Null for weapons alone. */
  readonly first: string | null;
  /** Whether the rest follow it, from the most harmful down and areas apart. They do for anyone with no weapon. */
  readonly thenTheRest: boolean;
  readonly target: Targeting;
}

/** The weights behind the default tactic's choices. `npm run bench -- tactics` measures them. */
export interface Style {
  /** How results name it: a phrase for each leaning. */
  readonly phrases: readonly string[];
  /** The seats of foes to go for first. */
  readonly quarry: readonly number[];
  /** If set, it takes the place of all the weights but `guard`. */
  readonly drill: Drill | null;
  /** How much of a blow's worth lies in the chance to fell, and not in the damage. */
  readonly finish: number;
  /** How far a foe is judged by their own threat, and not as one like any other. */
  readonly threat: number;
  /** With several other sides, how far a foe counts for more by being on the strongest. */
  readonly level: number;
  /** The worth of a turn that a foe loses. */
  readonly hinder: number;
  /** How far a foe who is held counts as out of the fight. */
  readonly held: number;
  /** How much the margin that a move costs counts against it. */
  readonly thrift: number;
  /** How far margin that should outlast the fight counts as free to spend. */
  readonly spare: number;
  /** How much more it matters to catch a friend in an area than a foe. */
  readonly friend: number;
  /** The worth of healing and of blessings. */
  readonly aid: number;
  /** The worth of the damage that a paid defense should stop. */
  readonly guard: number;
  /** How much each advance that a target needs counts against it. */
  readonly stride: number;
}

const usual: Style = {
  phrases: [],
  quarry: [],
  drill: null,
  finish: 0.15,
  threat: 0.9,
  level: 1,
  hinder: 0.8,
  held: 0.8,
  thrift: 1,
  spare: 0.3,
  friend: 8,
  aid: 0.8,
  guard: 1,
  stride: 1,
};

/** A way to depart from a style. It is plain data. */
export type Leaning = Partial<Omit<Style, 'phrases'>> & {
  readonly phrase: string;
  /** The weight without which it is not worth trying, if the others are not enough. */
  readonly needs?: keyof Style;
};

/** No one set of weights suits every fight, so short trial runs may take up one or two of these. */
export const leanings: readonly Leaning[] = [
  { phrase: 'picking off the weak', threat: 0, finish: 0.5, held: 0 },
  { phrase: 'standing its ground', stride: 20 },
  { phrase: 'sparing its HP', thrift: 5, guard: 0.3 },
  { phrase: 'spending freely', thrift: 0.1 },
  { phrase: 'at some risk to its own', friend: 2 },
  { phrase: 'even through its own ranks', needs: 'friend', friend: 0.6, thrift: 0.3 },
  { phrase: 'holding foes down', hinder: 3 },
  // Each half of this can gain too little alone to be taken up.
  { phrase: 'holding down whoever is easiest', needs: 'hinder', hinder: 3, threat: 0, finish: 0.5, held: 0 },
  { phrase: 'all out for damage', hinder: 0, aid: 0, held: 0, guard: 0 },
  { phrase: 'keeping the sides level', level: 6 },
  { phrase: 'finishing a side off', level: -2 },
  { phrase: 'on its guard', guard: 5 },
];

export function styleOf(taken: readonly Leaning[]): Style {
  // A spread would give styles several shapes, and each new one would send every turn's code back to be compiled.
  const style: Style = Object.assign(Object.create(Object.prototype), usual, {
    phrases: taken.map(({ phrase }) => phrase),
  });
  for (const { phrase: _phrase, needs: _needs, ...weights } of taken) Object.assign(style, weights);
  return style;
}

export const balanced: Style = styleOf([]);
