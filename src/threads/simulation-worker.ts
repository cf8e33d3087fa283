import { Tinypool } from 'tinypool';
import { Comparer, type PairedTally } from '../lab/simulation/comparison.ts';
import { Simulator } from '../lab/simulation/simulator.ts';
import type { Tally } from '../lab/simulation/tally.ts';
import type { Job } from './share.ts';

const { encounter, after, options, prepared } = Tinypool.workerData as Job;
const runner = after ? new Comparer(encounter, after, options) : new Simulator(encounter, options, prepared);

export default function run([from, to]: [number, number]): Tally | PairedTally {
  return runner.run(from, to);
}
