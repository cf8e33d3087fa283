import { limits } from '../../base/limits.ts';
import { possessive } from '../../base/words.ts';
import { rollDice } from '../../dice/roller.ts';
import { allModes, type Ruleset } from '../data/ruleset.ts';
import type { Actor } from '../state/actor.ts';
import { who } from '../state/log.ts';
import { sum } from '../state/modifiers.ts';
import { refuse } from '../state/refusal.ts';
import type { Scene } from '../state/scene.ts';
import type { Combatant } from '../state/state.ts';
import { experienceBaseWith, heldName, xpForNextLevel } from '../state/stats.ts';

export function passesPsionicCheck(rules: Ruleset, face: number, mind: number): boolean {
  return face + mind >= rules.psionicDC;
}

export function manifests(rules: Ruleset, face: number, mind: number, maxAbilities: number): boolean {
  return face + mind >= rules.manifestDC - maxAbilities;
}

/** The most abilities that a roll of `maxAbilitiesDice` allows. */
export function potentialOf(rolled: number): number {
  return Math.min(Math.max(0, rolled), limits.abilities);
}

/** The hit points that a roll for them gives. */
export function hitPointsFrom(rolled: number): number {
  return Math.max(1, rolled);
}

export function psionicCheck(scene: Scene, actor: Actor, accept: boolean): void {
  const { rules } = scene;
  const face = scene.dice.roll(1, 20, 'psionic check', actor.name);
  const made = passesPsionicCheck(rules, face, actor.mind);
  const roll = sum(face, [actor.mind, 'MIND']);
  scene.log?.add({
    type: 'psionicCheck',
    who: who(actor),
    roll,
    dc: sum(rules.psionicDC),
    made,
    accepted: made && accept,
  });
  if (made && accept) becomePsionic(scene, actor);
  else revise(scene, actor, { checked: true });
}

/** What follows a check that was passed and accepted, or the GM's word that someone is psionic. */
export function becomePsionic(scene: Scene, actor: Actor): void {
  const dice = scene.rules.maxAbilitiesDice;
  const rolled = rollDice(scene.dice, dice, 'most abilities', actor.name);
  const maxAbilities = potentialOf(rolled);
  const experienceBase = experienceBaseWith(actor.sheet, maxAbilities);
  scene.log?.add({
    type: 'potential',
    who: who(actor),
    roll: scene.log.lastRoll(dice, rolled),
    maxAbilities,
    experienceBase,
  });
  tryToManifest(scene, revise(scene, actor, { checked: true, maxAbilities, experienceBase }));
}

export function levelUp(scene: Scene, actor: Actor, hp: number): void {
  const level = actor.sheet.level + 1;
  const maxHp = actor.sheet.maxHp + hp;
  if (level > limits.level) refuse('pastLimit', { what: `${possessive(actor.name)} level`, limit: limits.level });
  if (maxHp > limits.hp) refuse('pastLimit', { what: `${possessive(actor.name)} hit points`, limit: limits.hp });
  scene.log?.add({ type: 'levelUp', who: who(actor), level, hp });
  tryToManifest(scene, revise(scene, actor, { level, maxHp, hp: actor.hp + hp, xp: 0 }));
}

export function awardXp(scene: Scene, actors: readonly Actor[], amount: number): void {
  for (const actor of actors) {
    const xp = actor.sheet.xp + amount;
    if (xp > limits.xp) refuse('pastLimit', { what: `${possessive(actor.name)} XP`, limit: limits.xp });
    scene.log?.add({ type: 'xp', who: who(actor), amount, xp, needed: xpForNextLevel(actor.sheet) });
    revise(scene, actor, { xp });
  }
}

function revise(scene: Scene, actor: Actor, changes: Partial<Combatant>): Actor {
  scene.revise([actor], (sheet) => ({ ...sheet, ...changes }));
  return actor;
}

function tryToManifest(scene: Scene, actor: Actor): void {
  const { rules, log } = scene;
  const { abilities, maxAbilities } = actor.sheet;
  if (abilities.length >= maxAbilities || rules.abilities.every(({ name }) => heldName(actor.sheet, name))) return;
  const face = scene.dice.roll(1, 20, 'manifest check', actor.name);
  const made = manifests(rules, face, actor.mind, maxAbilities);
  const dc = sum(rules.manifestDC, [-maxAbilities, 'most abilities']);
  log?.add({ type: 'manifestCheck', who: who(actor), roll: sum(face, [actor.mind, 'MIND']), dc, made });
  if (!made) return;

  const faces: number[] = [];
  let ability: string;
  do {
    const row = scene.dice.roll(1, rules.abilities.length, 'ability table', actor.name);
    faces.push(row);
    ability = rules.abilities[row - 1]!.name;
  } while (heldName(actor.sheet, ability));
  const arrived = allModes(rules).filter(({ unlock }) => unlock === abilities.length + 1);
  const modes = arrived.map(({ name }) => name);
  const houseModes = arrived.flatMap(({ name, origin }) => (origin === 'added' ? name : []));
  log?.add({
    type: 'manifested',
    who: who(actor),
    ability,
    faces,
    modes,
    ...(houseModes.length > 0 && { houseModes }),
  });
  revise(scene, actor, { abilities: [...abilities, ability] });
}
