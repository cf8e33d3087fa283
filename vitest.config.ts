import { defineConfig } from 'vitest/config';
import { STEP_PATIENCE, TEST_PATIENCE } from './tests/support/patience.ts';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
    maxWorkers: '100%',
    testTimeout: TEST_PATIENCE,
    hookTimeout: TEST_PATIENCE,
    teardownTimeout: STEP_PATIENCE,
    expect: { poll: { timeout: STEP_PATIENCE } },
  },
});
