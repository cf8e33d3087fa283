import { Command, Option } from 'commander';
import { within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { grouped, percent, span, winning } from '../../base/words.ts';
import { writeScenario } from '../../files/scenario/writer.ts';
import { playing } from '../../lab/sharing/inquiries.ts';
import { simulationDefaults } from '../../lab/simulation/options.ts';
import { trialScenario } from '../../lab/simulation/replay.ts';
import type { SimulationResult } from '../../lab/simulation/simulator.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { describeLeft } from '../../text/forecast.ts';
import { describeUses } from '../../text/uses.ts';
import { nameOf, openScenario } from '../files.ts';
import { assumptions, leftHeadings, leftNote } from '../forecast.ts';
import { footer, longRun, type RunOptions, withRunOptions } from '../long-run.ts';
import { examples, scenarioArgument, wholeNumber } from '../options.ts';
import { bold, print, printJson, table } from '../terminal.ts';

export const command: Command = withRunOptions(new Command('simulate'), simulationDefaults.trials)
  .addArgument(scenarioArgument())
  .addOption(
    new Option('--trial <number>', 'print just this trial, as a scenario that "play" replays').argParser(
      wholeNumber(1, limits.trials),
    ),
  )
  .addHelpText(
    'after',
    examples(
      'ironwill simulate examples/skirmish.yaml',
      'ironwill simulate examples/duel.yaml --trials 1e6 --seed 7 --threads 2 --json',
      'ironwill simulate examples/crypt.yaml --distance 120 --trials 10000',
      'ironwill simulate examples/skirmish.yaml --seed 7 --trial 42 | ironwill play',
    ),
  )
  .action(run);

async function run(file: string, options: RunOptions & { trial?: number }): Promise<void> {
  const { scenario } = await openScenario(file, options.rules);
  const { trial } = options;
  if (trial !== undefined) {
    const replay = within(nameOf(file), () => trialScenario(scenario, trial, options));
    return options.json ? printJson(replay) : print(writeScenario(replay).trimEnd());
  }
  const finished = await longRun(file, options, playing({ kind: 'simulation', subject: scenario, options }));
  const { result, seconds, stopped } = finished;
  if (options.json) return printJson({ ...result, stopped, seconds });
  print(
    scenario.title && bold(scenario.title),
    ...report(scenario.rules, result),
    footer([leftNote, ...assumptions(result)], result.trials, result.seed, finished),
  );
}

function report(rules: Ruleset, result: SimulationResult): string[] {
  const { win, winInterval, draw, drawInterval, unfinished, maxRounds, anyoneFalls, rounds, combatants } = result;
  const outcomes = Object.entries(win).map(([side, share]) => [
    winning(side),
    percent(share),
    span(winInterval[side]!),
    percent(anyoneFalls[side]!),
  ]);
  // Where the scenario put them is no news.
  const { note, positions } = result.formation;
  const startOf = (seat: number): string => (note === null ? '' : (positions[seat]!.at?.join(', ') ?? ''));
  const cutShort =
    unfinished > 0
      ? ` ${percent(unfinished)} reached the limit of ${grouped(maxRounds)} rounds, and count as draws.`
      : '';
  return [
    table(
      ['Outcome', 'Share', '95% interval', 'Any of them fall'],
      [...outcomes, ['Draw', percent(draw), span(drawInterval)]],
    ),
    `Rounds: ${rounds.mean.toFixed(1)} on average, ${rounds.p5} to ${rounds.p95} in nine fights of ten, ${rounds.most} at most.${cutShort}`,
    table(
      ['Name', 'Side', 'Starts at', 'Coma', 'Down', ...leftHeadings, 'HP spent', 'Uses in a fight'],
      combatants.map((each, seat) => [
        each.name,
        each.side,
        startOf(seat),
        percent(each.coma),
        percent(each.down),
        ...describeLeft(each),
        each.hpSpent.toFixed(1),
        describeUses(rules, each.uses),
      ]),
    ),
  ];
}
