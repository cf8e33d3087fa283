import type { Plan } from '../../rules/data/plan.ts';
import { Scene } from '../../rules/state/scene.ts';
import { type Aimed, type Choice, offersTo, stepsFor } from '../../rules/steps/choices.ts';
import type { Table } from '../store/table.ts';

/** One of the engine's choices, with its plan if it is an action. */
export interface Offer extends Choice {
  readonly plan: Plan | null;
  /** Every way to take it with one target or none. */
  steps(): Aimed[];
}

/** Camp asks for every character's offers, and a scene holds everyone on the table. Offers only read it. */
const scenes = new WeakMap<Table, Scene>();

export function offersOf(table: Table, id: string): Offer[] {
  if (!scenes.has(table)) scenes.set(table, new Scene(table.rules, table.campaign.state));
  const scene = scenes.get(table)!;
  const by = scene.find(id);
  return offersTo(scene, by).map((offer) => ({
    ...offer.choice,
    plan: offer.plan,
    steps: () => stepsFor(scene, by, offer),
  }));
}

/** Whether there is anyone to name when it is used. */
export function takesTarget({ plan, steps }: Offer): boolean {
  return plan?.on !== 'self' && steps().some(({ target }) => target !== null);
}

/** Whether it needs no foe and no aiming, and so can be used away from the fight screen. */
export function suitsCamp({ plan }: Offer): boolean {
  return plan !== null && !plan.hostile && plan.area === null;
}
