// A cone or a burst that is being aimed, and has not yet been rolled.

import { attempt, InputError } from '../../base/input-error.ts';
import { type CaughtOdds, stepOdds } from '../../lab/odds.ts';
import { ANY_RANGE, type Plan } from '../../rules/data/plan.ts';
import type { Situation } from '../../rules/mechanics/action.ts';
import type { Point } from '../../rules/state/state.ts';
import { stepFor } from '../../rules/steps/aiming.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import type { ActionStep, Aim } from '../../rules/steps/steps.ts';
import type { Area, Cone } from '../map/AreaShape.tsx';
import { along, bearing } from '../map/points.ts';
import type { Table } from '../store/table.ts';

export interface Aiming {
  readonly plan: Plan;
  /** Someone's id, or a point. */
  readonly at: string | Point;
  /** The GM's own list of the caught, once they have changed it. Aiming afresh drops it. */
  readonly amended?: Aim['caught'];
}

export interface Sighting extends Aiming {
  /** The step that would be taken. */
  readonly step: ActionStep;
  /** Null if it cannot be drawn, for want of a position. */
  readonly area: Area | null;
  readonly caught: readonly CaughtOdds[];
  /** Why it cannot be rolled so. */
  readonly problem: string | null;
}

/** What the aim would catch as things stand. */
export function sight(table: Table, actor: Standing, aiming: Aiming, situation: Situation): Sighting {
  const { plan, at, amended } = aiming;
  const aim: Aim = { ...(typeof at === 'string' ? { target: at } : { aim: at }), caught: amended };
  const step = { ...stepFor(plan, actor.id), ...aim, ...situation };
  const point = typeof at === 'string' ? table.standings.combatants.find(({ id }) => id === at)?.at : at;
  const area = point ? areaOf(plan, actor.at, point) : null;
  const caught = attempt(() => stepOdds(table.rules, table.campaign.state, step));
  return caught instanceof InputError
    ? { ...aiming, step, area, caught: [], problem: caught.message }
    : { ...aiming, step, area, caught, problem: null };
}

function areaOf({ area, radius, range, banded }: Plan, from: Point | null, toward: Point): Area | null {
  if (area === 'burst') return { shape: area, centre: toward, radius };
  return from && { shape: 'cone', from, toward, range: range < ANY_RANGE ? range : null, banded };
}

/** The point to aim at so that the cone swings clockwise by `degrees`. */
export function turned({ from, toward }: Cone, degrees: number): Point {
  return along(from, bearing(from, toward) + degrees, 10);
}
