import type { Ruleset } from '../data/ruleset.ts';
import { passTime } from '../mechanics/time.ts';
import { endUpkeep } from '../mechanics/upkeep.ts';
import type { GameEvent } from '../state/events.ts';
import { Log } from '../state/log.ts';
import { Scene } from '../state/scene.ts';
import type { State } from '../state/state.ts';
import { type Step, secondsOf } from './steps.ts';

/** The payments that a rest would take, if these abilities were dropped first. It needs no dice. */
export function upkeepAhead(
  rules: Ruleset,
  state: State,
  rest: Step<'rest'>,
  dropping: readonly Step<'drop'>[] = [],
): GameEvent<'upkeepPaid' | 'upkeepEnded'>[] {
  const scene = new Scene(rules, state);
  for (const { by, ability } of dropping)
    endUpkeep(scene, scene.find(by), 'dropped', (kept) => kept.ability === ability);
  const log = new Log(undefined);
  scene.log = log;
  passTime(scene, secondsOf(rest));
  return log.events.filter((event) => event.type === 'upkeepPaid' || event.type === 'upkeepEnded');
}
