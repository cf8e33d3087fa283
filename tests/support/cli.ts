import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const main = resolve('dist/cli/main.js');

/** Runs the built CLI. An `input` that is not text is sent as JSON. */
export function ironwill(args, input: unknown = '', options = {}) {
  const text = typeof input === 'string' ? input : JSON.stringify(input);
  return spawnSync(process.execPath, [main, ...args.map(String)], {
    input: text,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
}

export function json(args, input?) {
  const { status, stdout, stderr } = ironwill([...args, '--json'], input);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** A folder that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ironwill-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
