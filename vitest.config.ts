import { defineConfig } from 'vitest/config';
import { STEP_PATIENCE, TEST_PATIENCE } from './tests/support/patience.ts';

// These layers touch nothing outside, so their tests can share loaded modules, and the code that has been compiled.
const pure = ['src/{base,dice,rules,text,files,lab}/**/*.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    testTimeout: TEST_PATIENCE,
    hookTimeout: TEST_PATIENCE,
    teardownTimeout: STEP_PATIENCE,
    expect: { poll: { timeout: STEP_PATIENCE } },
    projects: [
      {
        extends: true,
        test: { name: 'edges', include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'], exclude: pure },
      },
      { extends: true, test: { name: 'core', include: pure, isolate: false } },
    ],
  },
});
