// Short trial runs before a forecast, in which each side on the default tactic looks for a style that suits the fight.

import { allPlaying } from '../encounter.ts';
import { changesOpenTo, leaningsFor, likenessOf } from '../tactics/leanings.ts';
import type { Side } from '../tactics/sides.ts';
import { type Leaning, styleOf } from '../tactics/styles.ts';
import { Arena } from './arena.ts';
import { Race } from './race.ts';

/** Rehearsals have dice of their own, so the style is the same under every seed. */
const SEED = 0x51a9e;
/** A rehearsal stops after about this many turns, so that no battle is held up. */
const MOST_TURNS = 12_000_000;
/** Past these, the turns are cut in proportion: combatants, attacks that each has, and fights in a row. */
const [FEW_COMBATANTS, FEW_ATTACKS, FEW_FIGHTS] = [20, 6, 5];
/** One race may take this share of them, and less among more than a few sides, so that each gets its say. */
const [RACE_SHARE, FEW_SIDES] = [1 / 8, 3];
const MOST_PASSES = 4;
/** If a side has more than this to gain in the end, the search starts again in another order, up to so many times. */
const [STEADY_ENOUGH, MOST_CHASES] = [0.04, 6];

/** By side. */
export type SideLeanings = readonly (readonly Leaning[])[];

/** Sides that are alike. */
type Group = readonly Side[];

/** Leanings, and the share of wins that a group could gain by leaving them. */
interface Settlement {
  readonly taken: SideLeanings;
  readonly gain: number;
}

/** Everyone's leanings after one group's best change, and what it gains by that. */
type Improve = (group: Group, taken: SideLeanings) => Settlement;

export function adopt({ lineup }: Arena, taken: SideLeanings): void {
  for (const side of lineup.sides) lineup.setStyle(side, styleOf(taken[side.index] ?? []));
}

/**
 * In turn, each side looks for one change that does better against the others' styles so far, until none finds any.
 * Sides that are alike change together, so that neither is favoured. It is one of so many `fights`.
 */
export function rehearse(arena: Arena, fights: number = 1): SideLeanings {
  const { sides, tactics } = arena.lineup;
  const reasoning = reasoningIn(arena);
  if (reasoning.length === 0) return [];
  const evenly = sides.length === 2 ? reasoning.length === 2 : tactics.every((tactic) => tactic === 'sensible');
  const turns = turnsFor(arena, fights);
  if (evenly) return settle(arena, turns);
  // A side that keeps to a fixed tactic should meet foes who play no worse than they otherwise would.
  const { encounter, roller, maxRounds } = arena;
  const usual = settle(new Arena(allPlaying(encounter, 'sensible'), roller, { maxRounds }), turns);
  // Among three or more they stop there, or it could steer them onto each other.
  return sides.length === 2 ? settle(arena, turns, usual) : usual;
}

function turnsFor({ lineup: { repertoires } }: Arena, fights: number): number {
  const attacks = repertoires.flatMap((each) => each.attacks).length / repertoires.length;
  const shares = [FEW_COMBATANTS / repertoires.length, FEW_ATTACKS / attacks, FEW_FIGHTS / fights];
  return shares.reduce((turns, share) => turns * Math.min(1, share), MOST_TURNS);
}

function reasoningIn({ lineup: { sides, tactics } }: Arena): Side[] {
  return sides.filter(({ members }) => members.all.some(({ seat }) => tactics[seat] === 'sensible'));
}

function settle(arena: Arena, mostTurns: number, start: SideLeanings = arena.lineup.sides.map(() => [])): SideLeanings {
  const { lineup, roller } = arena;
  const reasoning = reasoningIn(arena);
  const likenesses = reasoning.map(({ members }) => likenessOf(members.all));
  const groups = [...new Set(likenesses)].map((likeness) =>
    reasoning.filter((_, index) => likenesses[index] === likeness),
  );
  const open = new Map(reasoning.map((side) => [side, leaningsFor(lineup, side)]));
  const raceTurns = mostTurns * RACE_SHARE * Math.min(1, FEW_SIDES / lineup.sides.length);
  let [races, turnsLeft] = [0, mostTurns];
  const improve: Improve = (group, taken) => {
    if (turnsLeft <= 0) return { gain: 0, taken };
    const changes = group.map((side) => changesOpenTo(open.get(side)!, taken[side.index]!));
    // Fresh dice each time, so that a change is not unlucky whenever it is tried.
    roller.seed = SEED + races++;
    adopt(arena, taken);
    const race = new Race(arena, group[0]!, raceTurns);
    const best = race.run(changes[0]!.map(styleOf));
    turnsLeft -= race.turns;
    if (best === null) return { gain: 0, taken };
    const changed = group.reduce((all, { index }, place) => all.with(index, changes[place]![best.index] ?? []), taken);
    return { gain: best.gain, taken: changed };
  };
  const { seed } = roller;
  let best = chase(groups, start, improve);
  for (let chases = 1; chases < MOST_CHASES && best.gain > STEADY_ENOUGH; chases++) {
    const opener = chases % groups.length;
    const other = chase([...groups.slice(opener), ...groups.slice(0, opener)], start, improve);
    // One that ran out of turns only seems steady.
    if (other.gain < best.gain && turnsLeft > 0) best = other;
  }
  roller.seed = seed;
  lineup.takeUses();
  return best.taken;
}

/** Lets the groups answer each other in turn. That can go on for ever, and then the best is where none has much to gain. */
function chase(groups: readonly Group[], start: SideLeanings, improve: Improve): Settlement {
  const abandoned: (Settlement & { readonly unasked: readonly Group[] })[] = [];
  let taken = start;
  for (let turn = 0, content = 0; turn < MOST_PASSES * groups.length; turn++) {
    const group = groups[turn % groups.length]!;
    const next = improve(group, taken);
    if (next.gain > 0) abandoned.push({ taken, gain: next.gain, unasked: groups.filter((each) => each !== group) });
    content = next.gain > 0 ? 0 : content + 1;
    taken = next.taken;
    if (content === groups.length) return { taken, gain: 0 };
  }
  let steadiest = { taken, gain: Infinity };
  for (const each of [{ taken, gain: 0, unasked: groups }, ...abandoned.sort((a, b) => a.gain - b.gain)]) {
    let { gain } = each;
    for (const group of each.unasked) if (gain < steadiest.gain) gain = Math.max(gain, improve(group, each.taken).gain);
    if (gain < steadiest.gain) steadiest = { taken: each.taken, gain };
  }
  return steadiest;
}
