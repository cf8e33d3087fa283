import type { Dice } from '../../dice/notation.ts';
import { rollDice } from '../../dice/roller.ts';
import type { AttackMode, Ruleset } from '../data/ruleset.ts';
import type { Actor, Armament } from '../state/actor.ts';
import type { Band } from '../state/events.ts';
import { sum, who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { explainPsionicAC, psionicAC } from './defense.ts';
import type { Caught } from './geometry.ts';
import { batter, checkFall, wound } from './harm.ts';
import { rollSave } from './saves.ts';

// Logging sits in functions of its own, so that the ones a simulation runs stay small enough to be inlined.

/** A tie misses, and natural 1s and 20s are not special. */
export function hits(face: number, bonus: number, ac: number): boolean {
  return face + bonus > ac;
}

/** What a roll of a mode's dice comes to, in one band of a cone or (with no band) against one target. */
export function modeDamage(rules: Ruleset, rolled: number, band: Band | null): number {
  if (rolled <= 0) return 0;
  return band === null ? rolled : Math.max(1, Math.floor(rolled * bandFactor(rules, band)));
}

export function bandFactor(rules: Ruleset, band: Band): number {
  if (band === 'medium') return 1;
  return band === 'short' ? rules.coneShortMultiplier : rules.coneLongMultiplier;
}

export function weaponDamage(rolled: number): number {
  return Math.max(1, rolled);
}

export function stunTurns(rules: Ruleset): number {
  return Math.ceil(rules.stunSeconds / rules.roundSeconds);
}

/** Attacks one mind. `situation` is added to the target's save. */
export function attack(scene: Scene, by: Actor, mode: AttackMode, target: Actor, situation: number): void {
  by.hp -= mode.cost;
  const face = scene.dice.roll(1, 20, 'attack', by.name);
  const hit = hits(face, by.attackBonus, psionicAC(scene, target));
  if (scene.log !== null) {
    logAttack(scene, by, mode, target);
    logAttackRoll(scene, by, target, face, hit, null);
  }
  if (hit) hitOne(scene, by, mode, target, situation);
  checkFall(scene, by);
}

function hitOne(scene: Scene, by: Actor, mode: AttackMode, target: Actor, situation: number): void {
  const psionic = rollDamage(scene, by, mode.damage, true);
  const physical = mode.hpDamage === null ? 0 : rollDamage(scene, by, mode.hpDamage, false);
  land(scene, mode, target, psionic, physical, null, situation);
}

/** Attacks everyone caught with one roll. `aimedAt` is only for the log. */
export function blast(
  scene: Scene,
  by: Actor,
  mode: AttackMode,
  caught: readonly Caught[],
  aimedAt: Actor | null,
  situation: number,
): void {
  by.hp -= mode.cost;
  if (scene.log !== null) logAttack(scene, by, mode, aimedAt);
  const face = scene.dice.roll(1, 20, 'attack', by.name);
  // Every hit is settled before any damage, since a fall can take an aura away.
  const struck: Caught[] = [];
  for (const each of caught) {
    if (each.actor.out) continue;
    const hit = hits(face, by.attackBonus, psionicAC(scene, each.actor));
    if (scene.log !== null) logAttackRoll(scene, by, each.actor, face, hit, each.distance);
    if (hit) struck.push(each);
  }
  if (struck.length > 0) {
    const psionic = rollDamage(scene, by, mode.damage, true);
    const physical = mode.hpDamage === null ? 0 : rollDamage(scene, by, mode.hpDamage, false);
    for (const { actor, band } of struck) land(scene, mode, actor, psionic, physical, band, situation);
  }
  checkFall(scene, by);
}

export function strike(scene: Scene, by: Actor, weapon: Armament, target: Actor): void {
  const face = scene.dice.roll(1, 20, 'attack', by.name);
  const hit = hits(face, weapon.bonus, target.ac);
  if (scene.log !== null) logStrike(scene, by, weapon, target, face, hit);
  if (!hit) return;
  wound(scene, target, weaponDamage(rollDamage(scene, by, weapon.damage, false)), null);
  checkFall(scene, target);
}

export function rollDamage(scene: Scene, by: Actor, dice: Dice, psionic: boolean): number {
  const total = rollDice(scene.dice, dice, psionic ? 'psionic damage' : 'damage', by.name);
  if (scene.log !== null) logDamageRoll(scene, by, dice, total, psionic);
  return total;
}

function land(
  scene: Scene,
  mode: AttackMode,
  target: Actor,
  psionic: number,
  physical: number,
  band: Band | null,
  situation: number,
): void {
  batter(scene, target, modeDamage(scene.rules, psionic, band), band);
  if (physical > 0) wound(scene, target, modeDamage(scene.rules, physical, band), band);
  checkFall(scene, target);
  if (mode.effect !== 'none' && !target.out) daze(scene, target, mode.effect, situation);
}

function daze(scene: Scene, target: Actor, effect: 'stun' | 'fear', situation: number): void {
  if (rollSave(scene, target, effect, situation)) return;
  const { rules, log } = scene;
  if (effect === 'stun') {
    target.stunned = Math.max(target.stunned, stunTurns(rules));
    log?.add({ type: 'stunned', who: who(target), turns: target.stunned });
  } else {
    const rounds = rollDice(scene.dice, rules.fearRounds, 'rounds of fear', target.name);
    target.afraid = Math.max(target.afraid, rounds);
    log?.add({ type: 'afraid', who: who(target), turns: target.afraid, roll: log.lastRoll(rules.fearRounds, rounds) });
  }
}

function logAttack({ log }: Scene, by: Actor, mode: AttackMode, target: Actor | null): void {
  log?.add({
    type: 'attack',
    who: who(by),
    mode: mode.name,
    target: target && who(target),
    cost: mode.cost,
    hp: by.hp,
  });
}

function logAttackRoll(
  scene: Scene,
  by: Actor,
  target: Actor,
  face: number,
  hit: boolean,
  distance: number | null,
): void {
  const abilities = by.sheet.abilities.length;
  const roll = sum(face, [by.mind, 'MIND'], [abilities, abilities === 1 ? 'ability' : 'abilities']);
  const against = explainPsionicAC(scene, target);
  scene.log?.add({ type: 'attackRoll', who: who(target), roll, against, psionic: true, hit, distance });
}

function logStrike({ log }: Scene, by: Actor, weapon: Armament, target: Actor, face: number, hit: boolean): void {
  log?.add({ type: 'strike', who: who(by), weapon: weapon.name, target: who(target) });
  const roll = sum(face, [weapon.bonus, weapon.name]);
  log?.add({
    type: 'attackRoll',
    who: who(target),
    roll,
    against: sum(target.ac),
    psionic: false,
    hit,
    distance: null,
  });
}

function logDamageRoll({ log }: Scene, by: Actor, dice: Dice, total: number, psionic: boolean): void {
  log?.add({ type: 'damageRoll', who: who(by), roll: log.lastRoll(dice, total), psionic });
}
