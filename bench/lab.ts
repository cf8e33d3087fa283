// The lab against the yardstick. Each figure is the `seconds` of a fresh CLI process, on one thread unless it says.

import { grouped } from '../src/base/words.ts';
import type { ScenarioInput, SimulationResult } from '../src/index.ts';
import { cli, median, node, repeat, showTable } from './measure.ts';
import { armedBest, best, crowd, dungeon, skirmish, thrust, whip } from './scenarios.ts';
import { yardstick } from './yardstick.ts';

const RUNS = 7;

function ironwill(scenario: ScenarioInput, ...args: (string | number)[]): SimulationResult & { seconds: number } {
  return JSON.parse(node([cli, ...args.map(String), '--json'], JSON.stringify(scenario)).output);
}

const simulated = (scenario: ScenarioInput, trials: number, threads: number = 1): ReturnType<typeof ironwill> =>
  ironwill(scenario, 'simulate', '--trials', trials, '--seed', 1, '--threads', threads);

export async function run(): Promise<void> {
  const row = (
    name: string,
    seconds: () => number,
    most: number | '' = '',
    goal: number | '' = '',
  ): (string | number)[] => {
    // A shared machine's speed drifts, so each run is set against a yardstick taken just before it.
    const runs = Array.from({ length: RUNS }, () => ({ unit: yardstick(), taken: seconds() }));
    const ms = 1000 * median(runs.map(({ taken }) => taken));
    return [name, ms.toFixed(1), median(runs.map(({ unit, taken }) => taken / unit)).toPrecision(3), most, goal];
  };
  const solved = (scenario: ScenarioInput) => (): number => ironwill(scenario, 'duel').seconds;
  showTable(
    `One yardstick is ${(yardstick() * 1000).toFixed(0)} ms`,
    ['Work', 'ms', 'Yardsticks', 'At most', 'Goal'],
    [
      row('simulate thrust-30, 1,000,000 trials', () => simulated(thrust(30), 1e6).seconds, 3.5, 2),
      row('simulate skirmish, 100,000 trials', () => simulated(skirmish(1), 1e5).seconds, 6, 4),
      row('simulate dungeon, 100,000 trials', () => simulated(dungeon, 1e5).seconds, 20, 10),
      row('duel thrust-60', solved(thrust(60)), 0.1, 0.03),
      row('duel best-60', solved(best(60)), 1, 0.5),
      row('duel best-60, with swords', solved(armedBest(60)), 4, 2),
      row('simulate whip-45, 1,000,000 trials', () => simulated(whip(45), 1e6).seconds),
      row('simulate best-30, 1,000,000 trials', () => simulated(best(30), 1e6).seconds),
      row('duel thrust-200', solved(thrust(200))),
      row('duel best-200', solved(best(200))),
    ],
  );

  const perMove = (name: string, scenario: ScenarioInput, trials: number): (string | number)[] => {
    const { seconds, combatants } = simulated(scenario, trials);
    const moves = combatants.flatMap(({ uses }) => Object.values(uses)).reduce((sum, count) => sum + count);
    return [name, grouped(trials), moves.toFixed(0), ((seconds * 1e9) / moves / trials).toFixed(0)];
  };
  showTable(
    'Cost against the size of the job',
    ['Fight', 'Trials', 'Moves a trial', 'ns a move'],
    [
      perMove('thrust-30', thrust(30), 2e6),
      perMove('thrust-200', thrust(200), 3e5),
      perMove('4 against 4', skirmish(1), 2e5),
      perMove('40 against 40', skirmish(10), 2e4),
      perMove('4 against 4, all sensible', skirmish(1, true), 1e5),
      perMove('40 against 40, all sensible', skirmish(10, true), 1e4),
    ],
  );

  const [few, many] = [4, 40].map((aSide) => {
    const trials = 400_000 / aSide;
    return (repeat(3, () => simulated(crowd(aSide), trials).seconds) * 1e6) / trials;
  }) as [number, number];
  showTable(
    'A trial of a crowd on two spots',
    ['4 a side, µs', '40 a side, µs', 'Times as long', 'At most', 'Goal'],
    [[few.toFixed(1), many.toFixed(0), (many / few).toFixed(1), 30, 15]],
  );

  const [one, two] = [1, 2].map((threads) => repeat(3, () => simulated(skirmish(1), 1e6, threads).seconds)) as [
    number,
    number,
  ];
  showTable(
    'Threads: skirmish, 1,000,000 trials',
    ['One, s', 'Two, s', 'Speed-up'],
    [[one.toFixed(2), two.toFixed(2), (one / two).toFixed(2)]],
  );
  showTable(
    'Peak memory on two threads; at most 200 MB',
    ['Fight', 'Trials', 'MB'],
    [
      ['thrust-30', grouped(2e6), peakMegabytes(thrust(30), 2e6)],
      ['thrust-30', grouped(2e7), peakMegabytes(thrust(30), 2e7)],
      ['A crowd of 500', grouped(1000), peakMegabytes(crowd(250), 1000)],
    ],
  );
}

function peakMegabytes(scenario: ScenarioInput, trials: number): number {
  const report =
    'data:text/javascript,import{isMainThread as m}from"node:worker_threads";m&&process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const args = ['--import', report, cli, 'simulate', '--trials', String(trials), '--threads', '2'];
  const kilobytes = node(args, JSON.stringify(scenario)).output.trim().split('\n').at(-1);
  return Math.round(Number(kilobytes) / 1024);
}
