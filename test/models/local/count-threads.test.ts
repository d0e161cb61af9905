import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { countThreads } from '@/lib/models/local/count-threads';
import { tempFolder } from '../fixtures';

it.each([
  [{}, availableParallelism()],
  [{ 'cpu.max': 'max 100000\n' }, availableParallelism()],
  [{ 'cpu.max': '150000 100000\n' }, 1],
  [{ 'cpu.max': '50000 100000\n' }, 1],
  [{ 'cpu/cpu.cfs_quota_us': '100000\n', 'cpu/cpu.cfs_period_us': '100000\n' }, 1],
  [{ 'cpu/cpu.cfs_quota_us': '-1\n', 'cpu/cpu.cfs_period_us': '100000\n' }, availableParallelism()],
])('uses no more threads than the CPUs and the quota %j allow', (files, threads) => {
  const cgroup = tempFolder();
  mkdirSync(join(cgroup, 'cpu'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cgroup, name), text);
  expect(countThreads(4096, cgroup)).toBe(threads);
});
