// What a worker can be asked. Each job calls the lab, and yields its answer as it grows.

import { seededDice } from '../../../dice/roller.ts';
import { allTaken, play } from '../../../files/scenario/play.ts';
import { loadScenario } from '../../../files/scenario/scenario.ts';
import { type Career, career } from '../../../lab/career.ts';
import { type Advice, advise, bestMoveMap } from '../../../lab/duel/advice.ts';
import { type DuelResult, duel } from '../../../lab/duel/duel.ts';
import type { Encounter } from '../../../lab/encounter.ts';
import { addPairedTallies, Comparer, type Comparison } from '../../../lab/simulation/comparison.ts';
import type { SimulationOptions } from '../../../lab/simulation/options.ts';
import { trialScenario } from '../../../lab/simulation/replay.ts';
import { type SimulationResult, Simulator } from '../../../lab/simulation/simulator.ts';
import { addTallies } from '../../../lab/simulation/tally.ts';
import type { MapChart } from '../../../report/charts/chart.ts';
import { bestMoveChart } from '../../../report/charts/lab-charts.ts';
import type { Report } from '../../../report/report.ts';
import type { OnProgress } from '../../../report/study.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import type { GameEvent } from '../../../rules/state/events.ts';
import { type Standing, standings } from '../../../rules/steps/standing.ts';
import { inBatches } from './batches.ts';
import type { Update } from './protocol.ts';

type Updates<Result> = Generator<Update<Result>>;

export interface Trials {
  readonly encounter: Encounter;
  readonly options: SimulationOptions;
}

export interface SampleFight {
  readonly actions: readonly (readonly GameEvent[])[];
  readonly survivors: readonly Standing[];
}

/** Past this margin a map's cells are too small to see, and too many to pass to the page without a pause. */
const MAP_MARGIN = 200;
const INSTANT_MS = 150;

function* forecast({ encounter, options }: Trials): Updates<SimulationResult> {
  const simulator = new Simulator(encounter, options);
  yield* inBatches(simulator, addTallies, simulator.options.trials);
}

/** A forecast as far as its second update. */
function* rehearsal(encounter: Encounter): Updates<null> {
  const [_first, _second] = forecast({ encounter, options: {} });
  yield { result: null, progress: 1 };
}

function* comparison({ encounter, after, options }: Trials & { after: Encounter }): Updates<Comparison> {
  const comparer = new Comparer(encounter, after, options);
  yield* inBatches(comparer, addPairedTallies, comparer.before.options.trials);
}

function* sample({ encounter, options, trial }: Trials & { trial: number }): Updates<SampleFight> {
  const scenario = loadScenario(trialScenario(encounter, trial, options));
  // The script carries every die, so these are never rolled.
  const played = play(scenario, seededDice(0));
  const actions = allTaken(played).map(({ events }) => events);
  const survivors = standings(scenario.rules, played.state).combatants.filter(({ out }) => !out);
  yield { result: { actions, survivors }, progress: 1 };
}

function* advice(encounter: Encounter): Updates<Advice> {
  yield { result: advise(encounter), progress: 1 };
}

/** For two who start unhurt. */
function mapOf({ rules, state, initiative }: Encounter, mover: number): MapChart {
  const combatants = state.combatants.map((each) => ({ ...each, hp: Math.min(each.hp, MAP_MARGIN) }));
  return bestMoveChart(rules, bestMoveMap({ rules, state: { ...state, combatants }, initiative }, mover));
}

/** The odds and each duelist's map. In a large duel the odds go ahead. */
function* exploration(encounter: Encounter): Updates<{ odds: DuelResult; maps: MapChart[] }> {
  const started = performance.now();
  const odds = duel(encounter);
  if (performance.now() - started > INSTANT_MS) yield { result: { odds, maps: [] }, progress: 1 / 3 };
  yield { result: { odds, maps: [0, 1].map((mover) => mapOf(encounter, mover)) }, progress: 1 };
}

/** Each with the map of its first duelist. */
function* duels(encounters: readonly Encounter[]): Updates<{ odds: DuelResult; map: MapChart }[]> {
  yield { result: encounters.map((each) => ({ odds: duel(each), map: mapOf(each, 0) })), progress: 1 };
}

function* careers(asked: readonly Parameters<typeof career>[]): Updates<Career[]> {
  yield { result: asked.map((each) => career(...each)), progress: 1 };
}

async function* playtest(rules: Ruleset, onProgress?: OnProgress): AsyncGenerator<Update<Report>> {
  const [{ study }, { reportOf }] = await Promise.all([
    import('../../../report/study.ts'),
    import('../../../report/report.ts'),
  ]);
  yield { result: reportOf(study(rules, onProgress)), progress: 1 };
}

export const jobs = { forecast, rehearsal, comparison, sample, advice, exploration, duels, careers, playtest };
