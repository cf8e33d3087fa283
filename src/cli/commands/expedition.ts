import { Command } from 'commander';
import { listed, percent, span } from '../../base/words.ts';
import type { ExpeditionResult } from '../../lab/expedition/expedition.ts';
import { playing } from '../../lab/sharing/inquiries.ts';
import { simulationDefaults } from '../../lab/simulation/options.ts';
import { describeLeft, describeTactics, describeUnused } from '../../text/forecast.ts';
import { openScenario } from '../files.ts';
import { leftHeadings, leftNote } from '../forecast.ts';
import { footer, longRun, type RunOptions, withRunOptions } from '../long-run.ts';
import { examples, scenarioArgument } from '../options.ts';
import { bold, print, printJson, table } from '../terminal.ts';

export const command: Command = withRunOptions(new Command('expedition'), simulationDefaults.trials)
  .addArgument(scenarioArgument())
  .addHelpText(
    'after',
    examples(
      'ironwill expedition examples/expedition.yaml --trials 10000',
      'ironwill expedition examples/expedition.yaml --trials 10000 --distance 60 --seed 7 --json',
    ),
  )
  .action(run);

async function run(file: string, options: RunOptions): Promise<void> {
  const { scenario } = await openScenario(file, options.rules);
  const finished = await longRun(file, options, playing({ kind: 'expedition', subject: scenario, options }));
  const { result, seconds, stopped } = finished;
  if (options.json) return printJson({ ...result, stopped, seconds });
  print(
    scenario.title && bold(scenario.title),
    ...report(result),
    footer(notesOn(result), result.trials, result.seed, finished),
  );
}

function report({ fights }: ExpeditionResult): (string | false)[] {
  const left = fights.flatMap(({ name: fight, party }) =>
    party.map((each, row) => [row === 0 ? fight : '', each.name, percent(each.out), ...describeLeft(each)]),
  );
  return [
    table(
      ['Fight', 'Got through', '95% interval', 'Won, if reached'],
      fights.map(({ name, reached, survive, surviveInterval }) => [
        name,
        percent(survive),
        span(surviveInterval),
        reached > 0 ? percent(survive / reached) : '-',
      ]),
    ),
    left.length > 0 && table(['After winning', 'Name', 'Out', ...leftHeadings], left),
  ];
}

/** A line that holds for every fight is said once, and any other names its fights. */
function notesOn({ fights }: ExpeditionResult): string[] {
  const said = fights.map(({ formation: { note }, tactics }) => [...(note ? [note] : []), ...describeTactics(tactics)]);
  const lines = said.flat().map((line) => {
    const names = fights.filter((_, fight) => said[fight]!.includes(line)).map(({ name }) => name);
    return names.length === fights.length ? line : `${listed(names)}. ${line}`;
  });
  return [leftNote, ...lines, ...describeUnused(fights.flatMap(({ tactics }) => tactics))];
}
