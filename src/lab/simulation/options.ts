import * as z from 'zod/mini';
import { limits } from '../../base/limits.ts';
import { fields, whole, yesOrNo } from '../../files/fields.ts';

export interface SimulationOptions {
  readonly trials?: number;
  readonly seed?: number;
  /** A fight that lasts this long is a draw. */
  readonly maxRounds?: number;
  /** Feet between the nearest foes at the start, in place of where the scenario has the sides. */
  readonly distance?: number;
  /** Whether the default tactic picks its style by short trial runs. By default it does. */
  readonly rehearse?: boolean;
}

/** The options, with their defaults filled in. */
export type SimulationSettings = SimulationOptions & Required<Omit<SimulationOptions, 'distance'>>;

/** Leaves room on the map for the sides themselves. */
export const MOST_DISTANCE: number = limits.feet / 4;

export const simulationDefaults: SimulationSettings = { trials: 100_000, seed: 1, maxRounds: 1000, rehearse: true };

export const simulationOptionsSchema: z.ZodMiniType<SimulationOptions> = z.partial(
  fields({
    trials: whole(1, limits.trials),
    seed: whole(0, limits.seed),
    maxRounds: whole(1, limits.rounds),
    distance: whole(0, MOST_DISTANCE),
    rehearse: yesOrNo,
  }),
);
