import { InputError } from '../../base/input-error.ts';
import { fold } from '../../base/names.ts';
import { listed, possessive } from '../../base/words.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { Combatant, State, Tactic } from '../../rules/state/state.ts';
import type { Encounter } from '../encounter.ts';
import { drawUp } from '../formation.ts';
import { Lineup } from '../tactics/lineup.ts';
import { repertoiresOf } from '../tactics/repertoire.ts';
import { Unsolvable } from './unsolvable.ts';

export interface DuelOptions {
  /** Leaves out weapons, other actions and abilities, so that it is mode against mode. */
  readonly mindsAlone?: boolean;
  /** Feet between the two at the start, in place of where the scenario has them. */
  readonly distance?: number;
}

/** Two combatants on a scene of their own, which the solver poses as it likes. */
export interface DuelSetup {
  readonly scene: Scene;
  readonly lineup: Lineup;
  readonly initiative: readonly string[] | undefined;
  /** What was assumed or left out, in words. */
  readonly notes: readonly string[];
}

/** The two who are left to fight it out, or null if it is no duel. Among more than two, the fallen do not count. */
export function pairIn({ combatants }: State): Combatant[] | null {
  const present = combatants.filter(({ absent }) => !absent);
  const pair = present.length === 2 ? present : present.filter(({ hp, coma }) => hp > 0 && !coma);
  return pair.length === 2 && fold(pair[0]!.side) !== fold(pair[1]!.side) ? pair : null;
}

/** `tactic` says how each plays, given their own. Throws an InputError if it is no duel, or Unsolvable. */
export function setUpDuel(
  { rules, state, initiative }: Encounter,
  { mindsAlone = false, distance }: DuelOptions = {},
  tactic: (who: Combatant) => Tactic = (who) => who.tactic ?? 'best',
): DuelSetup {
  const pair = pairIn(state);
  if (!pair)
    throw new InputError('A duel takes exactly two combatants, on different sides. Use simulate for any other fight.');
  if (rules.initiativeRoll === 'per-round') throw new Unsolvable('Initiative is rolled each round');
  const bare = pair.map(
    (each): Combatant => ({ ...each, maintaining: [], ...(mindsAlone && { weapon: null, actions: [] }) }),
  );
  const drawn = drawUp(rules, { ...state, combatants: bare }, distance);
  const scene = new Scene(rules, drawn.state);
  const tactics = pair.map(tactic);
  const all = repertoiresOf(scene);
  const cures = all.flatMap(({ aids }, seat) => (typeof tactics[seat] === 'object' ? [] : aids));
  const action = cures.find(({ plan }) => plan!.ability === null);
  if (action) throw new Unsolvable(`${possessive(action.by.name)} ${action.name} heals or blesses`);
  const attacks = all.flatMap((each) => each.attacks);
  const leftOut = [...cures, ...attacks.filter(({ plan }) => plan!.ability !== null && (mindsAlone || plan!.cost > 0))];
  const names = [...new Set(leftOut.map(({ name }) => name))];
  const armed = (who: Combatant): boolean => who.weapon !== null || who.actions.length > 0;
  const notes = [
    mindsAlone && pair.some(armed) && 'Weapons and other actions are left out: this is mind against mind.',
    names.length > 0 && `${listed(names)} ${names.length === 1 ? 'is' : 'are'} left out.`,
    pair.some(({ maintaining }) => maintaining.length > 0) && 'The upkeep of abilities is left out.',
    bare.some(armed) && drawn.formation.note,
  ].filter((note) => typeof note === 'string');
  const order = initiative?.filter((side) => scene.sides.includes(side));
  return { scene, lineup: new Lineup(scene, tactics, scene.dice, names), initiative: order, notes };
}
