import { defineConfig } from 'vitest/config';

// Apart from the other tests, because packing rebuilds dist/ under them and installing needs the network.
export default defineConfig({
  test: { include: ['tests/package/*.check.ts'], testTimeout: 120_000, hookTimeout: 900_000 },
});
