import { within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { fold } from '../../base/names.ts';
import type { Actor } from '../state/actor.ts';
import { who } from '../state/log.ts';
import { refuse } from '../state/refusal.ts';
import type { Scene } from '../state/scene.ts';
import {
  type Clearable,
  type CombatantChanges,
  type CombatantInput,
  cleared,
  edited,
  newCombatant,
} from '../state/sheet.ts';
import type { Combatant } from '../state/state.ts';
import { joinRound } from './turns.ts';

export function addCombatants(scene: Scene, inputs: readonly CombatantInput[]): void {
  const before = scene.everyone.length;
  if (before + inputs.length > limits.combatants)
    refuse('pastLimit', { what: 'The combatants', limit: limits.combatants });
  const added = inputs.map((input) => within(input.name, () => newCombatant(scene.rules, `#${scene.nextId++}`, input)));
  scene.recast((all) => withSidesSpeltAlike([...all, ...added]));
  const newcomers = scene.everyone.slice(before);
  for (const actor of newcomers) scene.log?.add({ type: 'added', who: who(actor), side: actor.sheet.side });
  joinRound(scene, newcomers);
}

export function removeCombatants(scene: Scene, actors: readonly Actor[]): void {
  for (const actor of actors) scene.log?.add({ type: 'removed', who: who(actor) });
  const ids = idsOf(actors);
  scene.recast((all) => all.filter(({ id }) => !ids.has(id)));
}

export function editCombatants(
  scene: Scene,
  actors: readonly Actor[],
  changes: CombatantChanges,
  clear: readonly Clearable[],
): void {
  const ids = idsOf(actors);
  const returning = idsOf(actors.filter(({ sheet }) => sheet.absent));
  const edit = (each: Combatant): Combatant =>
    within(each.name, () => edited(scene.rules, cleared(each, clear), changes));
  scene.recast((all) => withSidesSpeltAlike(all.map((each) => (ids.has(each.id) ? edit(each) : each))));
  const fields = [...Object.keys(changes), ...clear];
  for (const id of ids) scene.log?.add({ type: 'edited', who: who(scene.find(id)), fields });
  joinRound(
    scene,
    scene.present.filter(({ sheet }) => returning.has(sheet.id)),
  );
}

export function reorder(scene: Scene, actor: Actor, before: Actor | null): void {
  scene.log?.add({ type: 'reordered', who: who(actor) });
  if (before === actor) return;
  const from = actor.seat;
  const others = scene.everyone.toSpliced(from, 1);
  const to = before ? others.indexOf(before) : others.length;
  scene.recast((all) => all.toSpliced(from, 1).toSpliced(to, 0, all[from]!));
}

function idsOf(actors: readonly Actor[]): Set<string> {
  return new Set(actors.map(({ sheet }) => sheet.id));
}

/** "cult" and "Cult" are one side, spelt as it first appears. Otherwise a slip would set allies at each other. */
function withSidesSpeltAlike(combatants: readonly Combatant[]): Combatant[] {
  const spellings = new Map<string, string>();
  return combatants.map((each) => {
    const side = spellings.get(fold(each.side)) ?? each.side;
    spellings.set(fold(side), side);
    return { ...each, side };
  });
}
