// Each command from a cold start, against the start of bare Node. The two take turns, so that both meet the same load.

import { cli, median, node, showTable } from './measure.ts';
import { skirmish } from './scenarios.ts';

const RUNS = 15;

const army = skirmish(62);
const longScript = {
  combatants: army.combatants,
  script: Array.from({ length: 10_000 }, (_, index) => ({
    do: index % 2 ? 'heal' : 'damage',
    target: 'Cult 200',
    amount: 3,
  })),
};

const small: string[] = [
  '--version',
  '--help',
  'play examples/cult.yaml',
  'character --level 9 --psionic',
  'rules',
  'odds examples/duel.yaml',
  'career',
  'import examples/foes.txt',
  'export roster examples/skirmish.yaml',
  'schema',
];

/** Commands that compute, and large inputs on standard input. */
const large: [command: string, input?: object, about?: string][] = [
  ['duel examples/duel.yaml'],
  ['simulate examples/skirmish.yaml --trials 1000'],
  ['simulate examples/skirmish.yaml'],
  ['sweep examples/duel.yaml --vary Ilsa.hp=20..60:10'],
  ['play', longScript, '496 combatants, 10,000 steps'],
  ['odds', army, '496 combatants'],
  ['simulate --trials 100', army, '496 combatants'],
  ['career --level 100'],
  ['character --level 100 --psionic'],
];

function row(runs: number, command: string, input?: object, about?: string): string[] {
  const text = input && JSON.stringify(input);
  const pairs = Array.from(
    { length: runs },
    () => [node([cli, ...command.split(' ')], text).seconds, node(['-e', '0']).seconds] as const,
  );
  const taken = median(pairs.map(([own]) => own));
  return [
    about ? `${command} (${about})` : command,
    (taken * 1000).toFixed(0),
    (taken / median(pairs.map(([, bare]) => bare))).toFixed(1),
  ];
}

export async function run(): Promise<void> {
  const headings = ['Command', 'ms', 'Times bare Node'];
  showTable(
    'Small commands: at most 2.5',
    headings,
    small.map((command) => row(RUNS, command)),
  );
  showTable(
    'Larger work',
    headings,
    large.map((each) => row(3, ...each)),
  );
}
