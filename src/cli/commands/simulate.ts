import { Command, Option } from 'commander';
import { within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { grouped, percent, span, winning } from '../../base/words.ts';
import { writeScenario } from '../../files/scenario/writer.ts';
import { simulationDefaults } from '../../lab/simulation/options.ts';
import { trialScenario } from '../../lab/simulation/replay.ts';
import type { SimulationResult } from '../../lab/simulation/simulator.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { describeUses } from '../../text/uses.ts';
import { simulateOnThreads } from '../../threads/index.ts';
import { nameOf, openScenario } from '../files.ts';
import { footer, longRun, type RunOptions, withRunOptions } from '../long-run.ts';
import { examples, scenarioArgument, wholeNumber } from '../options.ts';
import { bold, dim, print, printJson, table } from '../terminal.ts';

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
      'ironwill simulate examples/skirmish.yaml --trials 1e6 --seed 7 --threads 2 --json',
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
  const finished = await longRun(file, options.trials, (control) =>
    simulateOnThreads(scenario, { ...options, ...control }),
  );
  const { result, seconds, stopped } = finished;
  if (options.json) printJson({ ...result, stopped, seconds });
  else
    print(
      scenario.title && bold(scenario.title),
      ...report(scenario.rules, result),
      dim(footer(result.trials, result.seed, finished)),
    );
}

function report(rules: Ruleset, result: SimulationResult): string[] {
  const { win, winInterval, draw, drawInterval, unfinished, maxRounds, rounds, combatants } = result;
  const outcomes = Object.entries(win).map(([side, share]) => [
    winning(side),
    percent(share),
    span(winInterval[side]!),
  ]);
  const cutShort =
    unfinished > 0
      ? ` ${percent(unfinished)} reached the limit of ${grouped(maxRounds)} rounds, and count as draws.`
      : '';
  return [
    table(['Outcome', 'Share', '95% interval'], [...outcomes, ['Draw', percent(draw), span(drawInterval)]]),
    `Rounds: ${rounds.mean.toFixed(1)} on average, ${rounds.p5} to ${rounds.p95} in nine fights of ten, ${rounds.most} at most.${cutShort}`,
    table(
      ['Name', 'Side', 'Coma', 'Down', 'HP spent', 'Tactic', 'Uses in a fight'],
      combatants.map(({ name, side, coma, down, hpSpent, tactic, uses }) => [
        name,
        side,
        percent(coma),
        percent(down),
        hpSpent.toFixed(1),
        tactic,
        describeUses(rules, uses),
      ]),
    ),
  ];
}
