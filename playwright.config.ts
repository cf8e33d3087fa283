import { defineConfig } from '@playwright/test';
import { findBrowser } from './tests/browser/find-browser.ts';

// Workers read this file too, and inherit the answer.
process.env.IRONWILL_BROWSER ||= findBrowser();

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    launchOptions: { executablePath: process.env.IRONWILL_BROWSER },
  },
});
