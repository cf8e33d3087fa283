import { type Actor, DONE, READY, WAITING } from '../state/actor.ts';
import { who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { TurnOrder } from '../state/turn-order.ts';
import { passTime } from './abilities.ts';
import { lapseDefense } from './defense.ts';
import { rollInitiative } from './initiative.ts';

/** Starts round 1. Without `sides`, their order is rolled. */
export function startFight(scene: Scene, sides?: readonly string[]): void {
  scene.order = new TurnOrder(scene.present, sides ?? []);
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
    actor.stunned = 0;
    actor.afraid = 0;
    lapseDefense(scene, actor);
  }
}

/** Follows any action. Outside a fight there is no turn to spend. */
export function spendTurn(scene: Scene, actor: Actor): void {
  if (scene.round === 0) return;
  actor.stage = DONE;
  nextTurn(scene);
}

export function pass(scene: Scene, actor: Actor): void {
  scene.log?.add({ type: 'passed', who: who(actor), stunned: actor.stunned, afraid: actor.afraid });
  if (actor.stunned > 0) actor.stunned--;
  if (actor.afraid > 0) actor.afraid--;
}

export function wait(scene: Scene, actor: Actor): void {
  scene.log?.add({ type: 'waited', who: who(actor), speed: actor.lateSpeed });
  actor.stage = WAITING;
  nextTurn(scene);
}

/** Moves the fight on if the one acting has fallen or left, or if someone can act where nobody could. */
export function keepFightMoving(scene: Scene): void {
  if (scene.round === 0 || (scene.turn && !scene.turn.out)) return;
  scene.cursor = 0;
  nextTurn(scene);
}

/** A newcomer acts this round only if their place is still to come. */
export function joinRound(scene: Scene, newcomers: readonly Actor[]): void {
  const now = scene.slot;
  if (!now) return;
  for (const slot of scene.order.slots) {
    if (slot === now) return;
    if (newcomers.includes(slot.actor)) slot.actor.stage = slot.next;
  }
}

function nextTurn(scene: Scene): void {
  const { slots } = scene.order;
  while (scene.cursor < slots.length || nextRound(scene)) {
    const slot = slots[scene.cursor++]!;
    const { actor } = slot;
    if (actor.stage !== slot.stage) continue;
    if (actor.out) {
      actor.stage = slot.next;
      continue;
    }
    scene.turn = actor;
    if (scene.rules.defenseCost === 'per-round' && actor.stage === READY) lapseDefense(scene, actor);
    return;
  }
  scene.turn = null;
}

/** With everyone out, the round stays where it is. */
function nextRound(scene: Scene): boolean {
  if ((scene.turn === null || scene.turn.out) && everyoneIsOut(scene)) return false;
  passTime(scene, scene.rules.roundSeconds);
  startRound(scene, scene.rules.initiativeRoll === 'per-round');
  return true;
}

function everyoneIsOut(scene: Scene): boolean {
  return scene.present.every((actor) => actor.out);
}

function startRound(scene: Scene, rollsInitiative: boolean): void {
  const { present } = scene;
  for (let i = 0; i < present.length; i++) present[i]!.stage = READY;
  scene.cursor = 0;
  scene.round++;
  scene.log?.add({ type: 'round', round: scene.round });
  if (rollsInitiative) rollInitiative(scene);
}
