import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { needsSetting } from './test/support/outside.ts';

const all = readdirSync('test', { recursive: true })
  .map((name) => `test/${String(name).replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts'));
// A real model uses every core, and slows to a crawl if it has to share them.
const withRealModel = ['test/cli/small-model.test.ts', 'test/models/local/load-engine.test.ts'];
// These replace a module, or lean on what a process keeps. The rest share one, and so load and warm up the code once.
const isolated = all.filter(
  (path) =>
    !withRealModel.includes(path) &&
    (/^test\/(?:server|models|mcp)\//.test(path) ||
      /vi\.(?:mock|doMock|stub)|perProcess/.test(readFileSync(path, 'utf8'))),
);
const shared = all.filter((path) => !withRealModel.includes(path) && !isolated.includes(path));
// These run a second time, on PostgreSQL.
const onBothDatabases = [
  'test/store/{queue,released,stored-data}.test.ts',
  'test/server/{expiry,lists,workers}.test.ts',
];
// One more than the two cores of CI, since many tests wait for a process or a timer.
const maxWorkers = 3;
const hasPostgres = needsSetting('OCTAVO_TEST_POSTGRES') !== undefined;

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    // The deadlines only guard against a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: shared,
          maxWorkers,
          isolate: false,
          setupFiles: 'test/support/forget-process.ts',
        },
      },
      { extends: true, test: { name: 'isolated', include: isolated, maxWorkers, sequence: { groupOrder: 1 } } },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: hasPostgres ? onBothDatabases : [],
          env: { OCTAVO_TEST_DATABASE: 'postgres' },
          maxWorkers,
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: { name: 'real model', include: withRealModel, maxWorkers: 1, sequence: { groupOrder: 2 } },
      },
    ],
  },
});
