// Runs every benchmark, or those named: `npm run bench -- lab cli`.

import { readdirSync } from 'node:fs';

const helpers = ['corpus', 'fixed-tactics', 'main', 'measure', 'scenarios', 'yardstick'];
const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length))
  .filter((name) => !helpers.includes(name));

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : all) {
  if (!all.includes(name)) throw new Error(`There is no benchmark "${name}". There are: ${all.join(', ')}.`);
  const { run } = (await import(`./${name}.ts`)) as { run(): Promise<void> };
  await run();
}
