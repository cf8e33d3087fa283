// What `balance` costs, against the yardstick and against one forecast of the same fight, each on one thread.

import { grouped } from '../src/base/words.ts';
import type { Balance } from '../src/index.ts';
import { cli, median, node, showTable } from './measure.ts';
import { dungeon } from './scenarios.ts';
import { yardstick } from './yardstick.ts';

const SEEDS = [1, 2, 3];

function ironwill(seed: number, ...args: string[]): Balance & { seconds: number } {
  const all = [cli, ...args, '--seed', String(seed), '--threads', '1', '--json'];
  return JSON.parse(node(all, JSON.stringify(dungeon)).output);
}

export async function run(): Promise<void> {
  const unit = yardstick();
  const forecast = ironwill(1, 'simulate').seconds;
  const row = (that: string, risk: string): (string | number)[] => {
    const runs = SEEDS.map((seed) => ironwill(seed, 'balance', '--foe', 'Ghoul', '--that', that, '--risk', risk));
    const seconds = median(runs.map((each) => each.seconds));
    return [
      `${that}, ${risk}`,
      runs.map(({ count }) => count ?? 'none').join(' '),
      grouped(median(runs.map(({ trials }) => trials))),
      (seconds / forecast).toFixed(2),
      (seconds / unit).toPrecision(3),
      20,
      10,
    ];
  };
  showTable(
    `The dungeon's ghouls, to ±1 point. One yardstick is ${(unit * 1000).toFixed(0)} ms`,
    ['Risk', 'Answer by seed', 'Trials', 'Forecasts of 100,000', 'Yardsticks', 'At most', 'Goal'],
    [row('falls', '10%'), row('falls', '75%'), row('loses', '10%'), row('loses', '25%'), row('loses', '50%')],
  );
}
