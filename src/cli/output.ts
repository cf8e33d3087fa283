import { type Command, Option } from 'commander';
import { refuseToReplace, writeText } from './files.ts';
import { send } from './streams.ts';

export interface OutputOptions {
  readonly out?: string;
  readonly force?: boolean;
}

/** Gives a command `--out` and `--force`. */
export function withOutput(command: Command): Command {
  return command
    .addOption(new Option('-o, --out <file>', 'write to a file, not to standard output'))
    .addOption(new Option('--force', 'let --out replace a file'));
}

export async function deliver(text: string, { out = '-', force }: OutputOptions): Promise<void> {
  if (out === '-') return send(text);
  if (!force) refuseToReplace(out);
  await writeText(out, text);
}
