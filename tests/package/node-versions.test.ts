import { readFileSync } from 'node:fs';
import { minVersion, subset } from 'semver';
import { expect, test } from 'vitest';
import { engines } from '../../package.json';
import { packages } from '../../package-lock.json';

test('every locked package runs on every Node that we claim', () => {
  const demanding = Object.entries(packages).filter(([, locked]) => locked.engines?.node);
  expect(demanding.length).toBeGreaterThan(100);
  expect(
    demanding
      .filter(([, locked]) => !subset(engines.node, locked.engines.node))
      .map(([path, locked]) => `${path} needs ${locked.engines.node}`),
  ).toEqual([]);
});

test.each(['README.md', 'CONTRIBUTING.md', 'docs/library.md'])('%s names the same versions', (page) => {
  const lines = engines.node.split('||').map((range) => minVersion(range));
  const closed = lines.slice(0, -1).map(({ major, minor }) => `${major}.${minor}+`);
  expect(readFileSync(page, 'utf8').replace(/\s+/g, ' ')).toContain(
    `Node ${closed.join(', ')} or ${lines.at(-1).major} and later`,
  );
});
