// What a worker can be asked. Each job calls the lab, and yields its answer as it grows.

import { seededDice } from '../../../dice/roller.ts';
import { allTaken, play } from '../../../files/scenario/play.ts';
import { loadScenario, type ScenarioInput } from '../../../files/scenario/scenario.ts';
import type { Balance, BalanceOptions } from '../../../lab/balance/balance.ts';
import { type Career, career } from '../../../lab/career.ts';
import { type Advice, type AdviceOptions, advise, bestMoveMap } from '../../../lab/duel/advice.ts';
import { type DuelResult, duel } from '../../../lab/duel/duel.ts';
import type { DuelOptions } from '../../../lab/duel/setup.ts';
import { Unsolvable } from '../../../lab/duel/unsolvable.ts';
import type { Encounter } from '../../../lab/encounter.ts';
import type { ExpeditionResult } from '../../../lab/expedition/expedition.ts';
import { balancing } from '../../../lab/sharing/inquiries.ts';
import type { Comparison } from '../../../lab/simulation/comparison.ts';
import type { SimulationOptions } from '../../../lab/simulation/options.ts';
import { trialScenario } from '../../../lab/simulation/replay.ts';
import type { SimulationResult } from '../../../lab/simulation/simulator.ts';
import type { TuneOptions, Tuning } from '../../../lab/tune/tune.ts';
import type { MapChart } from '../../../report/charts/chart.ts';
import { bestMoveChart } from '../../../report/charts/lab-charts.ts';
import { progressOf, questions, topics } from '../../../report/questions.ts';
import type { Report, Section } from '../../../report/report.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import type { GameEvent } from '../../../rules/state/events.ts';
import type { Combatant } from '../../../rules/state/state.ts';
import { type Standing, standings } from '../../../rules/steps/standing.ts';
import type { Page, Update } from './protocol.ts';
import { estimates, updatesOn } from './updates.ts';

type Updates<Result> = Generator<Update<Result>>;
type Stream<Result> = AsyncGenerator<Update<Result>>;

interface Asked<Options> {
  readonly encounter: Encounter;
  readonly options: Options;
}

export type Trials = Asked<SimulationOptions>;
export type Duel = Asked<DuelOptions>;

export interface SampleFight {
  readonly actions: readonly (readonly GameEvent[])[];
  readonly survivors: readonly Standing[];
}

/** Past this margin a map's cells are too small to see, and too many to pass to the page without a pause. */
const MAP_MARGIN = 200;
const INSTANT_MS = 150;
const WARM_UPS = 6;

/** Best play takes time to solve, so a first estimate goes without it. */
function sensibly(combatants: readonly Combatant[]): Combatant[] {
  return combatants.map((each) => ((each.tactic ?? 'best') === 'best' ? { ...each, tactic: 'sensible' } : each));
}

function hastily(encounter: Encounter): Encounter {
  return { ...encounter, state: { ...encounter.state, combatants: sensibly(encounter.state.combatants) } };
}

function forecast({ encounter, options }: Trials, page?: Page): Stream<SimulationResult> {
  return estimates({ kind: 'simulation', subject: encounter, options }, hastily(encounter), page);
}

/** A few first estimates, which are thrown away. */
async function* warmUp(encounter: Encounter): Stream<null> {
  for (let time = 0; time < WARM_UPS; time++) await forecast({ encounter, options: {} }).next();
  yield { result: null, progress: 1 };
}

function comparison({ encounter, after, options }: Trials & { after: Encounter }, page?: Page): Stream<Comparison> {
  return estimates(
    { kind: 'comparison', subject: [encounter, after], options },
    [hastily(encounter), hastily(after)],
    page,
  );
}

function expedition(
  { scenario, options }: { scenario: ScenarioInput; options: SimulationOptions },
  page?: Page,
): Stream<ExpeditionResult> {
  const journey = loadScenario(scenario);
  const stages = journey.expedition.map((each) =>
    each.kind === 'fight' ? { ...each, foes: sensibly(each.foes) } : each,
  );
  return estimates(
    { kind: 'expedition', subject: journey, options },
    { ...hastily(journey), expedition: stages },
    page,
  );
}

function balance({ encounter, options }: Asked<BalanceOptions>, page?: Page): Stream<Balance> {
  return updatesOn(balancing(encounter, options), page);
}

function* sample({ encounter, options, trial }: Trials & { trial: number }): Updates<SampleFight> {
  const scenario = loadScenario(trialScenario(encounter, trial, options));
  // The script carries every die, so these are never rolled.
  const played = play(scenario, seededDice(0));
  const actions = allTaken(played).map(({ events }) => events);
  const survivors = standings(scenario.rules, played.state).combatants.filter(({ out }) => !out);
  yield { result: { actions, survivors }, progress: 1 };
}

function* advice({ encounter, options }: Asked<AdviceOptions>): Updates<Advice> {
  yield { result: advise(encounter, options), progress: 1 };
}

/** For two who start unhurt. It covers more positions than the duel itself, so it may be too large, and is then left out. */
function mapOf({ encounter, options }: Duel, mover: number): MapChart | null {
  const { rules, state } = encounter;
  const combatants = state.combatants.map((each) => ({ ...each, hp: Math.min(each.hp, MAP_MARGIN) }));
  try {
    return bestMoveChart(rules, bestMoveMap({ ...encounter, state: { ...state, combatants } }, mover, options));
  } catch (error) {
    if (error instanceof Unsolvable) return null;
    throw error;
  }
}

/** The odds and each duelist's map. In a large duel the odds go ahead. */
function* exploration(asked: Duel): Updates<{ odds: DuelResult; maps: MapChart[] }> {
  const started = performance.now();
  const odds = duel(asked.encounter, asked.options);
  if (performance.now() - started > INSTANT_MS) yield { result: { odds, maps: [] }, progress: 1 / 3 };
  yield { result: { odds, maps: [0, 1].flatMap((mover) => mapOf(asked, mover) ?? []) }, progress: 1 };
}

/** Each with the map of its first duelist. */
function* duels(asked: readonly Duel[]): Updates<{ odds: DuelResult; map: MapChart | null }[]> {
  yield {
    result: asked.map((each) => ({ odds: duel(each.encounter, each.options), map: mapOf(each, 0) })),
    progress: 1,
  };
}

function* careers(asked: readonly Parameters<typeof career>[]): Updates<Career[]> {
  yield { result: asked.map((each) => career(...each)), progress: 1 };
}

/** The report grows by a question at a time. */
async function* playtest(rules: Ruleset, page?: Page): Stream<Report> {
  const [{ sectionOn }, { reportOf }] = await Promise.all([
    import('../../../report/playtest.ts'),
    import('../../../report/report.ts'),
  ]);
  const sections: Section[] = [];
  const progress = (share: number): number =>
    progressOf(topics, (index) => Math.max(0, Math.min(1, sections.length + share - index)));
  for (const id of topics) {
    sections.push(sectionOn(rules, id, (share) => page?.onProgress(progress(share), questions[id].text)));
    yield { result: reportOf(rules, sections), progress: progress(0) };
  }
}

async function* tune({ encounter, options }: Asked<TuneOptions>): Stream<Tuning> {
  const { tuning } = await import('../../../lab/tune/tune.ts');
  yield* updatesOn(tuning(encounter, options));
}

export const jobs = {
  forecast,
  warmUp,
  comparison,
  expedition,
  balance,
  sample,
  advice,
  exploration,
  duels,
  careers,
  playtest,
  tune,
};

type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type InputOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type ResultOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Iterable<Update<infer Result>> | AsyncIterable<Update<infer Result>> ? Result : never;
