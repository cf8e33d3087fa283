import { Command, Option } from 'commander';
import { within } from '../../base/input-error.ts';
import { grouped, percent, span, winning } from '../../base/words.ts';
import { csvLines } from '../../files/export/csv.ts';
import { sweeping } from '../../lab/sharing/inquiries.ts';
import { type SweepRow, sweepPoints } from '../../lab/sweep.ts';
import { type Axis, parseAxis } from '../../lab/variation.ts';
import { describeNights, describeUnused } from '../../text/forecast.ts';
import { openScenario } from '../files.ts';
import { longRun, type RunOptions, smallPrint, withRunOptions } from '../long-run.ts';
import { examples, scenarioArgument } from '../options.ts';
import { accent, dim, print, printJson, table } from '../terminal.ts';

interface Options extends RunOptions {
  readonly vary: string[];
  readonly csv?: boolean;
  readonly chart?: boolean;
}

export const command: Command = withRunOptions(new Command('sweep'), 20_000)
  .addArgument(scenarioArgument())
  .requiredOption(
    '--vary <path=values>',
    'what to vary; give it once or twice',
    (text: string, before: string[] = []) => [...before, text],
  )
  .addOption(new Option('--csv', 'print CSV').conflicts(['json', 'chart']))
  .addOption(new Option('--chart', "draw the first side's chance to win as bars").conflicts('json'))
  .addHelpText(
    'after',
    examples(
      'ironwill sweep examples/duel.yaml --vary Ilsa.hp=20..60:10 --chart',
      'ironwill sweep examples/skirmish.yaml --vary "Guard 1.count=1..4" --vary Cult.mind=10,16',
      'ironwill sweep examples/skirmish.yaml --vary "rules.attackModes.Psionic Blast.cost=1..4" --csv',
    ),
  )
  .action(run);

async function run(file: string, options: Options): Promise<void> {
  const { input, scenario } = await openScenario(file, options.rules);
  const axes = options.vary.map((text) => within('--vary', () => parseAxis(text)));
  const grid = sweepPoints({ ...input, rules: scenario.rules.house }, axes);
  const { result: rows, seconds, stopped } = await longRun(file, options, sweeping(grid, options));
  const sides = [...new Set(rows.flatMap(({ win }) => Object.keys(win)))];
  if (options.json) printJson({ axes, rows, seed: options.seed, stopped, seconds });
  else if (options.csv) print(csv(axes, sides, rows, options.seed));
  else {
    const method = rows.some(({ trials }) => trials)
      ? `${grouped(options.trials)} trials each, seed ${options.seed}`
      : 'Solved exactly';
    const tactics = new Set(rows.flatMap((row) => Object.values(row.tactics)));
    const simulated = rows.flatMap(({ combatants }) => combatants ?? []);
    const left = `HP left is the mean for all of ${sides[0]}, and Nights are what the slowest of them to heal needs.`;
    print(
      (options.chart ? chart : figures)(axes, sides, rows),
      smallPrint([
        ...(simulated.length > 0 && !options.chart ? [left] : []),
        ...rows.flatMap(({ notes }) => notes),
        `Tactics: ${[...tactics].join('; ')}.`,
        ...describeUnused(simulated),
        `${stopped ? 'Stopped early. ' : ''}${method}, ${seconds.toFixed(2)} s`,
      ]),
    );
  }
}

/** What one side has left, and how long it takes to be whole again. */
function leftCells({ combatants }: SweepRow, side: string): string[] {
  const own = combatants?.filter((each) => each.side === side) ?? [];
  if (own.length === 0) return [];
  const sum = (field: 'hp' | 'maxHp'): number => own.reduce((total, each) => total + each[field], 0);
  return [`${sum('hp').toFixed(1)}/${sum('maxHp')}`, describeNights(Math.max(...own.map(({ nights }) => nights)))];
}

function figures(axes: readonly Axis[], sides: readonly string[], rows: readonly SweepRow[]): string {
  const interval = ({ winInterval }: SweepRow, side: string): string =>
    winInterval?.[side] ? span(winInterval[side]) : '';
  return table(
    [
      ...axes.map(({ path }) => path),
      ...sides.flatMap((side) => [winning(side), '95% interval']),
      'Draw',
      'Rounds',
      'HP left',
      'Nights',
    ],
    rows.map((row) => [
      ...row.values,
      ...sides.flatMap((side) => [percent(row.win[side] ?? 0), interval(row, side)]),
      percent(row.draw),
      row.rounds.toFixed(1),
      ...leftCells(row, sides[0]!),
    ]),
  );
}

const BAR_WIDTH = 50;

function chart(axes: readonly Axis[], [side = '']: readonly string[], rows: readonly SweepRow[]): string {
  const bar = (share: number): string => {
    const filled = Math.round(share * BAR_WIDTH);
    return accent('█'.repeat(filled)) + dim('·'.repeat(BAR_WIDTH - filled));
  };
  return table(
    [...axes.map(({ path }) => path), winning(side), `0%${'100%'.padStart(BAR_WIDTH - 2)}`],
    rows.map(({ values, win }) => [...values, percent(win[side] ?? 0), bar(win[side] ?? 0)]),
  );
}

function csv(axes: readonly Axis[], sides: readonly string[], rows: readonly SweepRow[], seed: number): string {
  const headings = [
    ...axes.map(({ path }) => path),
    ...sides.flatMap((side) => [`${side} wins`, `${side} low`, `${side} high`]),
    'draw',
    'rounds',
    'trials',
    'seed',
  ];
  const data = rows.map(({ values, win, winInterval, draw, rounds, trials }) => [
    ...values,
    ...sides.flatMap((side) => [win[side] ?? 0, ...(winInterval?.[side] ?? ['', ''])]),
    draw,
    rounds,
    trials ?? 'exact',
    trials ? seed : '',
  ]);
  return csvLines([headings, ...data]);
}
