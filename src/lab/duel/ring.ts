import { InputError } from '../../base/input-error.ts';
import { pass, spendTurn, startFight } from '../../rules/mechanics/turns.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { Combatant, Tactic } from '../../rules/state/state.ts';
import type { Encounter } from '../encounter.ts';
import { fightersOf } from '../tactics/fighter.ts';
import { lineupOf } from '../tactics/players.ts';
import { Board } from './board.ts';
import { Unsolvable } from './unsolvable.ts';

/** One way that the duel may begin. */
export interface Opening {
  /** Who is first in each round. */
  readonly leader: number;
  /** Who is the first with a choice to make, and how the two stand then. */
  readonly mover: number;
  readonly first: Actor;
  readonly second: Actor;
  /** Rounds begun before the leader's next turn from there. */
  readonly roundsBefore: number;
}

/** Two minds alone, with weapons and upkeep left out. */
export interface Ring extends Encounter {
  readonly actors: readonly Actor[];
  readonly tactics: readonly Tactic[];
  /** What was left out, in words. */
  readonly notes: readonly string[];
}

export function ringOf({ rules, state, initiative }: Encounter): Ring {
  const pair = state.combatants.filter(({ absent }) => !absent);
  if (pair.length !== 2 || pair[0]!.side === pair[1]!.side)
    throw new InputError('A duel takes exactly two combatants, on different sides. Use simulate for any other fight.');
  if (rules.initiativeRoll === 'per-round') throw new Unsolvable('Initiative is rolled each round');
  const notes = [
    ...(pair.some(({ weapon }) => weapon) ? ['Weapons are left out: a duel is mind against mind.'] : []),
    ...(pair.some(({ maintaining }) => maintaining.length > 0) ? ['The upkeep of abilities is left out.'] : []),
  ];
  const alone = {
    ...state,
    combatants: pair.map((each): Combatant => ({ ...each, weapon: null, actions: [], maintaining: [] })),
  };
  const tactics = pair.map(({ tactic }) => tactic ?? 'best');
  return { rules, state: alone, initiative, actors: new Scene(rules, alone).everyone, tactics, notes };
}

export function boardOf({ rules, state, tactics }: Ring): Board {
  const scene = new Scene(rules, state);
  for (const actor of scene.everyone) actor.waits = 0;
  const fighters = fightersOf(scene);
  return new Board(scene, fighters, tactics, lineupOf(scene, fighters, tactics, scene.dice).players);
}

/** Each equally likely. The rules themselves say who goes first, and play out any turns that are lost already. */
export function openingsOf({ rules, state, initiative }: Ring): Opening[] {
  const sides = state.combatants.map(({ side }) => side);
  const orders = state.fight || initiative ? [initiative] : [sides, sides.toReversed()];
  const openings = orders.map((order): Opening => {
    const scene = new Scene(rules, state);
    if (!state.fight) startFight(scene, order);
    const { round } = scene;
    for (let actor = scene.turn!; actor.losesTurns; actor = scene.turn!) {
      pass(scene, actor);
      spendTurn(scene, actor);
    }
    const leader = scene.order.slots[0]!.actor.seat;
    const mover = scene.turn!.seat;
    const [first, second] = scene.everyone as [Actor, Actor];
    return { leader, mover, first, second, roundsBefore: scene.round - round + (mover === leader ? 0 : 1) };
  });
  return openings[0]!.leader === openings[1]?.leader ? openings.slice(1) : openings;
}
