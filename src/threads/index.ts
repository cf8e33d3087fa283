// The part of the library that needs Node, published as "ironwill/threads".

import { checkedEncounter } from '../files/campaign/game.ts';
import type { Balance, BalanceOptions } from '../lab/balance/balance.ts';
import type { Encounter } from '../lab/encounter.ts';
import type { ExpeditionResult, Journey } from '../lab/expedition/expedition.ts';
import { balancing, playing } from '../lab/sharing/inquiries.ts';
import type { Comparison } from '../lab/simulation/comparison.ts';
import type { SimulationOptions } from '../lab/simulation/options.ts';
import type { SimulationResult } from '../lab/simulation/simulator.ts';
import { type Control, onThreads } from './on-threads.ts';

export type { Control };

/** `simulate` on worker threads, with progress and stopping. The result does not depend on the number of threads. */
export async function simulateOnThreads(
  encounter: Encounter,
  options: SimulationOptions & Control = {},
): Promise<SimulationResult> {
  return onThreads(playing({ kind: 'simulation', subject: checkedEncounter(encounter), options }), options);
}

/** `compare`, likewise. */
export async function compareOnThreads(
  before: Encounter,
  after: Encounter,
  options: SimulationOptions & Control = {},
): Promise<Comparison> {
  const subject = [checkedEncounter(before), checkedEncounter(after)] as const;
  return onThreads(playing({ kind: 'comparison', subject, options }), options);
}

/** `expedition`, likewise. */
export async function expeditionOnThreads(
  journey: Journey,
  options: SimulationOptions & Control = {},
): Promise<ExpeditionResult> {
  return onThreads(playing({ kind: 'expedition', subject: checkedEncounter(journey), options }), options);
}

/** `balance`, likewise. One that is stopped early is not `finished`. */
export async function balanceOnThreads(encounter: Encounter, options: BalanceOptions & Control): Promise<Balance> {
  return onThreads(balancing(checkedEncounter(encounter), options), options);
}
