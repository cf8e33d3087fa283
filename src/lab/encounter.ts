import type { Scenario } from '../files/scenario/scenario.ts';
import type { Tactic } from '../rules/state/state.ts';

/**
 * What the lab studies. If `state` has a fight under way, the lab goes on from that moment; otherwise it starts one,
 * in the order of `initiative` or else a rolled one. A Scenario is an Encounter, and its script plays no part.
 */
export type Encounter = Pick<Scenario, 'rules' | 'state' | 'initiative'>;

/** The same fight, with everyone on one tactic. */
export function allPlaying({ rules, state, initiative }: Encounter, tactic: Tactic): Encounter {
  return { rules, state: { ...state, combatants: state.combatants.map((each) => ({ ...each, tactic })) }, initiative };
}
