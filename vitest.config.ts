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
      // One worker more than CI has cores, since many tests wait for a process or a lease.
      { extends: true, test: { name: 'main', include: ['test/**/*.test.ts'], exclude: withRealModel, maxWorkers: 3 } },
      {
        extends: true,
        test: { name: 'real model', include: withRealModel, maxWorkers: 1, sequence: { groupOrder: 1 } },
      },
    ],
  },
});
