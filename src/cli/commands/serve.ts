import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import open from 'open';
import sirv from 'sirv';
import { InputError } from '../../base/input-error.ts';
import { examples, wholeNumber } from '../options.ts';
import { print } from '../terminal.ts';

// A browser keeps campaigns by address, so neither of these may ever change.
const HOST = '127.0.0.1';
const PORT = 7575;

export const command: Command = new Command('serve')
  .addOption(
    new Option('--port <number>', 'each port has its own campaigns; 0 picks a free one')
      .argParser(wholeNumber(0, 65_535))
      .default(PORT),
  )
  .option('--open', 'open it in your browser')
  .addHelpText('after', examples('ironwill serve --open', 'ironwill serve --port 8080'))
  .action(run);

async function run(options: { port: number; open?: boolean }): Promise<void> {
  // `dev` looks for files as they are asked for, so a rebuild needs no restart.
  const server = createServer(sirv(fileURLToPath(new URL('../web', import.meta.url)), { dev: true, etag: true }));
  await once(server.listen(options.port, HOST), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      error.code === 'EADDRINUSE'
        ? `Port ${options.port} is taken. If Ironwill is already running, it is at ${addressOf(options.port)}. Otherwise free the port, or choose another with --port; a browser keeps separate campaigns for each port.`
        : `Port ${options.port} cannot be used: ${error.message}`,
    );
  });
  const address = addressOf((server.address() as AddressInfo).port);
  print(`Ironwill is at ${address}\nPress Ctrl-C to stop.`);
  if (!options.open) return;
  const carryOn = (): void => print('No browser could be opened, so open that address yourself.');
  await open(address).then((browser) => browser.on('error', carryOn), carryOn);
}

function addressOf(port: number): string {
  return `http://${HOST}:${port}/`;
}
