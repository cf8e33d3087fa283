import { InputError, within } from '../base/input-error.ts';
import { limits } from '../base/limits.ts';
import { fold, quote } from '../base/names.ts';
import { loadScenario, readScenario, type Scenario, type ScenarioInput } from '../files/scenario/scenario.ts';
import { type DuelResult, solvedIfPossible } from './duel/duel.ts';
import type { Formation } from './formation.ts';
import type { SimulationOptions } from './simulation/options.ts';
import { type CombatantResult, type SimulationResult, simulate } from './simulation/simulator.ts';
import type { Interval } from './simulation/statistics.ts';
import { type Axis, varied } from './variation.ts';

/** One version of the scenario: a value for each axis. */
export interface SweepPoint {
  readonly values: readonly (string | number)[];
  readonly scenario: Scenario;
}

export interface SweepRow {
  readonly values: readonly (string | number)[];
  /** Null where the fight was solved exactly. */
  readonly trials: number | null;
  readonly win: Readonly<Record<string, number>>;
  readonly winInterval: Readonly<Record<string, Interval>> | null;
  readonly draw: number;
  readonly rounds: number;
  /** By name. */
  readonly tactics: Readonly<Record<string, string>>;
  /** What was assumed or left out, in words. */
  readonly notes: readonly string[];
  /** Where each started, what they have left and what they could not use. Both are null for an exact answer. */
  readonly formation: Formation | null;
  readonly combatants: readonly CombatantResult[] | null;
}

/** Every combination of one or two axes. All are checked before any is run. */
export function sweepPoints(source: string | ScenarioInput, axes: readonly Axis[]): SweepPoint[] {
  if (axes.length < 1 || axes.length > 2) throw new InputError('A sweep varies one value or two.');
  if (axes[1] && fold(axes[0]!.path) === fold(axes[1].path))
    throw new InputError(`${quote(axes[1].path)} is varied twice. Give all its values in one list.`);
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  if (count > limits.sweepPoints)
    throw new InputError(`${count} combinations are past the limit of ${limits.sweepPoints}.`);
  const base = { ...readScenario(source), script: [] };
  const grid = axes.reduce<(string | number)[][]>(
    (rows, { values }) => rows.flatMap((row) => values.map((value) => [...row, value])),
    [[]],
  );
  // Heads are counted last, so that the copies share any other change.
  const order = [...axes.keys()].sort(
    (a, b) => Number(/\.count$/i.test(axes[a]!.path)) - Number(/\.count$/i.test(axes[b]!.path)),
  );
  return grid.map((values) =>
    within(`With ${axes.map(({ path }, axis) => `${path}=${values[axis]}`).join(' and ')}`, () => ({
      values,
      scenario: loadScenario(
        order.reduce<ScenarioInput>((input, axis) => varied(input, axes[axis]!.path, values[axis]!), base),
      ),
    })),
  );
}

export function sweepRow({ values }: SweepPoint, result: DuelResult | SimulationResult): SweepRow {
  const { win, draw, notes } = result;
  const tactics = Object.fromEntries(result.combatants.map(({ name, tactic }) => [name, tactic]));
  const row = { values, win, draw, tactics, notes };
  if (!('trials' in result))
    return { ...row, trials: null, winInterval: null, rounds: result.rounds, formation: null, combatants: null };
  const { trials, winInterval, rounds, formation, combatants } = result;
  return { ...row, trials, winInterval, rounds: rounds.mean, formation, combatants };
}

/** Varies one or two values. Duels are solved exactly, and other fights are simulated, all on the same seed. */
export function sweep(
  source: string | ScenarioInput,
  axes: readonly Axis[],
  options: SimulationOptions = {},
): SweepRow[] {
  return sweepPoints(source, axes).map((point) =>
    sweepRow(point, solvedIfPossible(point.scenario, options) ?? simulate(point.scenario, options)),
  );
}
