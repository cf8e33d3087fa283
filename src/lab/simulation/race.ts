// Which of several styles would win a side more fights. Trials go to whichever might yet prove the best.

import type { Side } from '../tactics/sides.ts';
import type { Style } from '../tactics/styles.ts';
import { type Arena, MOST_MATCHED_TRIALS } from './arena.ts';

/** The share of wins that is worth looking for. An entrant races on while it is within so many standard errors of it. */
const [HOPED_GAIN, HOPED_ERRORS] = [0.04, 2.2];
/** The most hopeful entrant wins at once by this many. */
const SURE_ERRORS = 3;
/** When the race has run its course, this much is enough. */
const [LEAST_GAIN, LEAST_ERRORS] = [0.025, 1.5];
/** An entrant's trials double from the least batch, and then grow by the greatest. */
const [LEAST_BATCH, GREATEST_BATCH] = [4, 64];
/** Styles whose first so many trials end alike play alike. */
const TELLING_TRIALS = GREATEST_BATCH;
/** A side that wins so many in a row has nothing to gain. */
const UNBEATEN_TRIALS = 100;

/** How a trial ends for a side, from worst to best. */
const [DEFEAT, DRAW, WIN] = [0, 1, 2];

export interface Finding {
  /** Among the styles that were entered. */
  readonly index: number;
  /** As a share of all fights. */
  readonly gain: number;
}

/** One style's trials, each set against the same trial in the style that it would replace. */
class Entrant {
  readonly style: Style;
  trials: number = 0;
  /** Only a win is a gain, or the weaker side would learn to stall. A draw that is thrown away counts as lost. */
  gained: number = 0;
  lost: number = 0;
  /** Of how the telling trials ended. */
  fingerprint: number = 0;

  constructor(style: Style) {
    this.style = style;
  }

  get gain(): number {
    return (this.gained - this.lost) / this.trials;
  }

  /** It is at least what the hoped gain would bring, since a rare difference may not have shown yet. */
  get error(): number {
    const { gained, lost, trials } = this;
    return Math.sqrt(lost + Math.max(gained, lost + HOPED_GAIN * trials)) / trials;
  }

  /** The most that further trials might show it to gain. */
  get hope(): number {
    if (this.trials + GREATEST_BATCH > MOST_MATCHED_TRIALS) return 0;
    return this.trials === 0 ? Infinity : this.gain + HOPED_ERRORS * this.error;
  }

  get assurance(): number {
    return this.gain - LEAST_ERRORS * this.error;
  }
}

export class Race {
  private readonly arena: Arena;
  private readonly side: Side;
  private readonly holder: Entrant;
  /** The holder's, by trial. */
  private readonly endings: number[] = [];
  private readonly mostTurns: number;
  /** Played so far, counting one a round for everyone. */
  turns: number = 0;

  /** The other sides keep their styles, and the trials are those of the arena's seed, up to about `mostTurns`. */
  constructor(arena: Arena, side: Side, mostTurns: number) {
    this.arena = arena;
    this.side = side;
    this.holder = new Entrant(side.style);
    this.mostTurns = mostTurns;
  }

  /** Null if none is convincingly better than the style that the side has. */
  run(styles: readonly Style[]): Finding | null {
    const entrants = styles.map((style) => new Entrant(style));
    const finishers = this.holderEverFails() ? this.race(entrants) : [];
    const [best] = finishers
      .filter(({ gain, assurance }) => gain > LEAST_GAIN && assurance > 0)
      .sort((a, b) => b.assurance - a.assurance);
    return best ? { index: entrants.indexOf(best), gain: best.gain } : null;
  }

  private holderEverFails(): boolean {
    for (let trial = 0; trial < UNBEATEN_TRIALS && this.turns < this.mostTurns; trial++)
      if (this.holderIn(trial) !== WIN) return true;
    return false;
  }

  /** Gives back all but those that turn out to play just as another does. */
  private race(entrants: readonly Entrant[]): Entrant[] {
    const field = [...entrants];
    while (this.turns < this.mostTurns) {
      const hopes = field.map(({ hope }) => hope);
      const next = field[hopes.indexOf(Math.max(HOPED_GAIN, ...hopes))];
      if (!next || next.gain > SURE_ERRORS * next.error) break;
      this.playBatch(next);
      const isTwin = (other: Entrant): boolean => other !== next && other.fingerprint === next.fingerprint;
      if (next.trials === TELLING_TRIALS && [this.holder, ...field].some(isTwin)) field.splice(field.indexOf(next), 1);
    }
    return field;
  }

  private playBatch(entrant: Entrant): void {
    const end = entrant.trials + Math.min(GREATEST_BATCH, Math.max(LEAST_BATCH, entrant.trials));
    // A change of style takes time, so the holder plays its share in one go.
    this.holderIn(end - 1);
    while (entrant.trials < end) {
      const before = this.holderIn(entrant.trials);
      const after = this.playNext(entrant);
      if (after < before) entrant.lost++;
      else if (after > before && after === WIN) entrant.gained++;
    }
  }

  private holderIn(trial: number): number {
    while (this.endings.length <= trial) this.endings.push(this.playNext(this.holder));
    return this.endings[trial]!;
  }

  private playNext(entrant: Entrant): number {
    const { arena, side } = this;
    const { present } = arena.scene;
    arena.lineup.setStyle(side, entrant.style);
    const winner = arena.playMatched(entrant.trials++);
    this.turns += (arena.rounds + 1) * present.length;
    if (entrant.trials <= TELLING_TRIALS)
      for (const { margin } of present) entrant.fingerprint = (Math.imul(entrant.fingerprint, 31) + margin) | 0;
    return winner === side.index ? WIN : winner < 0 ? DRAW : DEFEAT;
  }
}
