import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

/**
 * llama.cpp's threads spin while they wait for each other, so one more than there are CPUs makes it many times
 * slower. Node 20 does not see a container's CPU quota, so that is read here.
 */
export function countThreads(mathCores: number, cgroup = '/sys/fs/cgroup'): number {
  const read = (name: string) => {
    try {
      return readFileSync(join(cgroup, name), 'utf8').trim();
    } catch {
      return '';
    }
  };
  const limit = read('cpu.max') || `${read('cpu/cpu.cfs_quota_us')} ${read('cpu/cpu.cfs_period_us')}`;
  const [quota = 0, period = 0] = limit.split(' ').map(Number);
  const limits = [availableParallelism(), mathCores, quota / period].filter((count) => count > 0);
  return Math.max(1, Math.floor(Math.min(...limits)));
}
