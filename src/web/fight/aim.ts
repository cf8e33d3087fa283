// A cone that is being aimed, and has not yet been rolled.

import { InputError } from '../../base/input-error.ts';
import { type CaughtOdds, coneOdds } from '../../lab/odds.ts';
import type { AttackMode } from '../../rules/data/ruleset.ts';
import type { Point } from '../../rules/state/state.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import type { Aim } from '../../rules/steps/steps.ts';
import type { Cone } from '../map/ConeBands.tsx';
import { along, bearing } from '../map/points.ts';
import type { Table } from '../store/table.ts';

export interface Aiming {
  readonly mode: AttackMode;
  /** Someone's id, or a point. */
  readonly at: string | Point;
  /** The GM's own list of the caught, once they have changed it. Aiming afresh drops it. */
  readonly amended?: Aim['caught'];
}

export interface Sighting extends Aiming {
  /** The fields of the step that would be taken. */
  readonly aim: Aim;
  /** Null if either end is off the map. */
  readonly cone: Cone | null;
  readonly caught: readonly CaughtOdds[];
  /** Why it cannot be rolled so. */
  readonly problem: string | null;
}

/** What the aim would catch as things stand. */
export function sight(table: Table, actor: Standing, aiming: Aiming, saveModifier: number): Sighting {
  const { mode, at, amended } = aiming;
  const aim: Aim = { ...(typeof at === 'string' ? { target: at } : { aim: at }), caught: amended };
  const toward = typeof at === 'string' ? table.standings.combatants.find(({ id }) => id === at)?.at : at;
  const cone = actor.at && toward ? { from: actor.at, toward, range: mode.range } : null;
  try {
    const caught = coneOdds(table.rules, table.campaign.state, actor.id, mode.name, aim, saveModifier);
    return { ...aiming, aim, cone, caught, problem: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...aiming, aim, cone, caught: [], problem: error.message };
  }
}

/** The point to aim at so that the cone swings clockwise by `degrees`. */
export function turned({ from, toward }: Cone, degrees: number): Point {
  return along(from, bearing(from, toward) + degrees, 10);
}
