// What a finding might turn on. Each headline is measured as usual, and again with each assumption changed in turn.

import { overlay, type Ruleset, rulesetOf } from '../../rules/data/ruleset.ts';
import { withMarkedModes } from '../../text/modes.ts';
import { MIND } from './builds.ts';
import { mapTicking, type Tick } from './progress.ts';

export const assumptions = ['distance', 'foeMind', 'level', 'roundSeconds', 'freeMove'] as const;
export type Assumption = (typeof assumptions)[number];
export type Premise = Readonly<Record<Assumption, number>>;

export const LEVELS: readonly number[] = [3, 6, 9, 12];
export const USUAL_LEVEL = 9;
/** Already at blows, a round to close, and two rounds. */
const DISTANCES = [5, 20, 150];
const ORDINARY_MIND = 10;

/** A result with one assumption changed. */
export interface Variant<Result> {
  readonly assumption: Assumption;
  readonly value: number;
  readonly result: Result;
}

export interface Tried<Result> {
  readonly premise: Premise;
  readonly usual: Result;
  readonly variants: readonly Variant<Result>[];
}

export function usualPremise({ unplacedDistance, roundSeconds, freeMove }: Ruleset): Premise {
  return { distance: unplacedDistance, foeMind: MIND, level: USUAL_LEVEL, roundSeconds, freeMove };
}

export function rulesUnder({ house }: Ruleset, { distance, roundSeconds, freeMove }: Premise): Ruleset {
  return withMarkedModes(rulesetOf(overlay(house, { unplacedDistance: distance, roundSeconds, freeMove })));
}

export function across<Result>(
  rules: Ruleset,
  tick: Tick,
  measure: (rules: Ruleset, premise: Premise) => Result,
  [level, ...levels]: readonly number[] = [USUAL_LEVEL, ...LEVELS],
): Tried<Result> {
  const premise = { ...usualPremise(rules), level: level! };
  const values: Record<Assumption, readonly number[]> = {
    distance: DISTANCES,
    foeMind: [ORDINARY_MIND],
    level: [...new Set(levels)],
    roundSeconds: [6, 60],
    // Enough to close and strike in the first round.
    freeMove: [premise.freeMove > 0 ? 0 : Math.max(30, premise.distance)],
  };
  const changes = assumptions.flatMap((assumption) =>
    values[assumption].filter((value) => value !== premise[assumption]).map((value) => ({ assumption, value })),
  );
  const premises = [premise, ...changes.map(({ assumption, value }) => ({ ...premise, [assumption]: value }))];
  const [usual, ...results] = mapTicking(premises, tick, (each) => measure(rulesUnder(rules, each), each));
  return { premise, usual: usual!, variants: changes.map((change, index) => ({ ...change, result: results[index]! })) };
}

/** The usual result first. */
export function resultsOf<Result>({ usual, variants }: Tried<Result>): Result[] {
  return [usual, ...variants.map(({ result }) => result)];
}
