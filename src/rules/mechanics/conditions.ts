import { rollDice } from '../../dice/roller.ts';
import type { ConditionEnd } from '../data/action.ts';
import type { ConditionPlan } from '../data/plan.ts';
import { type Actor, type Dose, UNTIL_CLEARED } from '../state/actor.ts';
import type { ConditionEnding } from '../state/events.ts';
import { who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { endUpkeep } from './upkeep.ts';

/** A second dose of one condition replaces the first only if it would last longer. */
export function withDose(doses: readonly Dose[], dose: Dose): readonly Dose[] {
  if (doses.length === 0) return [dose];
  const place = doses.findIndex(({ condition }) => condition.key === dose.condition.key);
  if (place < 0) return [...doses, dose];
  return dose.rounds > doses[place]!.rounds ? doses.with(place, dose) : doses;
}

/** `ownDoing` is for a condition that its bearer's own action brings. */
export function newDose({ round }: Scene, condition: ConditionPlan, rounds: number, ownDoing: boolean): Dose {
  return { condition, rounds, fresh: ownDoing && round > 0 };
}

export function inflict(scene: Scene, target: Actor, condition: ConditionPlan, ownDoing: boolean): void {
  const dice = condition.rounds;
  const rounds = dice === null ? UNTIL_CLEARED : rollDice(scene.dice, dice, condition.purpose, target.name);
  if (rounds > 0) target.bear(withDose(target.conditions, newDose(scene, condition, rounds, ownDoing)));
  if (scene.log !== null) logInflicted(scene, target, condition, rounds);
}

function logInflicted(
  { log }: Scene,
  target: Actor,
  { key, name, rounds: dice, losesTurns }: ConditionPlan,
  rolled: number,
): void {
  const rounds = target.conditions.find(({ condition }) => condition.key === key)?.rounds ?? 0;
  log?.add({
    type: 'inflicted',
    who: who(target),
    condition: name,
    rounds: rounds === UNTIL_CLEARED ? null : rounds,
    losesTurns,
    roll: dice?.handfuls.length ? log.lastRoll(dice, rolled) : null,
  });
}

/** No condition is ended by the very action that brought it. */
export function endsWith({ condition, fresh }: Dose, happening: ConditionEnd): boolean {
  return condition.endsWith === happening && !fresh;
}

export function endConditionsWith(scene: Scene, actor: Actor, happening: ConditionEnd): void {
  const { conditions } = actor;
  for (let i = 0; i < conditions.length; i++) {
    const dose = conditions[i]!;
    if (endsWith(dose, happening)) endCondition(scene, actor, dose, happening);
  }
}

export function endCondition(scene: Scene, actor: Actor, dose: Dose, cause: ConditionEnding): void {
  const { conditions, upkeeps } = actor;
  actor.bear(conditions.length === 1 ? [] : conditions.filter((each) => each !== dose));
  scene.log?.add({ type: 'conditionEnded', who: who(actor), condition: dose.condition.name, cause });
  if (upkeeps.length > 0) endUpkeep(scene, actor, 'broken', ({ meanwhile }) => meanwhile === dose.condition);
}

export function countDown(scene: Scene, actor: Actor, rounds: number): void {
  const { conditions } = actor;
  for (let i = 0; i < conditions.length; i++) {
    const dose = conditions[i]!;
    if (dose.fresh || dose.rounds === UNTIL_CLEARED) continue;
    dose.rounds -= rounds;
    if (dose.rounds <= 0) endCondition(scene, actor, dose, 'time');
  }
}

/** Of the conditions that cost them their turns, the one that will last longest. */
export function heldBy({ conditions, turnsToLose }: Actor): Dose | undefined {
  return conditions.find(({ condition, rounds }) => condition.losesTurns && rounds === turnsToLose);
}
