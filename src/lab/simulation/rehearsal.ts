// Short trial runs before a forecast, in which each side on the default tactic looks for a style that suits the fight.

import type { Side } from '../tactics/sides.ts';
import { balanced, otherStyles, type Style } from '../tactics/styles.ts';
import type { Arena } from './arena.ts';

/** Rehearsals have dice of their own, so the style is the same under every seed. */
const SEED = 0x51a9e;
/** The trials that each style has had by the end of each heat. Those that are behind drop out between heats. */
const HEATS = [24, 64, 160, 400];
/** A rehearsal stops after about this many turns, so that a great battle is not held up. */
const MOST_TURNS = 150_000;
/** A style must win by this much, and by this many standard errors, to be taken up. */
const [LEAST_GAIN, LEAST_ERRORS] = [0.02, 2];

/** By side: the place in `otherStyles` of the style that it takes up, or -1. */
export type StyleChoices = readonly number[];

export function adopt({ lineup }: Arena, choices: StyleChoices): void {
  for (const side of lineup.sides) side.style = otherStyles[choices[side.index]!] ?? balanced;
}

/** Each side tries its styles against the others' usual one. Sides that are alike choose alike. */
export function rehearse(arena: Arena): StyleChoices {
  const { lineup, roller } = arena;
  const rehearsing = lineup.sides.filter(({ members }) =>
    members.all.some(({ seat }) => lineup.tactics[seat] === 'sensible'),
  );
  if (rehearsing.length === 0 || arena.cast.policy !== null) return lineup.sides.map(() => -1);
  const { seed } = roller;
  const usual: number[] = [];
  const chosen = new Map<string, number>();
  roller.seed = SEED;
  for (const side of rehearsing) {
    const likeness = likenessOf(side);
    if (!chosen.has(likeness)) chosen.set(likeness, bestStyle(arena, side, usual, MOST_TURNS / rehearsing.length));
  }
  roller.seed = seed;
  lineup.takeUses();
  return lineup.sides.map((side) => (rehearsing.includes(side) ? chosen.get(likenessOf(side))! : -1));
}

function likenessOf({ members }: Side): string {
  return JSON.stringify(members.all.map(({ sheet }) => ({ ...sheet, id: 0, name: 0, side: 0, at: 0 })));
}

interface Entrant {
  readonly style: Style;
  /** Over the trials so far: the sum of its gains on the usual style, and of their squares. */
  gain: number;
  squares: number;
}

/** `usual` keeps who won each trial with every side in the usual style. */
function bestStyle(arena: Arena, side: Side, usual: number[], mostTurns: number): number {
  let entrants = otherStyles
    .filter((style) => bearsOn(arena, side, style))
    .map((style): Entrant => ({ style, gain: 0, squares: 0 }));
  let turns = 0;
  const winnerOf = (trial: number, style: Style): number => {
    side.style = style;
    const winner = arena.play(trial);
    side.style = balanced;
    turns += arena.rounds * arena.scene.present.length;
    return winner;
  };
  const errorOf = ({ gain, squares }: Entrant, trials: number): number =>
    Math.sqrt(Math.max(0, squares - gain ** 2 / trials));
  let trials = 0;
  for (const [heat, end] of HEATS.entries()) {
    for (; trials < end && entrants.length > 0 && turns < mostTurns; trials++) {
      usual[trials] ??= winnerOf(trials, balanced);
      for (const entrant of entrants) {
        const gain = Number(winnerOf(trials, entrant.style) === side.index) - Number(usual[trials] === side.index);
        entrant.gain += gain;
        entrant.squares += gain * gain;
      }
    }
    const hopeful = entrants.filter((each) => each.gain + errorOf(each, trials) > LEAST_GAIN * trials);
    entrants = hopeful.sort((a, b) => b.gain - a.gain).slice(0, 2 * (HEATS.length - heat) - 2 || 1);
  }
  const [best] = entrants;
  const convinces = best && best.gain > Math.max(LEAST_GAIN * trials, LEAST_ERRORS * errorOf(best, trials));
  return convinces ? otherStyles.indexOf(best.style) : -1;
}

/** Whether a style could make any difference to how this side plays. */
function bearsOn({ lineup }: Arena, side: Side, style: Style): boolean {
  const own = lineup.repertoires.filter((each) => each.side === side);
  const attacks = own.flatMap((each) => each.attacks);
  const choosy = side.foes.all.length > 1 || own.some((each) => each.attacks.length > 1);
  const conditions = lineup.repertoires.some((each) =>
    each.attacks.some(({ plan }) => plan!.blows.some(({ inflicts }) => inflicts)),
  );
  const costs = own.some(({ moves }) => moves.some(({ cost }) => cost > 0));
  const matters: Record<Exclude<keyof Style, 'name'>, boolean> = {
    finish: choosy,
    threat: side.foes.all.length > 1,
    stride: choosy,
    hinder: choosy && conditions,
    held: choosy && conditions,
    thrift: costs,
    spare: costs,
    friend: attacks.some(({ kind }) => kind === 'area'),
    aid: own.some(({ aids }) => aids.length > 0),
    guard: own.some(({ raises }) => raises.some(({ cost }) => cost > 0)),
  };
  return (Object.keys(matters) as (keyof typeof matters)[]).some(
    (weight) => matters[weight] && style[weight] !== balanced[weight],
  );
}
