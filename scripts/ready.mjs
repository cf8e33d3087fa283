// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
// It is plain JavaScript because nothing that could run TypeScript is installed yet.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const changed = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

function npm(command) {
  // On Windows npm is a script, which only a shell can start.
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) npm('ci --include=dev --ignore-scripts');

const stamp = 'dist/.built';
const sources = [
  ...readdirSync('.').filter((file) => /\.(json|ts)$/.test(file)),
  // The app bundles one of the examples.
  ...['src', 'examples'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  ),
];
if (sources.some((file) => changed(file) > changed(stamp))) {
  npm('run build');
  writeFileSync(stamp, '');
}
