import { defineConfig } from 'vitest/config';
import { TEST_PATIENCE } from './tests/support/patience.ts';

// Apart from `npm test`, because these need the network or more browsers, and packing rebuilds dist/.
export default defineConfig({
  test: {
    include: ['tests/*/*.check.ts'],
    fileParallelism: false,
    testTimeout: TEST_PATIENCE,
    hookTimeout: TEST_PATIENCE,
  },
});
