// The whole of `ironwill report`, in a fresh process, under the default rules and under some that make it work harder.

import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attackModes, defenseModes } from '../src/rules/data/modes.ts';
import type { HouseRules } from '../src/rules/data/ruleset.ts';
import { cli, node, showTable } from './measure.ts';

function every<Change>(modes: object, change: Change): Record<string, Change> {
  return Object.fromEntries(Object.keys(modes).map((name) => [name, change]));
}

const rulesets: Record<string, HouseRules> = {
  default: {},
  '6-second rounds': { roundSeconds: 6 },
  'initiative each round': { initiativeRoll: 'per-round' },
  'every mode from the start': {
    attackModes: every(attackModes, { unlock: 0 }),
    defenseModes: every(defenseModes, { unlock: 0 }),
  },
  'five cones and five auras': {
    attackModes: every(attackModes, { cone: true }),
    defenseModes: every(defenseModes, { cost: 1, radius: 10 }),
  },
};

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'ironwill-'));
  const page = join(folder, 'report.html');
  const runs = Object.entries(rulesets).map(([name, house]) => {
    const { seconds } = node([cli, 'report', '--out', page, '--rules', '-'], JSON.stringify(house));
    return { name, seconds, bytes: statSync(page).size };
  });
  rmSync(folder, { recursive: true });
  showTable(
    'The playtest report',
    ['Rules', 'Seconds', 'Times the default', 'kB'],
    runs.map(({ name, seconds, bytes }) => [
      name,
      seconds.toFixed(1),
      (seconds / runs[0]!.seconds).toFixed(1),
      Math.round(bytes / 1000),
    ]),
  );
}
