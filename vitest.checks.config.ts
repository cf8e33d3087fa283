import { defineConfig } from 'vitest/config';
import { TEST_PATIENCE } from './tests/support/patience.ts';

// Apart from the other tests, because packing rebuilds dist/ under them and installing needs the network.
export default defineConfig({
  test: { include: ['tests/package/*.check.ts'], testTimeout: TEST_PATIENCE, hookTimeout: TEST_PATIENCE },
});
