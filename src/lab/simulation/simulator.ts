import { validate } from '../../files/validate.ts';
import type { Encounter } from '../encounter.ts';
import { describeTactic } from '../tactics/players.ts';
import { Arena, UNFINISHED } from './arena.ts';
import { type SimulationOptions, simulationDefaults, simulationOptionsSchema } from './options.ts';
import { type Interval, interval95, type Lengths, lengthsOf } from './statistics.ts';
import type { Tally } from './tally.ts';

export interface CombatantResult {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly tactic: string;
  /** With no weapon and no attack mode, which is often a sheet left unfinished. */
  readonly unarmed: boolean;
  /** The shares of trials that they end in a coma, at 0 HP, and either. */
  readonly coma: number;
  readonly down: number;
  readonly out: number;
  /** These two are means over the trials. */
  readonly hpSpent: number;
  readonly uses: Readonly<Record<string, number>>;
}

export interface SimulationResult {
  readonly trials: number;
  readonly seed: number;
  /** The share of each side, and its 95% interval. */
  readonly win: Readonly<Record<string, number>>;
  readonly winInterval: Readonly<Record<string, Interval>>;
  readonly draw: number;
  readonly drawInterval: Interval;
  /** The part of `draw` that was stopped at `maxRounds`. */
  readonly unfinished: number;
  readonly maxRounds: number;
  /** Counted from the present round. */
  readonly rounds: Lengths;
  readonly combatants: readonly CombatantResult[];
}

/**
 * Runs trials in batches, for a caller that wants progress, cancelling or threads. A trial's dice depend only on the
 * seed and its number, so however the trials are shared out, their tallies add up to the same result.
 */
export class Simulator {
  readonly arena: Arena;
  readonly options: Required<SimulationOptions>;

  constructor(encounter: Encounter, options: SimulationOptions = {}, policy?: Uint8Array | null) {
    const { trials, seed, maxRounds } = options;
    this.options = { ...simulationDefaults, ...validate(simulationOptionsSchema, { trials, seed, maxRounds }) };
    this.arena = new Arena(encounter, this.options.seed, this.options.maxRounds, policy);
  }

  /** Plays the trials from `from` up to but not including `to`. `winners`, if given, is filled with each one's winner. */
  run(from: number, to: number, winners?: Int16Array): Tally {
    const { arena } = this;
    const { present } = arena.scene;
    // The two kinds of draw, which are negative, take the first two places.
    const outcomes = new Int32Array(arena.sides.length - UNFINISHED);
    const lengths = new Int32Array(this.options.maxRounds + 1);
    const [comas, downs, outs] = [0, 1, 2].map(() => new Int32Array(present.length)) as [
      Int32Array,
      Int32Array,
      Int32Array,
    ];
    for (let trial = from; trial < to; trial++) {
      const winner = arena.play(trial);
      outcomes[winner - UNFINISHED]!++;
      lengths[arena.rounds]!++;
      if (winners) winners[trial - from] = winner;
      for (let seat = 0; seat < present.length; seat++) {
        const actor = present[seat]!;
        if (!actor.out) continue;
        outs[seat]!++;
        if (actor.coma) comas[seat]!++;
        if (actor.hp === 0) downs[seat]!++;
      }
    }
    return {
      trials: to - from,
      wins: [...outcomes.subarray(-UNFINISHED)],
      unfinished: outcomes[0]!,
      lengths: [...lengths.subarray(0, lengths.findLastIndex((count) => count > 0) + 1)],
      comas: [...comas],
      downs: [...downs],
      outs: [...outs],
      ...this.takeUses(),
    };
  }

  private takeUses(): Pick<Tally, 'hpSpent' | 'uses'> {
    const hpSpent: number[] = [];
    const uses = this.arena.fighters.map(({ moves }) => {
      const counts = new Map<string, number>();
      let spent = 0;
      for (const move of moves) {
        if (move.uses === 0) continue;
        if (move.kind !== 'wait') counts.set(move.name, (counts.get(move.name) ?? 0) + move.uses);
        spent += move.cost * move.uses;
        move.uses = 0;
      }
      hpSpent.push(spent);
      return Object.fromEntries(counts);
    });
    return { hpSpent, uses };
  }

  /** Needs at least one trial. */
  summarise(tally: Tally): SimulationResult {
    const { trials, wins } = tally;
    const { sides, fighters, cast } = this.arena;
    const bySide = <T>(of: (count: number) => T): Record<string, T> =>
      Object.fromEntries(sides.map(({ name }, side) => [name, of(wins[side]!)]));
    const draws = wins.reduce((left, count) => left - count, trials);
    const combatants = fighters.map(({ actor }, seat): CombatantResult => {
      const mostUsed = Object.entries(tally.uses[seat]!).sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
      return {
        id: actor.sheet.id,
        name: actor.name,
        side: actor.sheet.side,
        tactic: describeTactic(actor, cast.tactics[seat]!),
        unarmed: actor.weapon === null && actor.attackModes.length === 0,
        coma: tally.comas[seat]! / trials,
        down: tally.downs[seat]! / trials,
        out: tally.outs[seat]! / trials,
        hpSpent: tally.hpSpent[seat]! / trials,
        uses: Object.fromEntries(mostUsed.map(([name, count]) => [name, count / trials])),
      };
    });
    return {
      trials,
      seed: this.options.seed,
      win: bySide((count) => count / trials),
      winInterval: bySide((count) => interval95(count, trials)),
      draw: draws / trials,
      drawInterval: interval95(draws, trials),
      unfinished: tally.unfinished / trials,
      maxRounds: this.options.maxRounds,
      rounds: lengthsOf(tally.lengths, trials),
      combatants,
    };
  }
}

/** Plays an encounter many times on this thread. The same seed always gives the same result. */
export function simulate(encounter: Encounter, options: SimulationOptions = {}): SimulationResult {
  const simulator = new Simulator(encounter, options);
  return simulator.summarise(simulator.run(0, simulator.options.trials));
}
