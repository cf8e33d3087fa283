import * as z from 'zod/mini';
import { limits } from '../../base/limits.ts';
import { fields, whole } from '../../files/fields.ts';

export interface SimulationOptions {
  readonly trials?: number;
  readonly seed?: number;
  /** A fight that lasts this long is a draw. */
  readonly maxRounds?: number;
}

export const simulationDefaults: Required<SimulationOptions> = { trials: 100_000, seed: 1, maxRounds: 1000 };

export const simulationOptionsSchema: z.ZodMiniType<SimulationOptions> = z.partial(
  fields({ trials: whole(1, limits.trials), seed: whole(0, limits.seed), maxRounds: whole(1, limits.rounds) }),
);
