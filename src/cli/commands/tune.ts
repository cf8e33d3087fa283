import { Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { writeYaml } from '../../files/yaml.ts';
import { usualDials } from '../../lab/tune/dials.ts';
import type { Measure, Target } from '../../lab/tune/targets.ts';
import { MOST_TRIES, tuneDefaults, tuning } from '../../lab/tune/tune.ts';
import { describeBasis, describeReading, describeTuning, readingHeadings } from '../../lab/tune/words.ts';
import { openScenario, refuseToReplace, writeText } from '../files.ts';
import { distanceOption, longRun, type RunOptions, smallPrint } from '../long-run.ts';
import { examples, jsonOption, rulesOption, scenarioArgument, seedOption, wholeNumber } from '../options.ts';
import { bold, print, printJson, table, wrap } from '../terminal.ts';

interface Options extends Omit<RunOptions, 'maxRounds'>, Partial<Record<Measure, Target[]>> {
  readonly move?: string[];
  readonly tries: number;
  readonly out?: string;
  readonly force?: boolean;
}

/** Parses "NAME=LEAST..MOST", where the name and either bound may be left out. */
function targetsOf(measure: Measure, example: string): (text: string, before?: Target[]) => Target[] {
  const bound = String.raw`\s*(?:(\d+(?:\.\d+)?)\s*${measure === 'rounds' ? '' : '%'}\s*)?`;
  const form = new RegExp(String.raw`^(?:(.+)=)?${bound}\.\.${bound}$`);
  const amount = (digits?: string): number | undefined =>
    digits === undefined ? undefined : Number(measure === 'rounds' ? digits : `${digits}e-2`);
  return (text, before = []) => {
    const [, of, least, most] = form.exec(text) ?? [];
    if ((least ?? most) === undefined || (of && measure === 'rounds'))
      throw new InvalidArgumentError(`It must be a range, such as ${example}.`);
    return [...before, { measure, of: of?.trim(), least: amount(least), most: amount(most) }];
  };
}

export const command: Command = new Command('tune')
  .addArgument(scenarioArgument())
  .option(
    '--share <[mode=]range>',
    "a target for an attack mode's share of attacks, or for each one's",
    targetsOf('share', '10%.. for a tenth or more, or "Ego Whip=20%..40%"'),
  )
  .option(
    '--win <[side=]range>',
    "a target for a side's chance to win, or for the first side's",
    targetsOf('win', '45%..55%, or "Party=90%.." for 90% or more'),
  )
  .option('--rounds <range>', 'a target for the mean length', targetsOf('rounds', '4..6, or ..3 for 3 at most'))
  .option(
    '--move <number[=values]>',
    `what may move; give it as often as you like (default: ${usualDials.join(' and ')})`,
    (text: string, before: string[] = []) => [...before, text],
  )
  .option('--tries <number>', 'the most rulesets to try', wholeNumber(1, MOST_TRIES), tuneDefaults.tries)
  .option('--trials <number>', 'for a fight that is not solved', wholeNumber(1, limits.trials), tuneDefaults.trials)
  .option('-o, --out <file>', 'write the house rules to a file, if they meet the target')
  .option('--force', 'let --out replace a file')
  .addOption(seedOption())
  .addOption(distanceOption())
  .addOption(rulesOption())
  .addOption(jsonOption())
  .addHelpText(
    'after',
    examples(
      'ironwill tune examples/duel.yaml --share "Ego Whip=20%.." --move attacks.cost',
      'ironwill tune examples/duel.yaml --rounds ..4 --move basePsionicAC --out brisk.yaml',
    ),
  )
  .action(run);

async function run(file: string, options: Options): Promise<void> {
  const { share = [], win = [], rounds = [], out, force } = options;
  const targets = [...share, ...win, ...rounds];
  if (targets.length === 0) throw new InputError('Give a target with --share, --win or --rounds.');
  if (out === '-') throw new InputError('--out needs the name of a file. With --json, the rules are under "house".');
  if (out !== undefined && !force) refuseToReplace(out);
  const { scenario } = await openScenario(file, options.rules);
  const { result, seconds, stopped } = await longRun(file, {}, tuning(scenario, { ...options, targets }));
  const { met, changes, house, readings, notes } = result;
  if (out !== undefined && met) await writeText(out, writeYaml(house, 2));
  if (options.json) return printJson({ ...result, stopped, seconds });
  const [answer, doubt] = describeTuning(result);
  print(
    scenario.title && bold(scenario.title),
    `${bold(answer)}\n${wrap(doubt)}`,
    changes.length > 0 &&
      table(
        ['Rule', 'From', 'To'],
        changes.map(({ label, from, to }) => [label, from, to]),
      ),
    table(readingHeadings, readings.map(describeReading)),
    out !== undefined && (met ? `The house rules are in ${out}.` : `Nothing was written to ${out}.`),
    smallPrint([...notes, `${stopped ? 'Stopped early: ' : ''}${describeBasis(result)}, ${seconds.toFixed(2)} s`]),
  );
}
