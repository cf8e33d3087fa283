import { fold } from '../../base/names.ts';
import { parseDice } from '../../dice/notation.ts';
import { rollDice } from '../../dice/roller.ts';
import type { Ability } from '../data/ability-table.ts';
import type { Actor } from '../state/actor.ts';
import { sum, who } from '../state/log.ts';
import type { Scene, Upkeep } from '../state/scene.ts';
import { halfLevel } from '../state/stats.ts';
import { rollDamage } from './attack.ts';
import { canSpare, checkFall, endUpkeep, heal, soothe, wound } from './harm.ts';

/** The name under which `actor` holds this ability, if they do. A new table may spell it with other capitals. */
export function heldName(actor: Actor, ability: string): string | undefined {
  return actor.sheet.abilities.find((held) => fold(held) === fold(ability));
}

export function abilityWorks(face: number, actor: Actor, ability: Ability): boolean {
  return face + actor.mind + halfLevel(actor.sheet.level) >= ability.dc;
}

export function useAbility(scene: Scene, actor: Actor, ability: Ability, target: Actor): void {
  const face = scene.dice.roll(1, 20, 'ability check', actor.name);
  const made = abilityWorks(face, actor, ability);
  scene.log?.add({
    type: 'ability',
    who: who(actor),
    ability: ability.name,
    target: target === actor ? null : who(target),
    roll: sum(face, [actor.mind, 'MIND'], [halfLevel(actor.sheet.level), 'half level']),
    dc: sum(ability.dc),
    made,
  });
  if (!made) return;
  if (ability.upkeep) startUpkeep(scene, actor, heldName(actor, ability.name) ?? ability.name, ability.upkeep);
  if (ability.effect) applyEffect(scene, actor, ability.effect, target);
  checkFall(scene, actor);
}

function startUpkeep(
  scene: Scene,
  actor: Actor,
  ability: string,
  { hp, minutes }: NonNullable<Ability['upkeep']>,
): void {
  actor.hp -= hp;
  scene.log?.add({ type: 'upkeepPaid', who: who(actor), ability, amount: hp, hp: actor.hp });
  const others = scene.upkeeps.filter((upkeep) => upkeep.actor !== actor || upkeep.ability !== ability);
  scene.upkeeps = [...others, { actor, ability, hp, seconds: minutes * 60, secondsLeft: minutes * 60 }];
}

function applyEffect(scene: Scene, actor: Actor, effect: NonNullable<Ability['effect']>, target: Actor): void {
  const dice = parseDice(effect.dice);
  if (effect.kind === 'harm') {
    wound(scene, target, Math.max(0, rollDamage(scene, actor, dice, false)), null);
    checkFall(scene, target);
    return;
  }
  const amount = rollDice(scene.dice, dice, 'healing', actor.name);
  (effect.kind === 'heal' ? heal : soothe)(scene, target, amount, scene.log?.lastRoll(dice, amount));
}

/** Runs the clock, and takes each upkeep payment that falls due. */
export function passTime(scene: Scene, seconds: number): void {
  scene.clock += seconds;
  if (scene.upkeeps.length > 0) payUpkeeps(scene, seconds);
}

function payUpkeeps(scene: Scene, seconds: number): void {
  for (const upkeep of scene.upkeeps) upkeep.secondsLeft -= seconds;
  if (scene.upkeeps.every(({ secondsLeft }) => secondsLeft > 0)) return;
  for (const actor of scene.everyone) {
    const own = scene.upkeeps.filter((upkeep) => upkeep.actor === actor);
    if (own.length > 0) payOverdue(scene, actor, own);
  }
}

/** Pays in the order that the payments fell due, since that decides which ability is the one to run dry. */
function payOverdue(scene: Scene, actor: Actor, upkeeps: readonly Upkeep[]): void {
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
  if (spent.size > 0) endUpkeep(scene, 'spent', (upkeep) => spent.has(upkeep));
}

function earliestDue(upkeeps: readonly Upkeep[], spent: ReadonlySet<Upkeep>): Upkeep | undefined {
  let earliest: Upkeep | undefined;
  for (const upkeep of upkeeps) {
    if (upkeep.secondsLeft < (earliest?.secondsLeft ?? 1) && !spent.has(upkeep)) earliest = upkeep;
  }
  return earliest;
}
