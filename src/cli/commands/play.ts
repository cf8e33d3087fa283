import { Command, Option } from 'commander';
import { InputError, within } from '../../base/input-error.ts';
import { type Roller, seededDice } from '../../dice/roller.ts';
import { allTaken, type Played, play } from '../../files/scenario/play.ts';
import type { Scenario } from '../../files/scenario/scenario.ts';
import { standings } from '../../rules/steps/standing.ts';
import { describeEvent } from '../../text/events.ts';
import { nameOf, openScenario, refuseToReplace } from '../files.ts';
import { type CommonOptions, examples, jsonOption, rulesOption, scenarioArgument, seedOption } from '../options.ts';
import { Recording } from '../recording.ts';
import { showStandings, tell } from '../story.ts';
import { bold, dim, print, printJson } from '../terminal.ts';

interface Options extends CommonOptions {
  readonly seed: number;
  readonly interactive?: boolean;
  readonly typed?: boolean;
  readonly save?: string;
  readonly force?: boolean;
}

export const command: Command = new Command('play')
  .addArgument(scenarioArgument())
  .addOption(new Option('-i, --interactive', 'go on by prompts after the script').conflicts('json'))
  .addOption(new Option('--typed', 'start the prompts with dice typed in, not rolled').implies({ interactive: true }))
  .option('--save <file>', 'write the steps, with their dice, as a scenario that replays them')
  .option('--force', 'let --save replace a file')
  .addOption(seedOption())
  .addOption(rulesOption())
  .addOption(jsonOption())
  .addHelpText(
    'after',
    examples(
      'ironwill play examples/cult.yaml --seed 7',
      'ironwill play examples/barrow.yaml',
      'ironwill play examples/skirmish.yaml --interactive --save tonight.yaml',
      'ironwill play --json < examples/cult.yaml',
    ),
  )
  .action(run);

async function run(file: string, options: Options): Promise<void> {
  if (options.interactive && (file === '-' || !process.stdin.isTTY))
    throw new InputError('--interactive needs a scenario in a file, and a terminal to ask its questions in.');
  if (options.save === '-') throw new InputError('--save needs a file, since the log takes standard output.');
  if (options.save !== undefined && !options.force) refuseToReplace(options.save);
  const { input, scenario } = await openScenario(file, options.rules);
  const roller = seededDice(options.seed);
  const played = within(nameOf(file), () => playTelling(scenario, roller, options.seed));
  const recording = new Recording(input, scenario.rules, played, options.save);
  await recording.save();

  const taken = allTaken(played);
  const now = standings(scenario.rules, played.state);
  if (options.json) {
    const events = taken.flatMap((each) => each.events).map((event) => ({ ...event, text: describeEvent(event) }));
    return printJson({ seed: options.seed, ...now, events });
  }
  const log = taken.flatMap(({ events }) => tell(events)).join('\n');
  print(
    scenario.title && bold(scenario.title),
    log.trimStart(),
    showStandings(scenario.rules, now),
    dim(`Seed ${options.seed}`),
  );
  if (options.interactive) {
    const { goOnByPrompts } = await import('../prompts/session.ts');
    await goOnByPrompts(recording, roller, options.typed ?? false);
  }
}

/** A refusal that the dice had a hand in can be repeated only with the seed, so its message gives it. */
function playTelling(scenario: Scenario, roller: Roller, seed: number): Played {
  let rolled = false;
  try {
    return play(scenario, {
      roll(...request) {
        rolled = true;
        return roller.roll(...request);
      },
    });
  } catch (error) {
    if (rolled && error instanceof InputError) error.message += ` (Seed ${seed})`;
    throw error;
  }
}
