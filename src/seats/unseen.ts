import { isCharacter } from '../files/campaign/campaign.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import type { GameEvent } from '../rules/state/events.ts';
import { Scene } from '../rules/state/scene.ts';
import type { Combatant, State } from '../rules/state/state.ts';
import { lostTurn } from '../rules/steps/lost-turns.ts';
import type { Step } from '../rules/steps/steps.ts';
import { takeStep } from '../rules/steps/take-step.ts';
import { inSight } from './acquaintance.ts';

export function isHiddenTurn({ combatants, fight }: State): boolean {
  return combatants.some((each) => each.id === fight?.turn && !inSight(each));
}

/**
 * The game as it would stand if the hidden and the absent had left it. No aura of theirs counts, and while one of them
 * has the turn, it is already with whoever the players expect next. `ahead` is what happens on the way there.
 */
export function withoutUnseen(rules: Ruleset, state: State): { state: State; ahead: GameEvent[] } {
  const unseen = state.combatants.flatMap((each) => (inSight(each) ? [] : each.id));
  if (unseen.length === 0) return { state, ahead: [] };
  const scene = sceneWithoutDice(rules, state);
  const leaving: Step = { do: 'remove', target: unseen };
  const ahead = [...takeStep(scene, leaving).events];
  const lost = (): Step | null => (isHiddenTurn(state) ? lostTurn(rules, scene.save(), [leaving]) : null);
  for (let pass = lost(); pass; pass = lost()) ahead.push(...takeStep(scene, pass).events);
  return { state: scene.save(), ahead };
}

/**
 * The passes to make before `step`, if it ends the fight when the players have been shown the next round begin. The
 * party's upkeep has been counted for that round, and to hand it back would tell them why.
 */
export function passesOwed(rules: Ruleset, state: State, step: Step): Step<'pass'>[] {
  const maintains = (each: Combatant): boolean => isCharacter(each) && each.maintaining.length > 0;
  if (step.do !== 'end' || !state.combatants.some(maintains)) return [];
  if (!withoutUnseen(rules, state).ahead.some(({ type }) => type === 'round')) return [];
  const scene = sceneWithoutDice(rules, state);
  const passes: Step<'pass'>[] = [];
  while (scene.turn && scene.round === state.fight!.round) {
    passes.push({ do: 'pass', by: scene.turn.sheet.id });
    takeStep(scene, passes.at(-1)!);
  }
  return passes;
}

/** The next round may open early, and its initiative is not ours to roll. */
function sceneWithoutDice(rules: Ruleset, state: State): Scene {
  return new Scene(rules.initiativeRoll === 'once' ? rules : { ...rules, initiativeRoll: 'once' }, state);
}
