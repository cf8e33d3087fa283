// The kinds of numbered trials that can be shared among threads.

import type { Encounter } from '../encounter.ts';
import { addExpeditionTallies, Expedition, type Journey } from '../expedition/expedition.ts';
import { addPairedTallies, Comparer } from '../simulation/comparison.ts';
import type { SimulationOptions } from '../simulation/options.ts';
import { Simulator } from '../simulation/simulator.ts';
import { addTallies } from '../simulation/tally.ts';

interface Subjects {
  simulation: Encounter;
  comparison: readonly [before: Encounter, after: Encounter];
  expedition: Journey;
}

interface Runners {
  simulation: Simulator;
  comparison: Comparer;
  expedition: Expedition;
}

export type Kind = keyof Runners;
export type TallyOf<K extends Kind> = ReturnType<Runners[K]['run']>;
export type ResultOf<K extends Kind> = ReturnType<Runners[K]['summarise']>;

/** Plain data, from which any thread can play the same trials. */
export interface Series<K extends Kind = Kind> {
  readonly kind: K;
  readonly subject: Subjects[K];
  readonly options: SimulationOptions;
  /** Saves solving and rehearsing again. */
  readonly prepared?: Runners[K]['preparation'];
}

export interface Runner<K extends Kind = Kind> {
  readonly options: Runners[K]['options'];
  readonly preparation: Runners[K]['preparation'];
  run(from: number, to: number): TallyOf<K>;
  summarise(tally: TallyOf<K>): ResultOf<K>;
}

const runners: { [K in Kind]: (series: Series<K>) => Runner<K> } = {
  simulation: ({ subject, options, prepared }) => new Simulator(subject, options, prepared),
  comparison: ({ subject, options, prepared }) => new Comparer(...subject, options, prepared),
  expedition: ({ subject, options, prepared }) => new Expedition(subject, options, prepared),
};

export function runnerOf<K extends Kind>(series: Series<K>): Runner<K> {
  return runners[series.kind](series);
}

export const adders: { [K in Kind]: (a: TallyOf<K>, b: TallyOf<K>) => TallyOf<K> } = {
  simulation: addTallies,
  comparison: addPairedTallies,
  expedition: addExpeditionTallies,
};
