import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts the built server. The arguments or the environment must keep it out of the user's own data folder. */
export async function startServer(args: readonly string[], env: NodeJS.ProcessEnv = process.env) {
  const server = spawn(process.execPath, ['dist/cli/main.js', 'serve', ...args], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const nextLine = async (): Promise<string> => (await lines.next()).value;
  const url = (await nextLine()).replace('Ironwill is at ', '');
  const folder = (await nextLine()).replace('Campaigns are kept in ', '');
  /** It gets no chance to finish anything. */
  const kill = async (): Promise<void> => {
    server.kill('SIGKILL');
    await exited;
  };
  return { url, folder, nextLine, kill };
}
