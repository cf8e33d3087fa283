// The part of the library that needs Node, published as "ironwill/threads".

import { checkedEncounter } from '../files/campaign/game.ts';
import type { Encounter } from '../lab/encounter.ts';
import { addPairedTallies, Comparer, type Comparison } from '../lab/simulation/comparison.ts';
import type { SimulationOptions } from '../lab/simulation/options.ts';
import { type SimulationResult, Simulator } from '../lab/simulation/simulator.ts';
import { addTallies } from '../lab/simulation/tally.ts';
import { type Control, share } from './share.ts';

export type { Control };

/** `simulate` on worker threads, with progress and stopping. The result does not depend on the number of threads. */
export async function simulateOnThreads(
  given: Encounter,
  options: SimulationOptions & Control = {},
): Promise<SimulationResult> {
  const encounter = checkedEncounter(given);
  const simulator = new Simulator(encounter, options);
  const job = { encounter, options: simulator.options, prepared: simulator.preparation };
  return simulator.summarise(await share(job, (from, to) => simulator.run(from, to), addTallies, options));
}

/** `compare`, likewise. */
export async function compareOnThreads(
  first: Encounter,
  second: Encounter,
  options: SimulationOptions & Control = {},
): Promise<Comparison> {
  const [before, after] = [checkedEncounter(first), checkedEncounter(second)];
  const comparer = new Comparer(before, after, options);
  const job = { encounter: before, after, options: comparer.before.options };
  return comparer.summarise(await share(job, (from, to) => comparer.run(from, to), addPairedTallies, options));
}
