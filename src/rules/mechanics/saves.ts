import type { Purpose } from '../../dice/roller.ts';
import { type SaveKind, saveKinds, saveTable } from '../data/action.ts';
import type { Actor } from '../state/actor.ts';
import { who } from '../state/log.ts';
import { saveDCModifiers, saveModifiers, sum } from '../state/modifiers.ts';
import type { Scene } from '../state/scene.ts';

const purposes = Object.fromEntries(saveKinds.map((kind) => [kind, `${saveTable[kind].label} save`])) as Record<
  string,
  Purpose
>;

/** Whether this face of the d20 saves. */
export function saves(face: number, actor: Actor, kind: SaveKind, situation: number): boolean {
  if (face === 1 || face === 20) return face === 20;
  return face + actor.saveBonus(kind) + situation >= actor.saveDC;
}

/** `against` is the condition that it would stop, if any. */
export function rollSave(
  scene: Scene,
  actor: Actor,
  kind: SaveKind,
  situation: number,
  against: string | null,
  toWake: boolean = false,
): boolean {
  const face = scene.dice.roll(1, 20, toWake ? 'save to wake' : purposes[kind]!, actor.name);
  const made = saves(face, actor, kind, situation);
  scene.log?.add({
    type: 'save',
    who: who(actor),
    kind,
    against,
    toWake,
    roll: sum(face, ...saveModifiers(actor, kind), [situation, 'situation']),
    dc: sum(scene.rules.saveDC, ...saveDCModifiers(actor.sheet.level)),
    made,
  });
  return made;
}
