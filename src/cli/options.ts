import { Argument, InvalidArgumentError, Option } from 'commander';
import { limits } from '../base/limits.ts';
import { grouped } from '../base/words.ts';

/** Parses an option's value as a whole number in a range. It may be written 100000, 100,000 or 1e5. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^[-+]?(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/i.test(text)
      ? Number(text.replace(/[,_]/g, ''))
      : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${grouped(min)} to ${grouped(max)}.`);
  };
}

export interface CommonOptions {
  readonly json?: boolean;
  readonly rules?: string;
}

export const scenarioArgument = (): Argument =>
  new Argument('[file]', 'a scenario in YAML or JSON').default('-', 'standard input');

export const jsonOption = (): Option => new Option('--json', 'print one JSON value');

export const rulesOption = (): Option => new Option('--rules <file>', 'house rules in YAML or JSON');

export const seedOption = (): Option =>
  new Option('--seed <number>', 'makes the dice repeatable')
    .argParser(wholeNumber(0, limits.seed))
    .default(Math.floor(Math.random() * 1e9), 'a random one, which is printed');

/** Text for `addHelpText('after', …)`. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
