import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './tests/browser/find-browser.ts';
import { STEP_PATIENCE, TEST_PATIENCE } from './tests/support/patience.ts';

// Workers read this file too, and inherit the answer.
process.env.IRONWILL_BROWSER ||= findBrowser();

// Chromium heeds only the last list of features that it is given, so this must repeat those that Playwright needs off.
const unwanted = [
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AimEnabled',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  // Each of these starts a process for every test, which is a third of what a short test costs.
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: Math.min(4, availableParallelism()),
  forbidOnly: true,
  reporter: 'list',
  timeout: TEST_PATIENCE,
  expect: { timeout: STEP_PATIENCE },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: STEP_PATIENCE,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: process.env.IRONWILL_BROWSER,
      args: [`--disable-features=${unwanted}`, '--disable-gpu'],
    },
  },
});
