import { InputError, within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { fold, freeName } from '../../base/names.ts';
import { Actor } from '../state/actor.ts';
import type { Change } from '../state/events.ts';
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
import { type Combatant, isId } from '../state/state.ts';
import { logConsequences, snapshotOf } from './consequences.ts';
import { rankNewSides } from './initiative.ts';
import { settleOrder } from './turns.ts';

/** A namesake is given a number, so that a step can still name each. */
export function addCombatants(scene: Scene, inputs: readonly CombatantInput[]): void {
  const { everyone, rules } = scene;
  if (everyone.length + inputs.length > limits.combatants)
    refuse('pastLimit', { what: 'The combatants', limit: limits.combatants });
  const names = new Set(everyone.map(({ name }) => name.toLowerCase()));
  const spelt = sideSpeller(everyone);
  const newcomers = inputs.map((input) => {
    const name = freeName(input.name, (each) => names.has(each.toLowerCase()));
    names.add(name.toLowerCase());
    const id = `#${scene.nextId++}`;
    const actor = new Actor(
      rules,
      within(name, () => spelt(named(newCombatant(rules, id, { ...input, name })))),
    );
    actor.waits = 0;
    return actor;
  });
  const ranked = scene.order.sides;
  scene.seat([...everyone, ...newcomers]);
  for (const actor of newcomers) scene.log?.add({ type: 'added', who: who(actor), side: actor.sheet.side });
  rankNewSides(scene, ranked);
  settleOrder(scene, newcomers);
}

export function removeCombatants(scene: Scene, actors: readonly Actor[]): void {
  for (const actor of actors) scene.log?.add({ type: 'removed', who: who(actor) });
  const leaving = new Set(actors);
  scene.seat(scene.everyone.filter((actor) => !leaving.has(actor)));
}

export function editCombatants(
  scene: Scene,
  actors: readonly Actor[],
  changes: CombatantChanges,
  clear: readonly Clearable[],
): void {
  if (changes.name !== undefined) refuseNamesake(scene, actors, changes.name);
  const { order } = scene;
  const before = actors.map((actor) => ({ actor, sheet: actor.save(), snapshot: snapshotOf(actor) }));
  const spelt =
    changes.side === undefined ? null : sideSpeller(scene.everyone.filter((each) => !actors.includes(each)));
  const given = new Map<string, Combatant>();
  scene.revise(actors, (sheet) => {
    const after = within(sheet.name, () => edited(scene.rules, cleared(sheet, clear), changes));
    given.set(sheet.id, spelt?.(after) ?? after);
    return given.get(sheet.id)!;
  });
  for (const { actor, sheet, snapshot } of before) {
    scene.log?.add({ type: 'edited', who: who(actor), changes: changesBetween(sheet, given.get(sheet.id)!) });
    logConsequences(scene, actor, snapshot, given.get(sheet.id)!);
  }
  if (scene.order === order) return;
  rankNewSides(scene, order.sides);
  settleOrder(
    scene,
    before.flatMap(({ actor, sheet }) => (sheet.absent ? actor : [])),
  );
}

export function reorder(scene: Scene, actor: Actor, before: Actor | null): void {
  scene.log?.add({ type: 'reordered', who: who(actor) });
  if (before === actor) return;
  const others = scene.everyone.toSpliced(actor.seat, 1);
  scene.seat(others.toSpliced(before ? others.indexOf(before) : others.length, 0, actor));
  settleOrder(scene);
}

function refuseNamesake({ everyone }: Scene, renamed: readonly Actor[], name: string): void {
  if (renamed.length > 1) throw new InputError('Several combatants cannot all be given one name.');
  const [actor] = renamed;
  if (!actor || actor.name === name) return;
  named({ id: actor.sheet.id, name });
  if (everyone.some((other) => other !== actor && other.name.toLowerCase() === name.toLowerCase()))
    refuse('nameTaken', { name });
}

/** A step would take such a name for somebody else's id. */
function named<Sheet extends Pick<Combatant, 'id' | 'name'>>(sheet: Sheet): Sheet {
  if (isId(sheet.name) && sheet.name !== sheet.id) throw new InputError('A name cannot be just "#" and a number.');
  return sheet;
}

function changesBetween(before: Combatant, after: Combatant): Change[] {
  return (Object.keys(after) as (keyof Combatant)[]).flatMap((field) => {
    const [from, to] = [before[field], after[field]];
    if (from === to || JSON.stringify(from) === JSON.stringify(to)) return [];
    return field === 'notes' ? { field } : { field, from, to };
  });
}

/** "cult" and "Cult" are one side, spelt as it first appears. Otherwise a slip would set allies at each other. */
function sideSpeller(others: readonly Actor[]): (sheet: Combatant) => Combatant {
  const spellings = new Map([...new Set(others.map(({ sheet }) => sheet.side))].map((side) => [fold(side), side]));
  return (sheet) => {
    const side = spellings.get(fold(sheet.side)) ?? sheet.side;
    spellings.set(fold(side), side);
    return { ...sheet, side };
  };
}
