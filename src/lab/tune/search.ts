// Looks for the smallest move of some dials that closes a gap. It knows nothing of the game.

/** How many steps each dial is turned, up or down, from where it stands. */
export type Turn = readonly number[];

/** How far a dial can go: 0 or less, and 0 or more. */
export type Span = readonly [down: number, up: number];

/** It yields each turn that it wants tried, and is told the gap that is left, which is 0 once the target is met. */
type Asking<Result = void> = Generator<Turn, Result, number>;

interface Tried {
  readonly turn: Turn;
  readonly gap: number;
  explored: boolean;
}

/** Gaps this close are equal, so that rounding cannot pass for progress. */
const TIE = 1e-9;
/** A turn is explored as if its gap were this much wider for each dial that it moves, and for each step. */
const [DIAL_TOLL, STEP_TOLL] = [0.08, 0.02];

const dialsIn = (turn: Turn): number => turn.filter(Boolean).length;
const stepsIn = (turn: Turn): number => turn.reduce((sum, steps) => sum + Math.abs(steps), 0);

/** Fewer dials, and then fewer steps. */
function bySize(a: Turn, b: Turn): number {
  return dialsIn(a) - dialsIn(b) || stepsIn(a) - stepsIn(b);
}

export class Search {
  /** The smallest turn that closes the gap, or failing that the nearest. */
  best: Turn;
  /** Whether every turn that could have been better has been tried. */
  exhaustive: boolean = false;
  private gap: number = Number.POSITIVE_INFINITY;
  private readonly spans: readonly Span[];
  private readonly most: number;
  private readonly tried: Map<string, Tried> = new Map();

  /** It asks for no more than `most` turns, and for none twice. */
  constructor(spans: readonly Span[], most: number) {
    this.spans = spans;
    this.most = most;
    this.best = spans.map(() => 0);
  }

  get tries(): number {
    return this.tried.size;
  }

  /** Works outward from the most promising turn so far, until few enough are left to try them all. */
  *run(): Asking {
    yield* this.gapAt(this.best);
    for (let from = this.mostPromising(); from && !this.canTryAll(); from = this.mostPromising()) {
      if (this.tries === this.most) return;
      yield* this.explore(from);
    }
    for (const turn of this.untried()) {
      if (this.tries === this.most) return;
      yield* this.gapAt(turn);
    }
    this.exhaustive = true;
  }

  private couldBeBetter(turn: Turn): boolean {
    return this.gap > 0 || bySize(turn, this.best) < 0;
  }

  /** It is endless for a turn that is not worth a try, or once the tries are spent. */
  private *gapAt(turn: Turn): Asking<number> {
    const known = this.tried.get(`${turn}`);
    if (known) return known.gap;
    if (this.tries === this.most || !this.couldBeBetter(turn)) return Number.POSITIVE_INFINITY;
    const gap = yield turn;
    this.tried.set(`${turn}`, { turn, gap, explored: false });
    const asNear = this.gap > 0 && gap < this.gap + TIE && bySize(turn, this.best) < 0;
    if (gap === 0 || gap < this.gap - TIE || asNear) [this.best, this.gap] = [turn, gap];
    return gap;
  }

  private mostPromising(): Tried | undefined {
    const promise = ({ turn, gap }: Tried): number => gap * (1 + DIAL_TOLL * dialsIn(turn) + STEP_TOLL * stepsIn(turn));
    return [...this.tried.values()]
      .filter(
        ({ turn, gap, explored }) => !explored && gap < Infinity && (turn === this.best || this.couldBeBetter(turn)),
      )
      .sort((a, b) => promise(a) - promise(b))[0];
  }

  /** Tries each dial back where it was, and then each way for as long as that helps. */
  private *explore(from: Tried): Asking {
    const { turn } = from;
    from.explored = true;
    for (const dial of turn.keys()) yield* this.gapAt(turn.with(dial, 0));
    for (const [dial, span] of this.spans.entries()) {
      for (const end of span) {
        let [at, gap, stride] = [turn[dial]!, from.gap, 1];
        while (at !== end) {
          at += Math.sign(end - at) * Math.min(stride, Math.abs(end - at));
          const next = yield* this.gapAt(turn.with(dial, at));
          if (next > gap + TIE) break;
          // A mode that is never used must gain a good deal before anything shows.
          if (next > gap - TIE) stride *= 2;
          gap = next;
        }
      }
    }
  }

  private canTryAll(): boolean {
    const turns = this.untried();
    for (let left = this.most - this.tries; left >= 0; left--) if (turns.next().done) return true;
    return false;
  }

  /** Those that could be better than the best, from the smallest up. */
  private *untried(): Generator<Turn> {
    const { spans } = this;
    const farthest = Math.max(...spans.map(([down, up]) => Math.max(-down, up)));
    for (let dials = 1; dials <= spans.length; dials++) {
      for (let steps = dials; steps <= dials * farthest; steps++) {
        for (const turn of turnsOf(spans, dials, steps)) {
          if (!this.couldBeBetter(turn)) return;
          if (!this.tried.has(`${turn}`)) yield turn;
        }
      }
    }
  }
}

/** Every turn of exactly so many dials by so many steps in all. */
function* turnsOf(spans: readonly Span[], dials: number, steps: number): Generator<Turn> {
  if (dials === 0 && steps === 0) yield spans.map(() => 0);
  if (dials === 0 || dials > Math.min(spans.length, steps)) return;
  const [[down, up], ...others] = spans as [Span, ...Span[]];
  for (let own = Math.max(down, -steps); own <= Math.min(up, steps); own++) {
    if (own !== 0) for (const rest of turnsOf(others, dials - 1, steps - Math.abs(own))) yield [own, ...rest];
  }
  for (const rest of turnsOf(others, dials, steps)) yield [0, ...rest];
}
