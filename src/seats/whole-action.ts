import type { Ruleset } from '../rules/data/ruleset.ts';
import type { State } from '../rules/state/state.ts';
import { lostTurn } from '../rules/steps/lost-turns.ts';
import type { Step } from '../rules/steps/steps.ts';
import { passesOwed } from './unseen.ts';

/**
 * The steps that make one whole action of those `asked`: each with any passes that are owed before it, and then the
 * turns that are lost. Take each before asking for the next, so that `now` gives the state that it left.
 */
export function* wholeAction(rules: Ruleset, asked: readonly Step[], now: () => State): Generator<Step> {
  for (const step of asked) yield* [...passesOwed(rules, now(), step), step];
  yield* lostTurns(rules, asked, now);
}

/** The last part alone, after steps that have been taken. */
export function* lostTurns(rules: Ruleset, taken: readonly Step[], now: () => State): Generator<Step> {
  for (let pass = lostTurn(rules, now(), taken); pass; pass = lostTurn(rules, now(), taken)) yield pass;
}
