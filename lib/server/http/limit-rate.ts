import { perProcess } from '@/lib/core/per-process';
import type { App } from '../app';

/** Counts a request against its namespace's allowance, which refills evenly. Gives the seconds to wait, or 0. */
export function limitRate({ config: { writesPerMinute }, namespace }: App): number {
  const allowances = perProcess('allowances', () => new Map<string, { left: number; at: number }>());
  const at = performance.now();
  const before = allowances.get(namespace) ?? { left: writesPerMinute, at };
  const left = Math.min(writesPerMinute, before.left + ((at - before.at) * writesPerMinute) / 60_000);
  allowances.set(namespace, { left: left >= 1 ? left - 1 : left, at });
  return left >= 1 ? 0 : Math.ceil(((1 - left) * 60) / writesPerMinute);
}
