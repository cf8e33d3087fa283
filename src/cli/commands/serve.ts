import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIP } from 'node:net';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import open from 'open';
import { InputError } from '../../base/input-error.ts';
import { quote } from '../../base/names.ts';
import { createApp } from '../../server/app.ts';
import { inWords, makeFolder } from '../../server/files.ts';
import { Relay } from '../../server/relay.ts';
import { examples, wholeNumber } from '../options.ts';
import { unwritable } from '../streams.ts';
import { print } from '../terminal.ts';

// A browser keeps its own copies, and the offline app, by address. So neither of these may ever change.
const HOST = '127.0.0.1';
const PORT = 7575;
const USER_DATA = envPaths('ironwill', { suffix: '' }).data;

export const command: Command = new Command('serve')
  .addOption(new Option('--port <number>', '0 picks a free one').argParser(wholeNumber(0, 65_535)).default(PORT))
  .addOption(
    new Option('--data <folder>', 'where campaigns are kept')
      .env('IRONWILL_DATA')
      .default(USER_DATA, 'your data folder'),
  )
  .option('--host <address>', "where players' phones reach it once you share (default: your local network)")
  .option('--open', 'open it in your browser')
  .addHelpText('after', examples('ironwill serve --open', 'ironwill serve --port 8080 --data campaigns'))
  .action(run);

async function run(options: { port: number; data: string; host?: string; open?: boolean }): Promise<void> {
  if (options.data === '') throw new InputError('--data needs the name of a folder.');
  if (options.host !== undefined && !isIP(options.host))
    throw new InputError(`--host needs an address of this computer, such as 192.168.1.20, not ${quote(options.host)}.`);
  const data = resolve(options.data);
  // Trouble with the usual folder is no reason not to play, and the app tells of it.
  if (data !== USER_DATA)
    await makeFolder(data).catch((error: unknown) => {
      throw unwritable(data, error);
    });
  const report = (error: Error): void => console.error(`An earlier copy could not be made. ${inWords(error)}`);
  const server = createServer(createApp({ web: fileURLToPath(new URL('../web', import.meta.url)), data, report }));
  new Relay(server, { page: fileURLToPath(new URL('../phone', import.meta.url)), host: options.host });
  await once(server.listen(options.port, HOST), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      error.code === 'EADDRINUSE'
        ? `Port ${options.port} is taken. If Ironwill is already running, it is at ${addressOf(options.port)}. Otherwise free the port, or choose another with --port.`
        : `Port ${options.port} cannot be used: ${error.message}`,
    );
  });
  const address = addressOf((server.address() as AddressInfo).port);
  print(`Ironwill is at ${address}\nCampaigns are kept in ${data}\nPress Ctrl-C to stop.`);
  if (!options.open) return;
  const carryOn = (): void => print('No browser could be opened, so open that address yourself.');
  await open(address).then((browser) => browser.on('error', carryOn), carryOn);
}

function addressOf(port: number): string {
  return `http://${HOST}:${port}/`;
}
