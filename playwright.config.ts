import { defineConfig } from '@playwright/test';
import { findBrowser } from './tests/browser/find-browser.ts';
import { STEP_PATIENCE, TEST_PATIENCE } from './tests/support/patience.ts';

// Workers read this file too, and inherit the answer.
process.env.IRONWILL_BROWSER ||= findBrowser();

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: TEST_PATIENCE,
  expect: { timeout: STEP_PATIENCE },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: STEP_PATIENCE,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    launchOptions: { executablePath: process.env.IRONWILL_BROWSER },
  },
});
