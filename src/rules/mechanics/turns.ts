import { type Actor, DONE, NO_DOSES, UNTIL_CLEARED } from '../state/actor.ts';
import { who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { TurnOrder } from '../state/turn-order.ts';
import { countDown, endConditionsWith, heldBy } from './conditions.ts';
import { lapseDefense } from './defense.ts';
import { checkFall, heal, healingLimit, wound } from './harm.ts';
import { rollInitiative } from './initiative.ts';
import { passTime } from './time.ts';

/** Starts round 1. Without `sides`, their order is rolled. */
export function startFight(scene: Scene, sides?: readonly string[]): void {
  scene.order = new TurnOrder(scene.everyone, sides);
  openFight(scene, sides === undefined);
}

/** Starts round 1 with the turn order that the scene already has. */
export function openFight(scene: Scene, rollsInitiative: boolean): void {
  scene.round = 0;
  startRound(scene, rollsInitiative);
  nextTurn(scene);
}

export function endFight(scene: Scene): void {
  scene.log?.add({ type: 'fightEnded', rounds: scene.round });
  scene.round = 0;
  scene.turn = null;
  for (const actor of scene.everyone) {
    endConditionsWith(scene, actor, 'fight');
    lapseDefense(scene, actor);
  }
}

/** The one side with anyone present still standing, or null if there are several or none. */
export function winningSide({ present }: Scene): string | null {
  const standing = new Set(present.filter(({ out }) => !out).map(({ sheet }) => sheet.side));
  const opposed = present.some(({ sheet }) => !standing.has(sheet.side));
  return standing.size === 1 && opposed ? [...standing][0]! : null;
}

/** Follows any action. Outside a fight there is no turn to spend. */
export function spendTurn(scene: Scene, actor: Actor): void {
  if (scene.round === 0) return;
  if (actor.conditions !== NO_DOSES) wearConditions(scene, actor);
  actor.speed = DONE;
  scene.begun = true;
  nextTurn(scene);
}

function wearConditions(scene: Scene, actor: Actor): void {
  const { conditions } = actor;
  if (!actor.out) {
    const amount = eachRoundOf(actor);
    if (amount !== 0) takeEachRound(scene, actor, amount);
    countDown(scene, actor, 1);
  }
  for (let i = 0; i < conditions.length; i++) conditions[i]!.fresh = false;
}

/** The HP that conditions give or take as their bearer's turn ends. Healing that would change nothing is 0. */
export function eachRoundOf(actor: Actor): number {
  const { conditions } = actor;
  let amount = 0;
  for (let i = 0; i < conditions.length; i++) if (!conditions[i]!.fresh) amount += conditions[i]!.condition.eachRound;
  return amount > 0 && actor.hp >= healingLimit(actor) ? 0 : amount;
}

function takeEachRound(scene: Scene, actor: Actor, amount: number): void {
  scene.log?.add({
    type: 'eachRound',
    who: who(actor),
    conditions: actor.conditions.flatMap(({ condition, fresh }) =>
      condition.eachRound && !fresh ? condition.name : [],
    ),
    amount,
  });
  if (amount > 0) heal(scene, actor, amount);
  else wound(scene, actor, -amount, null);
  checkFall(scene, actor);
}

export function pass({ log }: Scene, actor: Actor): void {
  if (log === null) return;
  const held = heldBy(actor);
  const turns = held && held.rounds !== UNTIL_CLEARED ? held.rounds - 1 : null;
  log.add({ type: 'passed', who: who(actor), condition: held?.condition.name ?? null, turns });
}

export function canWait({ speed, speeds }: Actor): boolean {
  return speed > speeds[speeds.length - 1]!;
}

export function wait(scene: Scene, actor: Actor): void {
  actor.waits++;
  scene.begun = true;
  scene.log?.add({ type: 'waited', who: who(actor), speed: actor.speed });
  nextTurn(scene);
}

/** Moves the fight on if the one acting has fallen or left, or if someone can act where nobody could. */
export function keepFightMoving(scene: Scene): void {
  if (scene.round === 0 || (scene.turn && !scene.turn.out)) return;
  scene.cursor = 0;
  nextTurn(scene);
}

/**
 * Follows a change to who is in the order, or where. Until someone has acted, the round starts again from the top.
 * After that, a newcomer has only those of their places that are still to come.
 */
export function settleOrder(scene: Scene, newcomers: readonly Actor[] = []): void {
  const { round, turn, order } = scene;
  if (round === 0) return;
  if (!scene.begun) {
    if (order.slots.find(({ actor }) => !actor.out)?.actor === turn && turn?.waits === 0) return;
    readyEveryone(scene);
    nextTurn(scene);
  } else if (turn && newcomers.length > 0) {
    const arriving = new Set(newcomers);
    for (const { actor, speed, next } of order.slots) {
      if (actor === turn && speed === turn.speed) return;
      if (arriving.has(actor) && actor.speed === speed) actor.speed = next;
    }
  }
}

function nextTurn(scene: Scene): void {
  const { slots } = scene.order;
  while (scene.cursor < slots.length || nextRound(scene)) {
    const slot = slots[scene.cursor++]!;
    const { actor } = slot;
    if (actor.speed !== slot.speed) continue;
    if (actor.out === true) {
      actor.speed = slot.next;
      continue;
    }
    scene.turn = actor;
    if (scene.paysEachRound && actor.speed === actor.firstSpeed) lapseDefense(scene, actor);
    return;
  }
  scene.turn = null;
}

/** With everyone out, the round stays where it is. */
function nextRound(scene: Scene): boolean {
  if ((scene.turn === null || scene.turn.out) && everyoneIsOut(scene)) return false;
  passTime(scene, scene.rules.roundSeconds);
  startRound(scene, scene.rollsEachRound);
  return true;
}

function everyoneIsOut(scene: Scene): boolean {
  return scene.present.every((actor) => actor.out);
}

function startRound(scene: Scene, rollsInitiative: boolean): void {
  readyEveryone(scene);
  scene.begun = false;
  scene.round++;
  scene.log?.add({ type: 'round', round: scene.round });
  if (rollsInitiative) rollInitiative(scene);
}

function readyEveryone(scene: Scene): void {
  const { everyone } = scene;
  for (let i = 0; i < everyone.length; i++) everyone[i]!.speed = everyone[i]!.firstSpeed;
  scene.cursor = 0;
}
