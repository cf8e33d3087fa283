import { SeededRoller } from '../../dice/roller.ts';
import { validate } from '../../files/validate.ts';
import { workingChance } from '../../rules/mechanics/outcomes.ts';
import type { Encounter } from '../encounter.ts';
import type { Formation } from '../formation.ts';
import type { Unused } from '../tactics/lineup.ts';
import { Aftermath, type Left, leftOf } from './aftermath.ts';
import { Arena, UNFINISHED } from './arena.ts';
import {
  type SimulationOptions,
  type SimulationSettings,
  simulationDefaults,
  simulationOptionsSchema,
} from './options.ts';
import { adopt, rehearse, type SideLeanings } from './rehearsal.ts';
import { type Interval, interval95, type Lengths, lengthsOf } from './statistics.ts';
import type { Tally } from './tally.ts';

export interface CombatantResult extends Left {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly tactic: string;
  /** With nothing to attack with, which is often a sheet left unfinished. */
  readonly unarmed: boolean;
  /** What is on their sheet that the lab could not use, and why. */
  readonly unused: readonly Unused[];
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
  /** By side: the share of trials in which any of it who was standing fell, even if only for a time. */
  readonly anyoneFalls: Readonly<Record<string, number>>;
  /** Counted from the present round. */
  readonly rounds: Lengths;
  readonly formation: Formation;
  /** What was assumed, in words. */
  readonly notes: readonly string[];
  readonly combatants: readonly CombatantResult[];
}

/** What is settled before the first trial. It is plain data, and handing it to another thread saves that the work. */
export interface Preparation {
  readonly policy: Uint8Array | null;
  readonly leanings: SideLeanings;
}

export function settingsOf({ trials, seed, maxRounds, distance, rehearse }: SimulationOptions): SimulationSettings {
  return {
    ...simulationDefaults,
    ...validate(simulationOptionsSchema, { trials, seed, maxRounds, distance, rehearse }),
  };
}

/**
 * Runs trials in batches, for a caller that wants progress, cancelling or threads. A trial's dice depend only on the
 * seed and its number, so however the trials are shared out, their tallies add up to the same result.
 */
export class Simulator {
  readonly arena: Arena;
  readonly options: SimulationSettings;
  readonly preparation: Preparation;
  private readonly aftermath: Aftermath;
  /** By side. */
  private readonly outAtFirst: readonly number[];

  constructor(encounter: Encounter, options: SimulationOptions = {}, prepared?: Preparation) {
    this.options = settingsOf(options);
    const arena = new Arena(encounter, new SeededRoller(this.options.seed), {
      ...this.options,
      policy: prepared?.policy,
    });
    this.arena = arena;
    this.outAtFirst = arena.lineup.sides.map(
      ({ members }) => members.all.filter(({ seat }) => arena.start.present[seat]!.out).length,
    );
    this.aftermath = new Aftermath(arena.scene, arena.scene.present);
    this.preparation = {
      policy: arena.cast.policy,
      leanings: prepared?.leanings ?? (this.options.rehearse ? rehearse(arena) : []),
    };
    adopt(arena, this.preparation.leanings);
  }

  /** Plays the trials from `from` up to but not including `to`. `winners`, if given, is filled with each one's winner. */
  run(from: number, to: number, winners?: Int16Array): Tally {
    const { arena, aftermath, outAtFirst } = this;
    // The two kinds of draw, which are negative, take the first two places.
    const outcomes = new Int32Array(outAtFirst.length - UNFINISHED);
    const falls = new Int32Array(outAtFirst.length);
    const lengths = new Int32Array(this.options.maxRounds + 1);
    for (let trial = from; trial < to; trial++) {
      const winner = arena.play(trial);
      outcomes[winner - UNFINISHED]!++;
      lengths[arena.rounds]!++;
      if (winners) winners[trial - from] = winner;
      for (let side = 0; side < falls.length; side++) if (arena.mostOut[side]! > outAtFirst[side]!) falls[side]!++;
      aftermath.count();
    }
    return {
      trials: to - from,
      wins: [...outcomes.subarray(-UNFINISHED)],
      unfinished: outcomes[0]!,
      falls: [...falls],
      lengths: [...lengths.subarray(0, lengths.findLastIndex((count) => count > 0) + 1)],
      aftermath: aftermath.take(),
      uses: arena.lineup.takeUses(),
    };
  }

  /** Needs at least one trial. */
  summarise(tally: Tally): SimulationResult {
    const { trials, wins } = tally;
    const { lineup, formation, cast } = this.arena;
    const bySide = <T>(counts: readonly number[], of: (count: number) => T): Record<string, T> =>
      Object.fromEntries(lineup.sides.map(({ name, index }) => [name, of(counts[index]!)]));
    const draws = wins.reduce((left, count) => left - count, trials);
    let place = 0;
    const combatants = lineup.repertoires.map(({ actor, attacks, moves }, seat): CombatantResult => {
      const made = moves.map((move) => ({ move, uses: tally.uses[place++]! / trials }));
      const shown = made.filter(({ move, uses }) => uses > 0 && move.kind !== 'wait');
      return {
        id: actor.sheet.id,
        name: actor.name,
        side: actor.sheet.side,
        tactic: lineup.describe(seat),
        unarmed: attacks.length === 0,
        unused: lineup.unused(seat),
        ...leftOf(tally.aftermath, trials, seat, actor.maxHp),
        hpSpent: made.reduce(
          (sum, { move, uses }) => sum + move.cost * uses * (move.plan ? workingChance(actor, move.plan) : 1),
          0,
        ),
        uses: Object.fromEntries(shown.sort((a, b) => b.uses - a.uses).map(({ move, uses }) => [move.name, uses])),
      };
    });
    return {
      trials,
      seed: this.options.seed,
      win: bySide(wins, (count) => count / trials),
      winInterval: bySide(wins, (count) => interval95(count, trials)),
      draw: draws / trials,
      drawInterval: interval95(draws, trials),
      unfinished: tally.unfinished / trials,
      maxRounds: this.options.maxRounds,
      anyoneFalls: bySide(tally.falls, (count) => count / trials),
      rounds: lengthsOf(tally.lengths, trials),
      formation,
      notes: [formation.note, cast.unsolvable && `${cast.unsolvable}, so there is no best play.`].filter(
        (note) => typeof note === 'string',
      ),
      combatants,
    };
  }
}

/** Plays an encounter many times on this thread. The same seed always gives the same result. */
export function simulate(encounter: Encounter, options: SimulationOptions = {}): SimulationResult {
  const simulator = new Simulator(encounter, options);
  return simulator.summarise(simulator.run(0, simulator.options.trials));
}
