#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../base/input-error.ts';

const commands: Record<string, () => Promise<{ command: Command }>> = {
  play: () => import('./commands/play.ts'),
  character: () => import('./commands/character.ts'),
  rules: () => import('./commands/rules.ts'),
  import: () => import('./commands/import.ts'),
  export: () => import('./commands/export.ts'),
  schema: () => import('./commands/schema.ts'),
  serve: () => import('./commands/serve.ts'),
  odds: () => import('./commands/odds.ts'),
  career: () => import('./commands/career.ts'),
  duel: () => import('./commands/duel.ts'),
  simulate: () => import('./commands/simulate.ts'),
  sweep: () => import('./commands/sweep.ts'),
  compare: () => import('./commands/compare.ts'),
  report: () => import('./commands/report.ts'),
};

async function main(): Promise<void> {
  const program = new Command('ironwill')
    .description('Run and playtest the psionics rules of Microlite75.')
    .version(manifest.version)
    .addHelpText('after', '\nEach command has examples under "ironwill COMMAND --help".');
  // Loading only the command that was asked for keeps start-up short.
  const asked = process.argv[2] ?? '';
  const loaders = Object.hasOwn(commands, asked) ? [commands[asked]!] : Object.values(commands);
  for (const { command } of await Promise.all(loaders.map((load) => load()))) program.addCommand(command);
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
