import { fold } from '../../base/names.ts';
import type { Roller } from '../../dice/roller.ts';
import type { Ruleset } from '../data/ruleset.ts';
import { logConsequences, snapshotOf } from '../mechanics/consequences.ts';
import { keepFightMoving } from '../mechanics/turns.ts';
import type { GameEvent } from '../state/events.ts';
import { Log } from '../state/log.ts';
import { Scene } from '../state/scene.ts';
import type { CombatantInput } from '../state/sheet.ts';
import type { Combatant, State } from '../state/state.ts';

/** An ability or a mode that the new rules call by another name. */
export interface Renaming {
  readonly from: string;
  readonly to: string;
}

/** Carries a game over to other rules, and tells what that ends. The roller is for a new round's initiative. */
export function underNewRules(
  before: Ruleset,
  after: Ruleset,
  state: State,
  roller: Roller,
  renaming?: Renaming,
): { state: State; events: GameEvent[] } {
  const combatants = renaming ? state.combatants.map((each) => renamed(each, renaming)) : state.combatants;
  const log = new Log(roller);
  const scene = new Scene(after, { ...state, combatants }, log);
  scene.log = log;
  for (const old of new Scene(before, state).everyone)
    logConsequences(scene, scene.everyone[old.seat]!, snapshotOf(old), combatants[old.seat]!);
  keepFightMoving(scene);
  return { state: scene.save(), events: log.events };
}

/** A sheet, on the table or in a library, with every mention of an ability or a mode following its new name. */
export function renamed<Sheet extends Combatant | CombatantInput>(sheet: Sheet, { from, to }: Renaming): Sheet {
  const follow = (value: unknown): unknown => {
    if (typeof value === 'string') return fold(value) === fold(from) ? to : value;
    if (Array.isArray(value)) return value.map(follow);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, mentions.has(key) ? follow(each) : each]),
    );
  };
  return follow(sheet) as Sheet;
}

const mentions = new Set([
  ...['abilities', 'otherAbilities', 'maintaining', 'ability', 'usedToday', 'receivedToday'],
  ...['modes', 'defense', 'tactic', 'attack'],
]);
