#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../base/input-error.ts';
import { printable } from '../base/names.ts';
import { commands } from './commands.ts';
import { unwritable } from './streams.ts';

async function main(): Promise<void> {
  const program = new Command('ironwill')
    .description('Run and playtest the psionics rules of Microlite75.')
    .version(manifest.version)
    .addHelpText('after', '\nEach command has examples under "ironwill COMMAND --help".');
  const asked = process.argv.slice(2).find((word) => Object.hasOwn(commands, word));
  for (const [name, { about, load }] of Object.entries(commands))
    program.addCommand((name === asked ? (await load()).command : new Command(name)).description(about));
  await program.parseAsync();
}

function fail(error: unknown): void {
  if (!(error instanceof InputError)) {
    // Left uncaught, it would be printed under its line of the script, which is all of the script.
    console.error(error);
    process.exit(1);
  }
  process.stderr.write(`${printable(error.message)}\n`);
  process.exitCode = 1;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (error.code !== 'EPIPE') fail(unwritable('standard output', error));
  process.exit();
});
// There is nowhere left to report this, and standard output must still be finished.
process.stderr.on('error', () => {});

main().catch(fail);
