import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{lib,scripts}/**/*.test.ts'],
    setupFiles: ['scripts/locales/in-node.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
