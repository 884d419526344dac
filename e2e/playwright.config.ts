import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/browser/find-chromium';

// Here, so that an install happens once and outside any test's time limit.
findChromium();

export default defineConfig({
  outputDir: '../test-results',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
