// Library calls once warm, against copying the same state through JSON, which is the least that a caller would do with it.

import { apply, choices, loadScenario, odds, play, seededDice, standings } from '../src/index.ts';
import { repeat, showTable } from './measure.ts';
import { skirmish } from './scenarios.ts';

function microseconds(call: () => unknown): number {
  const batch = (): number => {
    const started = performance.now();
    let calls = 0;
    for (; performance.now() - started < 40; calls++) call();
    return ((performance.now() - started) * 1000) / calls;
  };
  return repeat(7, batch);
}

export async function run(): Promise<void> {
  const rows = [1, 10, 62].flatMap((squads) => {
    const scenario = loadScenario({ ...skirmish(squads), initiative: ['Party', 'Cult'] });
    const dice = seededDice(1);
    const { rules } = scenario;
    const { state } = play(scenario, dice);
    const copy = microseconds(() => JSON.parse(JSON.stringify(state)));
    const calls = {
      'apply a Blast': () =>
        apply(rules, state, { do: 'attack', by: 'Party 1', mode: 'Psionic Blast', target: 'Cult 1' }, dice),
      standings: () => standings(rules, state),
      choices: () => choices(rules, state, 'Party 1'),
      odds: () => odds(rules, state, 'Party 1', 'Cult 1'),
    };
    return Object.entries(calls).map(([name, call]) => {
      const taken = microseconds(call);
      return [name, state.combatants.length, taken.toFixed(0), (taken / copy).toFixed(1)];
    });
  });
  showTable('The library', ['Call', 'Combatants', 'µs', 'Times a JSON copy'], rows);
}
