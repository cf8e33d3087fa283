// Short trial runs before a forecast, in which each side on the default tactic looks for a style that suits the fight.

import { listed } from '../../base/words.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Lineup } from '../tactics/lineup.ts';
import type { Side } from '../tactics/sides.ts';
import { balanced, type Leaning, leaning, leanings, type Style } from '../tactics/styles.ts';
import type { Arena } from './arena.ts';

/** Rehearsals have dice of their own, so the style is the same under every seed. */
const SEED = 0x51a9e;
/** The trials that each entrant has had by the end of each heat, and how many may go on from it. */
const HEATS = [
  [30, 16],
  [100, 7],
  [250, 3],
  [600, 1],
  [1000, 1],
] as const;
/** A rehearsal stops after about this many turns in all, so that a great battle is not held up. */
const MOST_TURNS = 1_000_000;
/** A leaning must gain this share of wins, and this many standard errors, to be taken up. */
const [LEAST_GAIN, LEAST_ERRORS] = [0.025, 1.5];
const MOST_LEANINGS = 2;
const MOST_QUARRIES = 4;

export function adopt({ lineup }: Arena, styles: readonly Style[]): void {
  for (const side of lineup.sides) lineup.setStyle(side, styles[side.index] ?? balanced);
}

/** A style for each side. Each leaning is tried against the others' styles so far, and sides that are alike choose alike. */
export function rehearse(arena: Arena): Style[] {
  const { lineup, roller } = arena;
  let styles = lineup.sides.map(() => balanced);
  const rehearsing = lineup.sides.filter(({ members }) =>
    members.all.some(({ seat }) => lineup.tactics[seat] === 'sensible'),
  );
  const { seed } = roller;
  const rehearsal = new Rehearsal(arena);
  roller.seed = SEED;
  for (let taken = 0; taken < MOST_LEANINGS; taken++) {
    const chosen = new Map<string, number>();
    const leant = lineup.sides.map((side) => {
      const style = styles[side.index]!;
      if (!rehearsing.includes(side)) return style;
      const open = leaningsFor(lineup, side, style);
      const likeness = likenessOf(side.members.all);
      if (!chosen.has(likeness))
        chosen.set(likeness, rehearsal.best(side, styles, open, MOST_TURNS / MOST_LEANINGS / rehearsing.length));
      const best = open[chosen.get(likeness)!];
      return best ? leaning(style, best) : style;
    });
    if (leant.every((style, side) => style === styles[side])) break;
    styles = leant;
    rehearsal.forget();
  }
  roller.seed = seed;
  lineup.takeUses();
  return styles;
}

interface Entrant {
  readonly index: number;
  readonly style: Style;
  /** Over the trials so far: the sum of its gains on the style that it would replace, and of their squares. */
  gain: number;
  squares: number;
}

class Rehearsal {
  private readonly arena: Arena;
  /** Who won each trial with no side leaning. */
  private usual: number[] = [];
  /** In the search at hand. */
  private turns: number = 0;
  private played: number = 0;

  constructor(arena: Arena) {
    this.arena = arena;
  }

  forget(): void {
    this.usual = [];
  }

  /** The index of the leaning that does most for this side, or -1 if none is convincing. */
  best(side: Side, styles: readonly Style[], open: readonly Leaning[], mostTurns: number): number {
    const own = styles[side.index]!;
    let entrants = open.map((each, index): Entrant => ({ index, style: leaning(own, each), gain: 0, squares: 0 }));
    let trials = 0;
    const errorOf = ({ gain, squares }: Entrant): number => Math.sqrt(Math.max(0, squares - gain ** 2 / trials));
    adopt(this.arena, styles);
    this.turns = 0;
    this.played = 0;
    for (const [end, places] of HEATS) {
      // Each heat is cut to what the turns that are left allow, going by the trials so far.
      const perTrial = trials === 0 ? this.arena.scene.present.length * 10 : this.turns / this.played;
      const to = Math.min(end, trials + Math.floor((mostTurns - this.turns) / perTrial / (entrants.length + 1)));
      if (entrants.length === 0 || to <= trials) break;
      for (let trial = this.usual.length; trial < to; trial++) this.usual.push(this.winner(side, own, trial));
      for (const entrant of entrants) {
        for (let trial = trials; trial < to; trial++) {
          const gain =
            Number(this.winner(side, entrant.style, trial) === side.index) - Number(this.usual[trial] === side.index);
          entrant.gain += gain;
          entrant.squares += gain * gain;
        }
      }
      trials = to;
      const hopeful = entrants.filter((each) => each.gain + 1.5 * errorOf(each) > 1.5 * LEAST_GAIN * trials);
      entrants = hopeful.sort((a, b) => b.gain - a.gain).slice(0, places);
      if (entrants.length === 1 && entrants[0]!.gain > 3 * errorOf(entrants[0]!)) break;
    }
    const [best] = entrants;
    return best && trials > 0 && best.gain > Math.max(LEAST_GAIN * trials, LEAST_ERRORS * errorOf(best))
      ? best.index
      : -1;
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

/** The same for any who differ only in who and where they are. */
function likenessOf(actors: readonly Actor[]): string {
  return JSON.stringify(actors.map(({ sheet }) => ({ ...sheet, id: 0, name: 0, side: 0, at: 0 })));
}

/** Those that could make any difference to how this side plays. */
function leaningsFor(lineup: Lineup, side: Side, style: Style): Leaning[] {
  const own = lineup.repertoires.filter((each) => each.side === side && lineup.tactics[each.actor.seat] === 'sensible');
  const several = side.foes.all.length > 1;
  const choosy = several || own.some(({ attacks }) => attacks.length > 1);
  const conditions = lineup.repertoires.some(({ attacks }) =>
    attacks.some(({ plan }) => plan!.blows.some(({ inflicts }) => inflicts)),
  );
  const costs = own.some(({ moves }) => moves.some(({ cost }) => cost > 0));
  const matters: Record<string, boolean> = {
    finish: choosy,
    threat: several,
    stride: choosy,
    hinder: choosy && conditions,
    held: choosy && conditions,
    thrift: costs,
    friend: own.some(({ attacks }) => attacks.some(({ kind }) => kind === 'area')),
    aid: own.some(({ aids }) => aids.length > 0),
    guard: own.some(({ raises }) => raises.some(({ cost }) => cost > 0)),
  };
  const useful = leanings.filter(
    (each) => !style.phrases.includes(each.phrase) && Object.keys(each).some((weight) => matters[weight]),
  );
  return style.quarry.length > 0 ? useful : [...useful, ...quarriesOf(lineup, side)];
}

/** With several other sides, each of those. With one, each kind of foe on it, the most urgent first. */
function quarriesOf({ sides, appraisal }: Lineup, side: Side): Leaning[] {
  const others = sides.filter((other) => other !== side);
  const kinds = new Map<string, Actor[]>();
  for (const foe of appraisal!.outlooks[side.index]!.order) {
    const { weapon, actions, abilities, modes, level } = foe.sheet;
    const kind = others.length > 1 ? foe.sheet.side : JSON.stringify([weapon, actions, abilities.length, modes, level]);
    kinds.set(kind, [...(kinds.get(kind) ?? []), foe]);
  }
  const groups = [...kinds.values()];
  // To prefer one of two like sides would only favour the order of the list.
  if (new Set(groups.map(likenessOf)).size < 2) return [];
  return groups.slice(0, MOST_QUARRIES).map((foes) => {
    const names =
      others.length > 1
        ? [foes[0]!.sheet.side]
        : foes.length > 2
          ? [foes[0]!.name, 'the like']
          : foes.map(({ name }) => name);
    return { phrase: `going first for ${listed(names)}`, quarry: foes.map(({ seat }) => seat) };
  });
}
