// Landing an effect: its dice, the save against it, and what is left for the target.

import type { Dice } from '../../dice/notation.ts';
import { type ReadyDice, rollReady } from '../../dice/roller.ts';
import type { SaveShare } from '../data/action.ts';
import { type BlowPlan, heals } from '../data/plan.ts';
import type { Ruleset } from '../data/ruleset.ts';
import type { Actor } from '../state/actor.ts';
import type { Band, Roll } from '../state/events.ts';
import { who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { inflict } from './conditions.ts';
import type { Caught } from './geometry.ts';
import { checkFall, dealPsionicDamage, heal, healPsionicDamage, wound } from './harm.ts';
import { rollSave } from './saves.ts';

/** Who rolls when no combatant does. */
export const THE_GM: string = 'the GM';

/** What a roll of an effect's dice comes to. */
export function atLeastOne(rolled: number): number {
  return Math.max(rolled, 1);
}

/** What is left of damage in one band of a psionic cone. */
export function inBand(rules: Ruleset, amount: number, band: Band | null): number {
  return band === null || amount === 0 ? amount : atLeastOne(Math.floor(amount * bandFactor(rules, band)));
}

export function bandFactor(rules: Ruleset, band: Band): number {
  if (band === 'medium') return 1;
  return band === 'short' ? rules.coneShortMultiplier : rules.coneLongMultiplier;
}

/** What is left of damage after a made save. */
export function afterSave(amount: number, share: SaveShare): number {
  return share === 'full' ? amount : share === 'half' ? amount >> 1 : 0;
}

/** `by` is null for the GM's own ruling. */
export function landOn(scene: Scene, by: Actor | null, effect: BlowPlan, target: Actor, saveModifier: number): void {
  const psionic = rollDamage(scene, by, effect.psionicDamage, true);
  const physical = rollDamage(scene, by, effect.damage, false);
  if (effect.hasRider)
    land(scene, by, effect, target, psionic, physical, rollHealing(scene, by, effect), null, saveModifier);
  else harm(scene, target, psionic, physical, null);
}

/** One roll of each kind of dice serves all, and none is made for nobody. */
export function landOnAll(
  scene: Scene,
  by: Actor | null,
  effect: BlowPlan,
  targets: readonly Pick<Caught, 'actor' | 'band'>[],
  saveModifier: number,
): void {
  if (targets.length === 0) return;
  const { rules } = scene;
  const psionic = rollDamage(scene, by, effect.psionicDamage, true);
  const physical = rollDamage(scene, by, effect.damage, false);
  const healing = rollHealing(scene, by, effect);
  for (const { actor, band } of targets)
    land(
      scene,
      by,
      effect,
      actor,
      inBand(rules, psionic, band),
      inBand(rules, physical, band),
      healing,
      band,
      saveModifier,
    );
}

function land(
  scene: Scene,
  by: Actor | null,
  effect: BlowPlan,
  target: Actor,
  psionic: number,
  physical: number,
  healing: Healing | null,
  band: Band | null,
  saveModifier: number,
): void {
  const { save, onSave, inflicts } = effect;
  const against = inflicts === null ? null : inflicts.name;
  const savesFirst = onSave !== 'full';
  const saved = savesFirst && rollSave(scene, target, save!, saveModifier, against);
  const share = saved ? onSave : 'full';
  harm(scene, target, afterSave(psionic, share), afterSave(physical, share), band);
  if (healing?.hp) heal(scene, target, healing.hp.amount, healing.hp.roll);
  if (healing?.psionic) healPsionicDamage(scene, target, healing.psionic.amount, healing.psionic.roll);
  if (saved || target.out) return;
  if (save !== null && !savesFirst && rollSave(scene, target, save, saveModifier, against)) return;
  if (inflicts !== null) inflict(scene, target, inflicts, target === by);
}

function harm(scene: Scene, target: Actor, psionic: number, physical: number, band: Band | null): void {
  if (psionic > 0) dealPsionicDamage(scene, target, psionic, band);
  if (physical > 0) wound(scene, target, physical, band);
  if (physical > 0 || (psionic > 0 && !target.mindless)) checkFall(scene, target);
}

function rollDamage(scene: Scene, by: Actor | null, dice: ReadyDice | null, psionic: boolean): number {
  if (dice === null) return 0;
  const total = rollReady(scene.dice, dice, psionic ? 'psionic damage' : 'damage', by === null ? THE_GM : by.name);
  if (scene.log !== null) logDamageRoll(scene, by, dice, total, psionic);
  return atLeastOne(total);
}

function logDamageRoll({ log }: Scene, by: Actor | null, dice: Dice, total: number, psionic: boolean): void {
  log?.add({ type: 'damageRoll', who: by && who(by), roll: log.lastRoll(dice, total), psionic });
}

type Healing = Record<'hp' | 'psionic', { readonly amount: number; readonly roll: Roll | undefined } | null>;

function rollHealing(scene: Scene, by: Actor | null, effect: BlowPlan): Healing | null {
  if (!heals(effect)) return null;
  return { hp: rollCure(scene, by, effect.heal), psionic: rollCure(scene, by, effect.psionicHeal) };
}

function rollCure(scene: Scene, by: Actor | null, dice: ReadyDice | null): Healing['hp'] {
  if (dice === null) return null;
  const total = rollReady(scene.dice, dice, 'healing', by === null ? THE_GM : by.name);
  return { amount: atLeastOne(total), roll: scene.log?.lastRoll(dice, total) };
}
