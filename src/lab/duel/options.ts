import { type Distribution, totalChance } from '../../dice/distribution.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { canSpare } from '../../rules/state/coma.ts';
import type { Scene } from '../../rules/state/scene.ts';
import { harmOf, onHit, turnsLostIn } from '../blow.ts';
import type { Fighter, Means } from '../tactics/fighter.ts';
import type { Move } from '../tactics/move.ts';
import type { Stance } from './stances.ts';
import { Unsolvable } from './unsolvable.ts';
import { pose, vigorsBelow } from './vigor.ts';

/** Some of the ways that a hit can turn out: `chances[i]` is the chance of `least + i` harm. */
export interface Spread {
  /** Whether any of the harm is psionic, which leaves the target hurt. */
  readonly hurts: boolean;
  readonly least: number;
  readonly chances: Float64Array;
}

/** A move with the chances that the solver needs. */
export interface Option {
  readonly move: Move;
  readonly means: Means | null;
  /** The least vigor, hurt and unhurt, from which it can be paid for. */
  readonly leastVigor: readonly [hurt: number, unhurt: number];
  /** What a hit does. Empty for anything but an attack. */
  readonly spreads: readonly Spread[];
  /** The chance that a hit changes anything. Only a free attack that can deal 0 falls short of 1. */
  readonly bites: number;
  /** The turns that a hit costs a target who stays standing, 0 for a made save included. */
  readonly dazes: readonly { readonly turns: number; readonly chance: number }[];
}

/** Attacks from the cheapest up, then passing, then defenses: the order in which best play settles a tie. */
export function optionsOf(
  scene: Scene,
  fighter: Fighter,
  foe: Actor,
  stances: readonly Stance[],
  vigor: number,
): Option[] {
  const plain = (move: Move): Option => ({
    move,
    means: null,
    leastVigor: leastVigorFor(fighter.actor, move.cost, vigor),
    spreads: [],
    bites: 0,
    dazes: [],
  });
  const attacks = fighter.modes
    .filter((means) => means.touches(foe))
    .sort((a, b) => a.cost - b.cost)
    .map((means): Option => ({ ...plain(means.at(foe)), means, ...hitOutcomes(scene, means.at(foe), foe) }));
  const raises = stances.filter((stance, index) => stance !== null && (index === 0 || stance.cost > 0));
  return [...attacks, plain(fighter.pass), ...raises.map((stance) => plain(fighter.raise(stance)!))];
}

function leastVigorFor(actor: Actor, cost: number, start: number): [number, number] {
  const least: [number, number] = [start + 1, start + 1];
  for (const vigor of vigorsBelow(start)) {
    if (least[vigor & 1]! < vigor) continue;
    pose(actor, vigor);
    if (canSpare(actor, cost)) least[vigor & 1] = vigor;
  }
  pose(actor, start);
  return least;
}

function hitOutcomes(scene: Scene, move: Move, foe: Actor): Pick<Option, 'spreads' | 'bites' | 'dazes'> {
  const all = onHit(scene, move.by, move.mode!, foe);
  if (
    all.some(({ inflicted }) =>
      inflicted.some((each) => each.modifies || each.eachRound !== 0 || !each.rounds || each.endsWith === 'wound'),
    )
  )
    throw new Unsolvable(`${move.name} brings a condition that the solver cannot count`);
  const harm = harmOf(all);
  const nothing = move.cost === 0 && harm.least === 0;
  if (nothing && all.some(({ inflicted }) => inflicted.length > 0))
    throw new Unsolvable(`${move.name} could daze for ever, at no cost and with no damage`);
  const turns = [...new Set(all.map(turnsLostIn))].sort((a, b) => a - b);
  return {
    spreads: nothing ? [] : [spread(all[0]!.psionic, harm)],
    bites: nothing ? 0 : 1,
    dazes: turns.map((each) => ({
      turns: each,
      chance: all.reduce((sum, one) => sum + (turnsLostIn(one) === each ? totalChance(one.harm) : 0), 0),
    })),
  };
}

function spread(hurts: boolean, { least, chances }: Distribution): Spread {
  return { hurts, least, chances: Float64Array.from(chances) };
}
