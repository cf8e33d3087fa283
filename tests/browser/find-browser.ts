import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function installed(): string | undefined {
  const onPath = names.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find((path): path is string => path !== null && existsSync(path));
}

/** The path of a Chrome or Chromium, which is installed if there is none. */
export function findBrowser(): string {
  const found = installed();
  if (found) return found;
  const command =
    process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })
      ? 'apt-get update && apt-get install -y chromium'
      : 'npx playwright install --no-shell chromium';
  console.error(`No Chrome or Chromium is on PATH, and IRONWILL_BROWSER names none. Getting one: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
  const fetched = installed();
  if (fetched) return fetched;
  throw new Error('The browser tests need Chrome or Chromium. Put one on PATH, or its path in IRONWILL_BROWSER.');
}
