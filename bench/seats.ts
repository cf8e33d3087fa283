// An action and then the views of eight seats, as text. No view reads the campaign's log, so its length plays no part.

import { charactersOf, type Game, loadScenario, play, seededDice, suggest, takeAsGm, viewFor } from '../src/index.ts';
import { median, showTable } from './measure.ts';
import { skirmish } from './scenarios.ts';

const SEATS = 8;
const ACTIONS = 40;

function cpuMilliseconds<Result>(work: () => Result): [Result, number] {
  const started = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(started);
  return [result, (user + system) / 1000];
}

export async function run(): Promise<void> {
  const rows = [2, 10].flatMap((squads) =>
    [false, true].map((odds) => {
      const scenario = loadScenario({ ...skirmish(squads), initiative: ['Party', 'Cult'] });
      const dice = seededDice(1);
      let game: Game = { rules: scenario.rules, state: play(scenario, dice).state };
      const seats = charactersOf(game).slice(0, SEATS);
      const samples = Array.from({ length: ACTIONS }, () => {
        const step = suggest(game.rules, game.state);
        const [done, taking] = cpuMilliseconds(() => takeAsGm(game, step, dice));
        if (done.ok) game = done.game;
        const [sent, viewing] = cpuMilliseconds(() =>
          seats.map(({ id }) => JSON.stringify(viewFor(game, { character: id }, { odds }))),
        );
        return { taking, viewing, bytes: Math.max(...sent.map(({ length }) => length)) };
      });
      const all = (field: keyof (typeof samples)[0]): number[] => samples.map((each) => each[field]);
      return [
        game.state.combatants.length,
        odds ? 'yes' : 'no',
        median(all('taking')).toFixed(1),
        median(all('viewing')).toFixed(1),
        Math.max(...all('viewing')).toFixed(1),
        (Math.max(...all('bytes')) / 1000).toFixed(1),
      ];
    }),
  );
  showTable(
    'Eight seats',
    ['Combatants', 'Odds', 'Action, CPU ms', 'Views, CPU ms', 'At most', 'Largest view, kB'],
    rows,
  );
}
