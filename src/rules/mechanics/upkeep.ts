import { type Actor, doseOf, type Upkeep } from '../state/actor.ts';
import { canSpare } from '../state/coma.ts';
import type { UpkeepEnd } from '../state/events.ts';
import { who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { heldName } from '../state/stats.ts';

/** Takes the first payment of an ability that has an upkeep. Using it again restarts its interval. */
export function startUpkeep(scene: Scene, actor: Actor, name: string): void {
  const ability = heldName(actor.sheet, name)!;
  const [upkeep] = actor.upkeepOf(ability);
  if (!upkeep) return;
  actor.hp -= upkeep.hp;
  scene.log?.add({ type: 'upkeepPaid', who: who(actor), ability, amount: upkeep.hp, hp: actor.hp });
  stop(actor, (each) => each.ability === ability);
  // Those that come with an upkeep go first, as they do when a sheet is read, so that saving changes no order.
  const place = actor.upkeeps.filter(({ meanwhile }) => meanwhile).length;
  if (upkeep.meanwhile) actor.bear(actor.conditions.toSpliced(place, 0, doseOf(upkeep.meanwhile)));
  actor.upkeeps = [...actor.upkeeps, upkeep];
  scene.anyUpkeep = true;
}

export function endUpkeep(
  scene: Scene,
  actor: Actor,
  cause: UpkeepEnd,
  ends: (upkeep: Upkeep) => boolean = () => true,
): void {
  for (const { ability } of stop(actor, ends)) scene.log?.add({ type: 'upkeepEnded', who: who(actor), ability, cause });
}

function stop(actor: Actor, ends: (upkeep: Upkeep) => boolean): Upkeep[] {
  const ended = actor.upkeeps.filter(ends);
  actor.upkeeps = actor.upkeeps.filter((upkeep) => !ended.includes(upkeep));
  actor.bear(actor.conditions.filter(({ condition }) => !ended.some(({ meanwhile }) => meanwhile === condition)));
  return ended;
}

/** Pays in the order that the payments fall due, since that decides which ability is the one to run dry. */
export function payUpkeep(scene: Scene, actor: Actor, seconds: number): void {
  const { upkeeps } = actor;
  for (const upkeep of upkeeps) upkeep.secondsLeft -= seconds;
  if (upkeeps.every(({ secondsLeft }) => secondsLeft > 0)) return;
  const paid = new Map<Upkeep, number>();
  const spent = new Set<Upkeep>();
  let hp = actor.hp;
  for (let due = earliestDue(upkeeps, spent); due; due = earliestDue(upkeeps, spent)) {
    if (canSpare(actor, due.hp)) {
      actor.hp -= due.hp;
      due.secondsLeft += due.seconds;
      paid.set(due, (paid.get(due) ?? 0) + due.hp);
    } else spent.add(due);
  }
  for (const [{ ability }, amount] of paid) {
    hp -= amount;
    scene.log?.add({ type: 'upkeepPaid', who: who(actor), ability, amount, hp });
  }
  if (spent.size > 0) endUpkeep(scene, actor, 'spent', (upkeep) => spent.has(upkeep));
}

function earliestDue(upkeeps: readonly Upkeep[], spent: ReadonlySet<Upkeep>): Upkeep | undefined {
  let earliest: Upkeep | undefined;
  for (const upkeep of upkeeps) {
    if (upkeep.secondsLeft < (earliest?.secondsLeft ?? 1) && !spent.has(upkeep)) earliest = upkeep;
  }
  return earliest;
}
