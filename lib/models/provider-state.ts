import pLimit, { type LimitFunction } from 'p-limit';
import { perProcess } from '@/lib/core/per-process';
import type { Endpoint } from './choose-providers';
import type { Dialect } from './dialect';
import type { Failure } from './failure';

/** What this process has learned of one model at one address. Times are from `Date.now()`. */
export interface ProviderState {
  limit: LimitFunction;
  /** No request goes out before this. */
  pausedUntil: number;
  /** Fewer go out at once before this. */
  narrowedUntil: number;
  down?: { failure: Failure; until: number };
  dialect?: Dialect;
  /** The context that the server has stated. */
  contextTokens?: number;
}

export function stateOf({ provider, baseUrl, model, concurrency }: Endpoint): ProviderState {
  const create = () => ({ limit: pLimit(concurrency), pausedUntil: 0, narrowedUntil: 0 });
  return perProcess(`provider ${provider} ${baseUrl} ${model}`, create);
}

export function whyDown(endpoint: Endpoint): Failure | undefined {
  const { down } = stateOf(endpoint);
  return down && down.until > Date.now() ? down.failure : undefined;
}

/** Those that are known to be down come last. */
export function inOrderOfHealth(chain: readonly Endpoint[]): Endpoint[] {
  return [...chain.filter((endpoint) => !whyDown(endpoint)), ...chain.filter(whyDown)];
}

export function contextOf(endpoint: Endpoint): number {
  const stated = stateOf(endpoint).contextTokens;
  return stated ? Math.min(stated, endpoint.givenContext ?? stated) : endpoint.contextTokens;
}
