import { setTimeout as sleep } from 'node:timers/promises';
import { OctavoError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import type { Endpoint } from './choose-providers';
import { explainFailure, summariseFailure } from './explain-failure';
import { actions, type Failure, type Outcome } from './failure';
import type { ModelCall } from './model';
import { contextOf, inOrderOfHealth, stateOf, whyDown } from './provider-state';

/** One try at one provider. It may reject only when `signal` is aborted. */
type Try<T> = (endpoint: Endpoint, signal: AbortSignal) => Promise<Outcome<T>>;
type Caller = Pick<ModelCall, 'signal' | 'onEvent'>;
type Failed = readonly [Endpoint, Failure];

/** A provider that asks for a longer wait is left for the next one. */
export const longestWaitS = 60;
const firstWaitS = 0.5;
/** How long a provider is skipped after errors that may pass, and after those that need its owner. */
const downS = { retry: 60, 'fail over': 300 };
const longestDownS = 3600;
const narrowedS = 300;

/** Retries, fails over or stops, as each error calls for. */
export async function tryProviders<T>(
  chain: readonly Endpoint[],
  caller: Caller,
  tryOnce: Try<T>,
): Promise<{ value: T; from: string; notices: Notice[] }> {
  const failures = new Map<Endpoint, Failure>();
  for (const endpoint of chain) if (endpoint.problem) failures.set(endpoint, { cause: 'not_set_up', said: '' });
  const failedAmong = (endpoints: readonly Endpoint[]) =>
    endpoints.flatMap((endpoint): Failed[] => {
      const failure = failures.get(endpoint) ?? whyDown(endpoint);
      return failure ? [[endpoint, failure]] : [];
    });

  let left = inOrderOfHealth(chain.filter(({ problem }) => !problem));
  for (let endpoint = left.shift(); endpoint; endpoint = left.shift()) {
    const canLeave = () => left.some((other) => !whyDown(other));
    const outcome = await tryWithRetries(endpoint, caller, tryOnce, canLeave);
    if ('value' in outcome) {
      const passedOver = failedAmong(chain.slice(0, chain.indexOf(endpoint)));
      const from = `${endpoint.provider}/${endpoint.model}`;
      const notices = [...announceFallback(from, passedOver, caller), ...announceSuccessor(endpoint)];
      return { value: outcome.value, from, notices };
    }
    failures.set(endpoint, outcome.failure);
    if (actions[outcome.failure.cause] === 'stop') break;
    const tooSmall = outcome.failure.cause === 'context' ? contextOf(endpoint) : 0;
    left = left.filter((other) => contextOf(other) > tooSmall);
  }
  const causes = [...failures.values()].map(({ cause }) => cause).filter((cause) => cause !== 'not_set_up');
  const canShrink = causes.includes('context') && !causes.some((cause) => actions[cause] === 'stop');
  const code = canShrink
    ? 'context_exceeded'
    : causes.every((cause) => cause === 'timeout')
      ? 'timeout'
      : 'model_failed';
  throw new OctavoError(code, explainAll(failedAmong(chain)));
}

function explainAll(failed: readonly Failed[]): string {
  return failed.map((each) => explainFailure(...each)).join(' ');
}

function announceFallback(from: string, passedOver: readonly Failed[], { onEvent }: Caller): Notice[] {
  if (passedOver.length === 0) return [];
  const lead = `The fallback ${from} answered.`;
  onEvent?.({ kind: 'fallback', detail: `${lead} ${explainAll(passedOver)}` });
  const reasons = passedOver.map(([endpoint, failure]) => {
    const isSkipped = !endpoint.problem && actions[failure.cause] !== 'shrink';
    const skipping = isSkipped ? ` Octavo skips ${endpoint.provider} for a while, and then tries it again.` : '';
    return summariseFailure(endpoint, failure) + skipping;
  });
  return [{ code: 'fallback', message: `${lead} ${reasons.join(' ')}` }];
}

function announceSuccessor({ retiredName, model, modelSetting }: Endpoint): Notice[] {
  if (!retiredName) return [];
  const message = `The model ${retiredName} is retired, so its successor ${model} answered. Set ${modelSetting}=${model}.`;
  return [{ code: 'retired_model', message }];
}

async function tryWithRetries<T>(
  endpoint: Endpoint,
  caller: Caller,
  tryOnce: Try<T>,
  canLeave: () => boolean,
): Promise<Outcome<T>> {
  const { signal, onEvent } = caller;
  const state = stateOf(endpoint);
  for (let retries = 0; ; retries++) {
    // What a try shows is noted before its place is given up, so that the calls in the queue act on it.
    const { outcome, waitS } = await inTurn(endpoint, signal, async () => {
      const known = canLeave() && whyDown(endpoint);
      if (known) return { outcome: { failure: known }, waitS: null };
      while (state.pausedUntil > Date.now()) await sleep(state.pausedUntil - Date.now(), undefined, { signal });
      const tried = await withinTime(endpoint, signal, tryOnce);
      if ('value' in tried) {
        state.down = undefined;
        return { outcome: tried, waitS: null };
      }
      const wait = waitBeforeRetry(endpoint, tried.failure, retries, canLeave());
      return { outcome: { failure: noteFailure(endpoint, tried.failure, wait) }, waitS: wait };
    });
    if ('value' in outcome || waitS === null) return outcome;
    const detail = `Retry ${retries + 1} of ${endpoint.maxRetries} in ${waitS.toFixed(1)} s. ${explainFailure(endpoint, outcome.failure)}`;
    onEvent?.({ kind: 'retry', detail });
    await sleep(waitS * 1000, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }
}

/** Null when the provider gets no further try. */
function waitBeforeRetry(endpoint: Endpoint, failure: Failure, retries: number, canLeave: boolean): number | null {
  const { cause, retryAfterS } = failure;
  if (actions[cause] !== 'retry' || retries >= endpoint.maxRetries) return null;
  // A timeout has cost minutes already.
  if (cause === 'timeout' && (canLeave || retries > 0)) return null;
  if (retryAfterS) return retryAfterS > longestWaitS ? null : retryAfterS;
  const backoffS = (cause === 'rate' ? endpoint.rateWaitS : firstWaitS) * 2 ** retries;
  return Math.min(longestWaitS, backoffS * (1 + Math.random() / 4));
}

function noteFailure(endpoint: Endpoint, failure: Failure, waitS: number | null): Failure {
  const state = stateOf(endpoint);
  const { cause, retryAfterS = 0 } = failure;
  const action = actions[cause];
  if (action === 'stop' || action === 'shrink') return failure;
  const after = (seconds: number) => Date.now() + seconds * 1000;
  if (cause === 'rate') {
    state.limit.concurrency = Math.ceil(state.limit.concurrency / 2);
    state.narrowedUntil = after(narrowedS);
  }
  const pauseS = retryAfterS || (cause === 'rate' && waitS) || 0;
  if (pauseS <= longestWaitS) state.pausedUntil = Math.max(state.pausedUntil, after(pauseS));
  if (waitS !== null) return failure;
  const asked = pauseS > longestWaitS ? ` It asks for a wait of ${Math.ceil(pauseS / 60)} minutes.` : '';
  const noted = { ...failure, message: explainFailure(endpoint, failure) + asked };
  state.down = { failure: noted, until: after(Math.min(longestDownS, Math.max(downS[action], retryAfterS))) };
  return noted;
}

/** Waits for a free place at the provider. An abort does not wait for the calls ahead. */
function inTurn<T>(endpoint: Endpoint, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  signal?.throwIfAborted();
  const { limit, narrowedUntil } = stateOf(endpoint);
  if (narrowedUntil < Date.now()) limit.concurrency = endpoint.concurrency;
  return new Promise((resolve, reject) => {
    const leave = () => reject(signal?.reason);
    signal?.addEventListener('abort', leave);
    limit(work)
      .finally(() => signal?.removeEventListener('abort', leave))
      .then(resolve, reject);
  });
}

async function withinTime<T>(
  endpoint: Endpoint,
  signal: AbortSignal | undefined,
  tryOnce: Try<T>,
): Promise<Outcome<T>> {
  signal?.throwIfAborted();
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), endpoint.timeoutS * 1000);
  try {
    return await tryOnce(endpoint, signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal);
  } catch (error) {
    if (signal?.aborted || !deadline.signal.aborted) throw error;
    return { failure: { cause: 'timeout', said: '' } };
  } finally {
    clearTimeout(timer);
  }
}
