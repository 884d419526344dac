import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/browser/find-chromium';
import { findFirefox } from '../scripts/browser/firefox';

// Here, so that an install happens once and outside any test's time limit.
findChromium();
// Each worker loads this file too.
if (!findFirefox() && !process.env.TEST_WORKER_INDEX)
  console.warn('Skipping the Firefox journeys: Firefox is not installed. Install it, or set FIREFOX to its path.');

export default defineConfig({
  outputDir: '../test-results',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
