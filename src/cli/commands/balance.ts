import { Command, InvalidArgumentError, Option } from 'commander';
import { limits } from '../../base/limits.ts';
import { capitalised, grouped, percent, span } from '../../base/words.ts';
import { type Balance, type BalanceOptions, balanceLimits, dangers } from '../../lab/balance/balance.ts';
import { describeBalance, describeDanger } from '../../lab/balance/words.ts';
import { balancing } from '../../lab/sharing/inquiries.ts';
import { openScenario } from '../files.ts';
import { assumptions } from '../forecast.ts';
import { footer, longRun, type RunOptions, withRunOptions } from '../long-run.ts';
import { examples, scenarioArgument, wholeNumber } from '../options.ts';
import { bold, print, printJson, table, wrap } from '../terminal.ts';

const { leastRisk, leastPrecision, mostPrecision, usualMost } = balanceLimits;

/** Parses "10%" as 0.1. The sign is needed below 1, where "0.1" could mean either. */
function percentage(least: number, most: number): (text: string) => number {
  return (text) => {
    const [, digits, sign] = /^(\d+\.?\d*|\.\d+) ?(%?)$/.exec(text) ?? [];
    const share = Number(`${digits}e-2`);
    if (share >= least && share <= most && (sign || share >= 0.01)) return share;
    throw new InvalidArgumentError(`It must be a percentage from ${percent(least)} to ${percent(most)}, such as 5%.`);
  };
}

export const command: Command = withRunOptions(
  new Command('balance')
    .addArgument(scenarioArgument())
    .requiredOption('--foe <name>', 'whom to count; "Ghoul" means Ghoul 1, Ghoul 2 and the rest')
    .addOption(
      new Option('--risk <percent>', 'the greatest chance to allow')
        .argParser(percentage(leastRisk, 1 - leastRisk))
        .default(0.1, '10%'),
    )
    .addOption(
      new Option('--that <danger>', 'the risk that anyone falls, or that the party loses or draws')
        .choices(dangers)
        .default('falls'),
    )
    .option('--side <name>', 'whose risk it is (default: Party)')
    .option(
      '--precision <percent>',
      "how closely to measure the answer's risk (default: 1%)",
      percentage(leastPrecision, mostPrecision),
    )
    .option(
      '--most <number>',
      `the largest head count to try (default: ${usualMost})`,
      wholeNumber(1, limits.combatants),
    ),
)
  .addHelpText(
    'after',
    examples(
      'ironwill balance examples/crypt.yaml --foe Ghoul --risk 25%',
      'ironwill balance examples/skirmish.yaml --foe Guard --risk 50% --that loses --precision 3%',
    ),
  )
  .action(run);

async function run(file: string, options: Omit<RunOptions, 'trials'> & BalanceOptions): Promise<void> {
  const { scenario } = await openScenario(file, options.rules);
  const finished = await longRun(file, options, balancing(scenario, options));
  const { result, seconds, stopped } = finished;
  if (options.json) return printJson({ ...result, stopped, seconds });
  const [answer, ...more] = describeBalance(result);
  print(
    scenario.title && bold(scenario.title),
    `${bold(answer)}\n${wrap(more.join(' '))}`.trimEnd(),
    result.curve.length > 0 && curveOf(result),
    footer(result.forecast ? assumptions(result.forecast) : [], result.trials, result.seed, finished),
  );
}

function curveOf(balance: Balance): string {
  const { foe, curve, present, finished } = balance;
  const remark = (count: number): string =>
    [finished && count === balance.count && 'the most that fit', count === present && 'as written']
      .filter(Boolean)
      .join(', ');
  return table(
    [foe, capitalised(describeDanger(balance)), '95% interval', 'Trials', ''],
    curve.map(({ count, risk, interval, trials }) => [
      count,
      percent(risk),
      trials > 0 ? span(interval) : 'no fight',
      grouped(trials),
      remark(count),
    ]),
  );
}
