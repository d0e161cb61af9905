import { dayMs } from '@/lib/core/day-ms';
import { parseInput } from '@/lib/core/errors';
import { type Outcome, type Stats, statsQuerySchema, type Tally } from '@/lib/core/stats';
import { sum } from '@/lib/core/sum';
import type { Ended } from '@/lib/store/outcomes';
import type { App } from '../app';

function tally(tasks: readonly Ended[]): Tally {
  const count = (wanted: Outcome): number => tasks.filter(({ outcome }) => outcome === wanted).length;
  const times = tasks
    .filter(({ outcome }) => outcome === 'passed' || outcome === 'needs_review')
    .map(({ workedMs }) => workedMs)
    .sort((a, b) => a - b);
  const timeOfShare = (share: number): number | null => times[Math.ceil(times.length * share) - 1] ?? null;
  return {
    passed: count('passed'),
    needs_review: count('needs_review'),
    failed: count('failed'),
    cancelled: count('cancelled'),
    median_ms: timeOfShare(0.5),
    p90_ms: timeOfShare(0.9),
    input_tokens: sum(tasks.map(({ inputTokens }) => inputTokens)),
    output_tokens: sum(tasks.map(({ outputTokens }) => outputTokens)),
  };
}

export async function getStats({ store, namespace }: App, query: unknown, now = Date.now()): Promise<Stats> {
  const { days, utc_offset } = parseInput(statsQuerySchema, query);
  const offsetMs = utc_offset * 60_000;
  const dayOf = (moment: number): number => Math.floor((moment + offsetMs) / dayMs);
  const first = dayOf(now) - days + 1;
  const byDay = Array.from({ length: days }, (): Ended[] => []);
  for (const task of await store.outcomes(namespace, new Date(first * dayMs - offsetMs))) {
    byDay[dayOf(task.at) - first]?.push(task);
  }
  return {
    total: tally(byDay.flat()),
    days: byDay.map((tasks, index) => ({
      date: new Date((first + index) * dayMs).toISOString().slice(0, 10),
      ...tally(tasks),
    })),
  };
}
