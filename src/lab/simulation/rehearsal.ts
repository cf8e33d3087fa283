// Short trial runs before a forecast, in which each side on the default tactic looks for a style that suits the fight.

import { allPlaying } from '../encounter.ts';
import { changesOpenTo, leaningsFor, likenessOf } from '../tactics/leanings.ts';
import type { Side } from '../tactics/sides.ts';
import { balanced, type Leaning, type Style, styleOf } from '../tactics/styles.ts';
import { Arena } from './arena.ts';

/** Rehearsals have dice of their own, so the style is the same under every seed. */
const SEED = 0x51a9e;
/** The trials that each entrant has had by the end of each heat, and how many may go on from it. */
const HEATS = [
  [30, 20],
  [100, 10],
  [250, 5],
  [600, 3],
  [1100, 1],
  [1500, 1],
] as const;
/** A search for one change stops after about this many turns, so that no battle is held up. */
const MOST_TURNS = 375_000;
/** Past these, the turns are cut in proportion: sides, attacks that the average combatant has, and fights in a row. */
const [FEW_SIDES, FEW_ATTACKS, FEW_FIGHTS] = [3, 6, 5];
/** A leaning must gain this share of wins, and this many standard errors, to be taken up. */
const [LEAST_GAIN, LEAST_ERRORS] = [0.025, 1.5];
/** An entrant may go on while this gain is within this many standard errors of its own. */
const [HOPED_GAIN, HOPED_ERRORS] = [0.05, 2.5];
/** Among this few, the leader wins at once by this many standard errors. */
const [FINALISTS, SURE_ERRORS] = [3, 3];
/** Over this many trials, entrants whose results agree play alike, and a side that wins them all has nothing to gain. */
const TELLING_TRIALS = 100;
const MOST_PASSES = 4;
/** If a side has more than this to gain in the end, the search starts again in another order. */
const STEADY_ENOUGH = 0.04;

/** Each side's leanings. */
type Taken = readonly (readonly Leaning[])[];

/** Sides that are alike. */
type Group = readonly Side[];

/** Leanings, and the share of wins that a group could gain by leaving them. */
interface Settlement {
  readonly taken: Taken;
  readonly gain: number;
}

/** Everyone's leanings after one group's best change, and what it gains by that. */
type Improve = (group: Group, taken: Taken) => Settlement;

export function adopt({ lineup }: Arena, styles: readonly Style[]): void {
  for (const side of lineup.sides) lineup.setStyle(side, styles[side.index] ?? balanced);
}

/**
 * A style for each side. In turn, each looks for one change that does better against the others' styles so far, until
 * none finds any. Sides that are alike change together, so that neither is favoured. It is one of so many `fights`.
 */
export function rehearse(arena: Arena, fights: number = 1): Style[] {
  const { sides, tactics } = arena.lineup;
  const reasoning = reasoningIn(arena);
  if (reasoning.length === 0) return [];
  const evenly = sides.length === 2 ? reasoning.length === 2 : tactics.every((tactic) => tactic === 'sensible');
  const turns = turnsFor(arena, fights);
  if (evenly) return settle(arena, turns).map(styleOf);
  // A side that keeps to a fixed tactic should meet foes who play no worse than they otherwise would.
  const { encounter, roller, maxRounds } = arena;
  const usual = settle(new Arena(allPlaying(encounter, 'sensible'), roller, { maxRounds }), turns);
  // Among three or more they stop there, or it could steer them onto each other.
  return (sides.length === 2 ? settle(arena, turns, usual) : usual).map(styleOf);
}

function turnsFor({ lineup: { sides, repertoires } }: Arena, fights: number): number {
  const attacks = repertoires.flatMap((each) => each.attacks).length / repertoires.length;
  const shares = [FEW_SIDES / sides.length, FEW_ATTACKS / attacks, FEW_FIGHTS / fights];
  return shares.reduce((turns, share) => turns * Math.min(1, share), MOST_TURNS);
}

function reasoningIn({ lineup: { sides, tactics } }: Arena): Side[] {
  return sides.filter(({ members }) => members.all.some(({ seat }) => tactics[seat] === 'sensible'));
}

function settle(arena: Arena, mostTurns: number, start: Taken = arena.lineup.sides.map(() => [])): Taken {
  const { lineup, roller } = arena;
  const reasoning = reasoningIn(arena);
  const likenesses = reasoning.map(({ members }) => likenessOf(members.all));
  const groups = [...new Set(likenesses)].map((likeness) =>
    reasoning.filter((_, index) => likenesses[index] === likeness),
  );
  const open = new Map(reasoning.map((side) => [side, leaningsFor(lineup, side)]));
  const rehearsal = new Rehearsal(arena);
  const improve: Improve = (group, taken) => {
    const changes = group.map((side) => changesOpenTo(open.get(side)!, taken[side.index]!));
    const best = rehearsal.best(group[0]!, taken, changes[0]!, mostTurns);
    if (best === null) return { gain: 0, taken };
    const changed = group.reduce((all, { index }, place) => all.with(index, changes[place]![best.index] ?? []), taken);
    return { gain: best.gain, taken: changed };
  };
  const { seed } = roller;
  let best = chase(groups, start, improve);
  for (let opener = 1; opener < Math.min(groups.length, FEW_SIDES) && best.gain > STEADY_ENOUGH; opener++) {
    const other = chase([...groups.slice(opener), ...groups.slice(0, opener)], start, improve);
    if (other.gain < best.gain) best = other;
  }
  roller.seed = seed;
  lineup.takeUses();
  return best.taken;
}

/** Lets the groups answer each other in turn. That can go on for ever, and then the best is where none has much to gain. */
function chase(groups: readonly Group[], start: Taken, improve: Improve): Settlement {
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

interface Entrant {
  readonly index: number;
  readonly style: Style;
  /** Over the trials so far: the sum of its gains on the style that it would replace, and of their squares. */
  gain: number;
  squares: number;
  /** Of the trials that it gained or lost, so that two with the same one have played alike. */
  fingerprint: number;
}

/** The first of each that have played alike, so that they take up one place in a heat. */
function unlike(entrants: readonly Entrant[]): Entrant[] {
  return entrants.filter((each) => entrants.find(({ fingerprint }) => fingerprint === each.fingerprint) === each);
}

class Rehearsal {
  private readonly arena: Arena;
  /** Who won each trial with no side changing its leanings. */
  private readonly winners: Map<Taken, number[]> = new Map();
  /** In the search at hand. */
  private turns: number = 0;
  private played: number = 0;

  constructor(arena: Arena) {
    this.arena = arena;
  }

  /** Which change does most for this side, and the share of wins that it gains. It is null if none is convincing. */
  best(side: Side, taken: Taken, changes: Taken, mostTurns: number): { index: number; gain: number } | null {
    const styles = taken.map(styleOf);
    const own = styles[side.index]!;
    const usual = this.winners.get(taken) ?? [];
    this.winners.set(taken, usual);
    // Fresh dice for each set of leanings, so that a change is not unlucky every time that it is tried.
    this.arena.roller.seed = SEED + [...this.winners.keys()].indexOf(taken);
    let entrants = changes.map(
      (each, index): Entrant => ({ index, style: styleOf(each), gain: 0, squares: 0, fingerprint: 0 }),
    );
    let trials = 0;
    // One is added since a change that has made no difference yet still might.
    const errorOf = ({ gain, squares }: Entrant): number => Math.sqrt(1 + squares - gain ** 2 / trials);
    adopt(this.arena, styles);
    this.turns = 0;
    this.played = 0;
    for (const [end, places] of HEATS) {
      // Each heat is cut to what the turns that are left allow, going by the trials so far.
      const perTrial = trials === 0 ? this.arena.scene.present.length * 10 : this.turns / this.played;
      const to = Math.min(end, trials + Math.floor((mostTurns - this.turns) / perTrial / (entrants.length + 1)));
      if (entrants.length === 0 || to <= trials) break;
      for (let trial = usual.length; trial < to; trial++) usual.push(this.winner(side, own, trial));
      if (usual.length >= TELLING_TRIALS && usual.every((winner) => winner === side.index)) return null;
      for (const entrant of entrants) {
        for (let trial = trials; trial < to; trial++) {
          const gain =
            Number(this.winner(side, entrant.style, trial) === side.index) - Number(usual[trial] === side.index);
          entrant.gain += gain;
          entrant.squares += gain * gain;
          entrant.fingerprint = (Math.imul(entrant.fingerprint, 31) + gain) | 0;
        }
      }
      trials = to;
      const hopeful = entrants.filter((each) => each.gain + HOPED_ERRORS * errorOf(each) > HOPED_GAIN * trials);
      entrants = (trials < TELLING_TRIALS ? hopeful : unlike(hopeful)).sort((a, b) => b.gain - a.gain).slice(0, places);
      const [first, second] = entrants;
      if (first && (!second || places <= FINALISTS) && first.gain > SURE_ERRORS * errorOf(first)) break;
    }
    const [best] = entrants;
    return best && trials > 0 && best.gain > Math.max(LEAST_GAIN * trials, LEAST_ERRORS * errorOf(best))
      ? { index: best.index, gain: best.gain / trials }
      : null;
  }

  private winner(side: Side, style: Style, trial: number): number {
    const { arena } = this;
    arena.lineup.setStyle(side, style);
    const winner = arena.play(trial);
    this.turns += (arena.rounds + 1) * arena.scene.present.length;
    this.played++;
    return winner;
  }
}
