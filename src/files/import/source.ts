import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { grouped } from '../../base/words.ts';
import { parseYaml, unwrapped } from '../yaml.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: it comes with text that is copied from a terminal
const COLOUR_CODE = /\u001b\[[\d;]{0,40}m/g;

/** The text to import, in the forms that importers ask for. Each is worked out once. */
export class Source {
  /** Every line ends in a line feed alone. */
  readonly text: string;
  readonly isJson: boolean;
  private parsed: { value: unknown } | undefined;

  constructor(text: string) {
    if (text.length > limits.importBytes)
      throw new InputError(`The text is past the limit of ${grouped(limits.importBytes)} characters.`);
    if (text.includes('\0'))
      throw new InputError('This is not plain text. Save a spreadsheet as CSV, or copy its cells and paste them.');
    const bare = unwrapped(text.replace(/^\ufeff+/, '').replace(COLOUR_CODE, ''));
    this.isJson = /^\s*(\{|\[\s*[{\]])/.test(bare);
    if (!this.isJson) refuseTooManyLines(bare);
    this.text = bare.replace(/\r+\n?/g, (breaks) => '\n'.repeat(linesIn(breaks)));
    if (this.text.trim() === '') throw new InputError('It is empty.');
  }

  /** The text as YAML or JSON. */
  get document(): unknown {
    this.parsed ??= { value: this.parse() };
    return this.parsed.value;
  }

  // The YAML reader takes JSON too and says where a fault is, but is far slower on a large export.
  private parse(): unknown {
    try {
      return JSON.parse(this.text);
    } catch (error) {
      if (this.isJson && this.text.length > limits.scenarioBytes)
        throw new InputError(`This is not valid JSON: ${(error as Error).message}.`);
      return parseYaml(this.text);
    }
  }
}

/** A file that has been through two Windows programs can end each line in CR CR LF. */
function linesIn(breaks: string): number {
  return breaks.endsWith('\n') ? 1 : breaks.length;
}

function refuseTooManyLines(text: string): void {
  const lineEnd = /\r?\n|\r/g;
  for (let lines = 1; lineEnd.test(text); lines++)
    if (lines > limits.importLines)
      throw new InputError(`It is past the limit of ${grouped(limits.importLines)} lines.`);
}
