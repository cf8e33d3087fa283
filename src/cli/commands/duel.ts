import { Command, Option } from 'commander';
import { within } from '../../base/input-error.ts';
import { percent, points, possessive, winning } from '../../base/words.ts';
import { type Advice, type AdviceOptions, advise, type BestMoveMap, bestMoveMap } from '../../lab/duel/advice.ts';
import { type DuelResult, duel } from '../../lab/duel/duel.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { marked } from '../../text/modes.ts';
import { describeUses } from '../../text/uses.ts';
import { nameOf, openScenario } from '../files.ts';
import { distanceOption, smallPrint } from '../long-run.ts';
import { type CommonOptions, examples, jsonOption, rulesOption, scenarioArgument } from '../options.ts';
import { bold, print, printJson, table, wrap } from '../terminal.ts';

interface Options extends CommonOptions, AdviceOptions {
  readonly advice?: boolean;
  readonly map?: boolean;
}

export const command: Command = new Command('duel')
  .addArgument(scenarioArgument())
  .option('--advice', 'add the best move for whoever chooses next, and what each other move gives away')
  .addOption(
    new Option('--against-tactic', "advise against the other's own tactic, and not against best play").implies({
      advice: true,
    }),
  )
  .option('--map', "add the first combatant's best move at every pair of margins")
  .option('--minds-alone', 'leave out weapons and other actions')
  .addOption(distanceOption())
  .addOption(rulesOption())
  .addOption(jsonOption())
  .addHelpText(
    'after',
    examples(
      'ironwill duel examples/duel.yaml --advice',
      'ironwill duel examples/mind-and-sword.yaml --distance 300',
      'ironwill duel examples/mind-and-sword.yaml --minds-alone',
      'ironwill duel examples/duel.yaml --map --rules examples/house-rules.yaml',
    ),
  )
  .action(run);

async function run(file: string, options: Options): Promise<void> {
  const { scenario } = await openScenario(file, options.rules);
  const { rules } = scenario;
  const started = performance.now();
  const { result, advice, map } = within(nameOf(file), () => ({
    result: duel(scenario, options),
    advice: options.advice ? advise(scenario, options) : undefined,
    map: options.map ? bestMoveMap(scenario, 0, options) : undefined,
  }));
  const seconds = (performance.now() - started) / 1000;
  if (options.json) return printJson({ ...result, advice, map, seconds });
  print(
    scenario.title && bold(scenario.title),
    ...report(rules, result),
    advice && showAdvice(rules, advice),
    map && showMap(rules, map),
    smallPrint([...result.notes, ...(advice?.notes ?? []), `Solved exactly in ${seconds.toFixed(2)} s`]),
  );
}

function report(rules: Ruleset, { win, draw, rounds, combatants }: DuelResult): string[] {
  const outcomes = Object.entries(win).map(([side, chance]) => [winning(side), percent(chance, 2)]);
  return [
    table(['Outcome', 'Chance'], [...outcomes, ['Draw', percent(draw, 2)]]),
    `Rounds: ${rounds.toFixed(1)} on average.`,
    table(
      ['Name', 'Side', 'HP spent', 'Tactic', 'Uses in a duel'],
      combatants.map(({ name, side, hpSpent, tactic, uses }) => [
        name,
        side,
        hpSpent.toFixed(1),
        tactic,
        describeUses(rules, uses),
      ]),
    ),
  ];
}

function showAdvice(rules: Ruleset, { name, moves, foeTactic }: Advice): string {
  const rows = moves.map((move, index) => [
    marked(rules, move.name),
    move.cost,
    points(move.worth),
    index === 0 ? 'best' : (move.givesAway * 100).toFixed(1),
  ]);
  const heading = `${name} to move, against ${foeTactic}. Worth is the chance of winning less the chance of losing, in points.`;
  return `${wrap(heading)}\n${table(['Move', 'HP', 'Worth', 'Gives away'], rows)}`;
}

const MAP_SIZE = 40;

/** A letter for each position. A large duel is shown at every so many margins, so that it fits a terminal. */
function showMap(rules: Ruleset, { name, foe, cells }: BestMoveMap): string {
  const { margin: top, foeMargin: right } = cells.at(-1)!;
  const step = Math.ceil(Math.max(top, right, 1) / MAP_SIZE);
  const shown = cells.filter(({ margin, foeMargin }) => margin % step === 0 && foeMargin % step === 0);
  const marks = new Map([['Pass', '.']]);
  for (const { move } of shown) {
    const initials = [
      ...move
        .split(' ')
        .reverse()
        .map((word) => word[0]!),
      ...move.toLowerCase(),
    ];
    if (!marks.has(move)) marks.set(move, initials.find((letter) => ![...marks.values()].includes(letter))!);
  }
  const rows = new Map<number, string>();
  for (const { margin, move } of shown) rows.set(margin, `${rows.get(margin) ?? ''} ${marks.get(move)}`);
  const ticks = Array.from({ length: Math.floor(right / step / 5) + 1 }, (_, tick) =>
    String(tick * 5 * step).padEnd(10),
  );
  return [
    wrap(`${possessive(name)} best move. Up: ${possessive(name)} margin. Across: ${possessive(foe)}.`),
    ...[...rows].reverse().map(([margin, row]) => `${String(margin).padStart(4)} ${row}`),
    `      ${ticks.join('').trimEnd()}`,
    wrap([...marks].map(([move, mark]) => `${mark} ${marked(rules, move)}`).join(', ')),
  ].join('\n');
}
