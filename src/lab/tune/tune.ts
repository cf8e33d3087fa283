import * as z from 'zod/mini';
import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { decimal, fields, list, mustBe, name, oneOf, whole } from '../../files/fields.ts';
import { readHouseRules } from '../../files/scenario/house-rules.ts';
import { validate } from '../../files/validate.ts';
import { withValue } from '../../rules/data/house-paths.ts';
import { allModes, type HouseRules, overlay, type Ruleset, rulesetOf } from '../../rules/data/ruleset.ts';
import { modesHeld } from '../../rules/state/stats.ts';
import { solvedIfPossible } from '../duel/duel.ts';
import type { DuelOptions } from '../duel/setup.ts';
import type { Encounter } from '../encounter.ts';
import { asItStands } from '../formation.ts';
import type { Inquiry } from '../sharing/inquiries.ts';
import type { SimulationOptions, SimulationSettings } from '../simulation/options.ts';
import type { SideLeanings } from '../simulation/rehearsal.ts';
import { Simulator, settingsOf } from '../simulation/simulator.ts';
import { type Dial, dialsOf, usualDials, type Value } from './dials.ts';
import { Search, type Turn } from './search.ts';
import { gapTo, measureOf, measures, resolved, type Target } from './targets.ts';

export interface TuneOptions extends SimulationOptions, DuelOptions {
  /** All are to be met at once. */
  readonly targets: readonly Target[];
  /** What may move: "Ego Whip.cost", "attacks.damage", "saveDC=14..20". The default is each attack's cost and damage. */
  readonly move?: readonly string[];
  /** The most rulesets to try. */
  readonly tries?: number;
}

export interface Change extends Pick<Dial, 'name' | 'label'> {
  readonly from: Value;
  readonly to: Value;
}

export interface Reading extends Target {
  readonly before: number;
  readonly after: number;
  readonly met: boolean;
}

export interface Tuning {
  readonly met: boolean;
  /** The smallest that meet every target or, if none was found, those that came nearest. */
  readonly changes: readonly Change[];
  /** The house rules that were in force, with the changes made. */
  readonly house: HouseRules;
  readonly readings: readonly Reading[];
  /** Whether every smaller change was tried or, if the targets were not met, every change there is. */
  readonly exhaustive: boolean;
  /** False if it was stopped early. */
  readonly finished: boolean;
  readonly tries: number;
  /** Behind each reading. It is null if they are exact. */
  readonly trials: number | null;
  readonly seed: number;
  /** What was assumed or left out, in words. */
  readonly notes: readonly string[];
}

export const tuneDefaults = { tries: 300, trials: 20_000 } as const;
export const MOST_TRIES: number = 100_000;
/** A fight that must be simulated is first given this share of the trials. */
const GLANCE = 0.1;
/** Added to a glance's gap, so that it cannot tie with a fight that was played in full, and be taken for the best. */
const UNCONFIRMED = 1e-6;

const bound = z.optional(decimal(0, limits.rounds));
const askedSchema = fields({
  targets: list(fields({ measure: oneOf(measures), of: z.optional(name), least: bound, most: bound }), 100),
  move: list(z.string(mustBe('text, such as "Ego Whip.cost"')), 100),
  tries: whole(1, MOST_TRIES),
});

interface Measured {
  readonly values: readonly number[];
  readonly gap: number;
  readonly exact: boolean;
  readonly notes: readonly string[];
}

/** Tries one ruleset at a time, for a caller that wants progress or stopping. */
class Tuner {
  private readonly encounter: Encounter;
  private readonly options: SimulationSettings & DuelOptions;
  private readonly targets: readonly Target[];
  private readonly dials: readonly Dial[];
  private readonly mostTries: number;
  private readonly search: Search;
  private readonly asking: ReturnType<Search['run']>;
  private asked: IteratorResult<Turn>;
  private readonly measured: Map<string, Measured> = new Map();
  /** From the first rehearsal. Another for each glance would take far longer than its trials. */
  private leanings: SideLeanings | undefined;

  constructor(encounter: Encounter, options: TuneOptions) {
    const { rules } = encounter;
    const { move = usualDials, tries = tuneDefaults.tries, trials = tuneDefaults.trials, mindsAlone } = options;
    const asked = validate(askedSchema, { targets: options.targets, move, tries });
    if (asked.targets.length === 0) throw new InputError('There is no target to tune for.');
    const { combatants } = asItStands(encounter.state).state;
    const held = allModes(rules).filter((mode) => combatants.some((who) => modesHeld([mode], who).length > 0));
    const names = (modes: typeof held): string[] => modes.map((mode) => mode.name);
    const sides = [...new Set(combatants.map(({ side }) => side))];
    this.encounter = encounter;
    this.options = { ...settingsOf({ ...options, trials }), mindsAlone };
    this.targets = resolved(asked.targets, names(held.filter((mode) => 'damage' in mode)), sides);
    this.dials = dialsOf(rules, asked.move, names(held));
    this.mostTries = asked.tries;
    this.search = new Search(
      this.dials.map(({ values, start }) => [0 - start, values.length - 1 - start]),
      asked.tries,
    );
    this.asking = this.search.run();
    this.asked = this.asking.next();
  }

  get finished(): boolean {
    return this.asked.done === true;
  }

  /** It reaches 1 only at the end, which may come sooner than it suggests. */
  get progress(): number {
    return this.finished ? 1 : this.search.tries / (this.mostTries + 1);
  }

  /** Measures the next ruleset. It may be cut off and called again. */
  measure(): Measured | null {
    const rules = this.rulesAt(this.asked.value);
    if (!rules) return null;
    const exact = solvedIfPossible({ ...this.encounter, rules }, this.options);
    if (exact) return this.read(rules, exact);
    const { trials, seed } = this.options;
    if (this.leanings && this.search.tries > 0) {
      // The best of many glances owes something to luck, so whatever looks best is played in full on other dice.
      const glance = this.play(
        rules,
        { trials: Math.ceil(trials * GLANCE), seed: seed === 0 ? 1 : seed - 1 },
        this.leanings,
      );
      if (glance.gap > 0 && glance.gap >= this.at(this.search.best).gap)
        return { ...glance, gap: glance.gap + UNCONFIRMED };
    }
    return this.play(rules, {});
  }

  /** Takes what `measure` gave. */
  record(measured: Measured | null): void {
    if (measured) this.measured.set(`${this.asked.value}`, measured);
    this.asked = this.asking.next(measured?.gap ?? Number.POSITIVE_INFINITY);
  }

  /** Needs at least one ruleset to have been recorded. */
  summarise(): Tuning {
    const { best, exhaustive, tries } = this.search;
    const [before, after] = [this.at(best.map(() => 0)), this.at(best)];
    const readings = this.targets.map((target, index): Reading => {
      const value = after.values[index]!;
      return { ...target, before: before.values[index]!, after: value, met: gapTo(target, value) === 0 };
    });
    const changes = this.dials.flatMap(({ name, label, values, start }, dial) =>
      best[dial] === 0 ? [] : { name, label, from: values[start]!, to: values[start + best[dial]!]! },
    );
    return {
      met: after.gap === 0,
      changes,
      house: this.rulesAt(best)!.house,
      readings,
      exhaustive,
      finished: this.finished,
      tries,
      trials: before.exact && after.exact ? null : this.options.trials,
      seed: this.options.seed,
      notes: after.notes,
    };
  }

  private at(turn: Turn): Measured {
    return this.measured.get(`${turn}`)!;
  }

  /** Null if the values do not go together, as when a cone's short range passes its medium one. */
  private rulesAt(turn: Turn): Ruleset | null {
    const { rules } = this.encounter;
    const changes = this.dials.flatMap(({ path, values, start }, dial) =>
      turn[dial] === 0 ? [] : withValue({}, path, values[start + turn[dial]!]!),
    );
    try {
      return changes.length === 0 ? rules : rulesetOf(readHouseRules(changes.reduce(overlay, rules.house)));
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  private play(rules: Ruleset, options: SimulationOptions, leanings?: SideLeanings): Measured {
    const simulator = new Simulator(
      { ...this.encounter, rules },
      { ...this.options, ...options },
      leanings && { policy: null, leanings },
    );
    const measured = this.read(rules, simulator.summarise(simulator.run(0, simulator.options.trials)));
    this.leanings ??= simulator.preparation.leanings;
    return measured;
  }

  private read(rules: Ruleset, fought: Parameters<typeof measureOf>[2]): Measured {
    const values = this.targets.map((target) => measureOf(target, rules.attackModes, fought));
    const gap = this.targets.reduce((sum, target, index) => sum + gapTo(target, values[index]!), 0);
    return { values, gap, exact: !('trials' in fought), notes: fought.notes };
  }
}

/**
 * Finds the smallest house rules under which a fight meets the targets, or says how near it came. Smaller means fewer
 * numbers changed, and then fewer steps. A duel is solved exactly where it can be, and any other fight is simulated.
 */
export function tune(encounter: Encounter, options: TuneOptions): Tuning {
  const tuner = new Tuner(encounter, options);
  while (!tuner.finished) tuner.record(tuner.measure());
  return tuner.summarise();
}

/** The same, with the best so far after each try. */
export function tuning(encounter: Encounter, options: TuneOptions): Inquiry<Tuning> {
  return async function* ({ host }) {
    const tuner = new Tuner(encounter, options);
    while (!tuner.finished) {
      tuner.record(await host.perform(() => tuner.measure()));
      yield { trials: 0, progress: tuner.progress, result: () => tuner.summarise() };
    }
  };
}
