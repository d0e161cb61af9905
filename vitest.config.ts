import { defineConfig } from 'vitest/config';

// A real model uses every core, and slows to a crawl if it has to share them.
const withRealModel = ['test/cli/small-model.test.ts', 'test/models/local/load-engine.test.ts'];

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    // The deadlines only guard against a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'main', include: ['test/**/*.test.ts'], exclude: withRealModel, maxWorkers: 2 } },
      {
        extends: true,
        test: { name: 'real model', include: withRealModel, maxWorkers: 1, sequence: { groupOrder: 1 } },
      },
    ],
  },
});
