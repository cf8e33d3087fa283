import { Command } from 'commander';
import { within } from '../../base/input-error.ts';
import { percent, points, winning } from '../../base/words.ts';
import { loadScenario } from '../../files/scenario/scenario.ts';
import { playing } from '../../lab/sharing/inquiries.ts';
import type { Comparison } from '../../lab/simulation/comparison.ts';
import { simulationDefaults } from '../../lab/simulation/options.ts';
import { overlay } from '../../rules/data/ruleset.ts';
import { describeLeft } from '../../text/forecast.ts';
import { openScenario, readHouse } from '../files.ts';
import { assumptions, leftHeadings, leftNote } from '../forecast.ts';
import { footer, longRun, type RunOptions, withRunOptions } from '../long-run.ts';
import { examples, scenarioArgument } from '../options.ts';
import { print, printJson, table } from '../terminal.ts';

export const command: Command = withRunOptions(new Command('compare'), simulationDefaults.trials)
  .addArgument(scenarioArgument())
  .requiredOption('--with <file>', 'the house rules to try, laid over those in force')
  .addHelpText(
    'after',
    examples('ironwill compare examples/skirmish.yaml --with examples/house-rules.yaml --trials 20000'),
  )
  .action(run);

async function run(file: string, options: RunOptions & { with: string }): Promise<void> {
  const { input, scenario } = await openScenario(file, options.rules);
  const house = overlay(scenario.rules.house, await readHouse(options.with));
  const changed = within(`With ${options.with}`, () => loadScenario(input, house));
  const finished = await longRun(file, options, playing({ kind: 'comparison', subject: [scenario, changed], options }));
  const { result, seconds, stopped } = finished;
  if (options.json) printJson({ ...result, stopped, seconds });
  else print(...report(result), footer(notesOn(result), result.before.trials, options.seed, finished));
}

function notesOn({ before, after }: Comparison): string[] {
  const [was, is] = [assumptions(before), assumptions(after)];
  return [
    leftNote,
    ...was.map((line) => (is.includes(line) ? line : `Before. ${line}`)),
    ...is.map((line) => (was.includes(line) ? line : `After. ${line}`)),
  ];
}

function report({ before, after, change, changeInterval }: Comparison): string[] {
  const sides = Object.keys(change).map((side) => [
    winning(side),
    percent(before.win[side]!),
    percent(after.win[side]!),
    points(change[side]!),
    changeInterval[side]!.map(points).join(' to '),
  ]);
  const others = [
    ['Draw', percent(before.draw), percent(after.draw), points(after.draw - before.draw)],
    ['Rounds', before.rounds.mean.toFixed(1), after.rounds.mean.toFixed(1)],
  ];
  const combatants = before.combatants.map((each, seat) => {
    const [was, is] = [each, after.combatants[seat]!].map((then) => [percent(then.out), ...describeLeft(then)]);
    return [each.name, ...was!.map((cell, column) => `${cell} → ${is![column]}`)];
  });
  return [
    table(['Outcome', 'Before', 'After', 'Points', '95% interval'], [...sides, ...others]),
    table(['Name', 'Out', ...leftHeadings], combatants),
  ];
}
