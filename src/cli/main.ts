#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../base/input-error.ts';
import { commands } from './commands.ts';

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

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

main().catch((error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
});
