// WebKitGTK, the engine of Safari in a Linux window. It has no headless mode, so it is given a screen of its own.

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Builder } from 'selenium-webdriver';
import which from 'which';
import { STEP_PATIENCE } from '../support/patience.ts';
import { sparePort } from '../support/ports.ts';
import { type Driver, eventually, type Size } from './driver.ts';

export async function webkit(size: Size): Promise<Driver> {
  const home = mkdtempSync(join(tmpdir(), 'ironwill-webkit-'));
  const started: ChildProcess[] = [];
  const close = async () => {
    for (const each of started.toReversed()) await stop(each);
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
  const start = (program: string, args: string[], env = {}) => {
    const options = { detached: true, env: { PATH: process.env.PATH, HOME: home, ...env } };
    started.push(spawn(which.sync(program), args, { ...options, stdio: ['ignore', 'pipe', 'ignore'] }));
    return started.at(-1)!;
  };
  try {
    const screen = start('Xvfb', [
      '-displayfd',
      '1',
      '-nolisten',
      'tcp',
      '-fbdir',
      home,
      '-screen',
      '0',
      '1440x900x24',
    ]);
    const [display] = await once(createInterface(screen.stdout), 'line', {
      signal: AbortSignal.timeout(STEP_PATIENCE),
    });
    const port = await sparePort();
    start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
      DISPLAY: `:${display}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    }).stdout.resume();
    // The driver's own screenshot never answers while a dialog is open, so the screen itself is copied.
    const photograph = (path: string) => copyFile(join(home, 'Xvfb_screen0'), `${path}.xwd`);
    return { ...(await connect(`http://127.0.0.1:${port}`, size)), photograph, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Stops it along with all that it started. */
async function stop(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid);
  await once(child, 'exit');
}

async function connect(address: string, { width, height }: Size): Promise<Omit<Driver, 'photograph' | 'close'>> {
  await eventually(() => fetch(`${address}/status`));
  const timeouts = { script: STEP_PATIENCE, pageLoad: STEP_PATIENCE };
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities({ browserName: 'MiniBrowser', timeouts })
    .build();
  await driver.manage().window().setRect({ width, height });
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    run: (script, ...args) => driver.executeScript(script, ...args),
    clickAt: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
  };
}
