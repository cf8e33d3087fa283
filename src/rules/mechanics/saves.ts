import type { Actor } from '../state/actor.ts';
import type { SaveKind } from '../state/events.ts';
import { sum, who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { halfLevel } from '../state/stats.ts';

/** Whether this face of the d20 saves. Fear is resisted with CHA, and everything else with WILL. */
export function saves(face: number, actor: Actor, against: SaveKind, situation: number): boolean {
  if (face === 1 || face === 20) return face === 20;
  const { sheet } = actor;
  const bonus = against === 'fear' ? actor.cha + sheet.fearModifier : actor.mind + sheet.willModifier;
  return face + bonus + situation >= actor.saveDC;
}

export function rollSave(scene: Scene, actor: Actor, against: SaveKind, situation: number): boolean {
  const purpose = against === 'fear' ? 'save against fear' : against === 'stun' ? 'WILL save' : 'save to wake';
  const face = scene.dice.roll(1, 20, purpose, actor.name);
  const made = saves(face, actor, against, situation);
  if (scene.log !== null) logSave(scene, actor, against, face, situation, made);
  return made;
}

function logSave(scene: Scene, actor: Actor, against: SaveKind, face: number, situation: number, made: boolean): void {
  const { sheet } = actor;
  const fear = against === 'fear';
  const roll = sum(
    face,
    fear ? [actor.cha, 'CHA'] : [actor.mind, 'MIND'],
    [fear ? sheet.fearModifier : sheet.willModifier, 'class'],
    [situation, 'situation'],
  );
  const dc = sum(scene.rules.saveDC, [-halfLevel(sheet.level), 'half level']);
  scene.log?.add({ type: 'save', who: who(actor), against, roll, dc, made });
}
