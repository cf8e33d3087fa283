import { certain, type Distribution, outcomes, sumOf } from '../../dice/distribution.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { canSpare } from '../../rules/mechanics/harm.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { blowOf, dazeChance, turnsLost } from '../blow.ts';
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
  rules: Ruleset,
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
    .map((means): Option => ({ ...plain(means.at(foe)), means, ...hitOutcomes(rules, means.at(foe), foe) }));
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

function hitOutcomes(rules: Ruleset, move: Move, foe: Actor): Pick<Option, 'spreads' | 'bites' | 'dazes'> {
  const mode = move.mode!;
  const { psionic, physical, harm } = blowOf(rules, mode, move.caught[0]?.band ?? null);
  const painless = psionic.least === 0 ? psionic.chances[0]! : 0;
  const nothing = mode.cost === 0 && physical.least === 0 ? painless * physical.chances[0]! : 0;
  if (nothing > 0 && mode.effect !== 'none')
    throw new Unsolvable(`${mode.name} could daze for ever, at no cost and with no damage`);
  const bruises = sumOf({ least: 0, chances: [painless] }, nothing > 0 ? aboveZero(physical) : physical);
  const spreads = [
    spread(true, psionic.least > 0 ? harm : sumOf(aboveZero(psionic), physical)),
    spread(false, bruises),
  ];

  const dazed = dazeChance(mode, foe);
  const lost = outcomes(dazed > 0 ? turnsLost(rules, mode) : certain(0));
  const dazes = [
    { turns: 0, chance: 1 - dazed },
    ...lost.map(({ value, chance }) => ({ turns: value, chance: chance * dazed })),
  ];
  return {
    spreads: spreads.filter(({ chances }) => chances.some((chance) => chance > 0)),
    bites: 1 - nothing,
    dazes: dazes.filter(({ chance }) => chance > 0),
  };
}

function aboveZero(from: Distribution): Distribution {
  return from.least > 0 ? from : { least: 1, chances: from.chances.length > 1 ? from.chances.slice(1) : [0] };
}

function spread(hurts: boolean, { least, chances }: Distribution): Spread {
  return { hurts, least, chances: Float64Array.from(chances) };
}
