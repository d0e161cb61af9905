import { beforeEach, vi } from 'vitest';

/** Stands in for node:timers/promises: a wait moves the clock on, and takes no time. */
export const setTimeout = vi.fn(async (ms) => void vi.setSystemTime(Date.now() + Math.ceil(ms)));

export function stopTheClock() {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2026, 0, 1) });
    return () => vi.useRealTimers();
  });
}
