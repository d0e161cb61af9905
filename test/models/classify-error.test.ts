import { describe, expect, it, vi } from 'vitest';
import { documentedErrors } from './documented-errors';
import { withFallback } from './replay';
import { stopTheClock } from './skipped-waits';

vi.mock('node:timers/promises', () => import('./skipped-waits'));
stopTheClock();

/** Requests to the provider and to its fallback, with three retries allowed. */
const requestsFor = { retry: [4, 1], 'fail over': [1, 1], shrink: [1, 1], stop: [1, 0] };

describe.each(Object.entries(documentedErrors))('%s', (provider, rows) => {
  it.each(rows)('calls for %s, naming "%s", after %j', async (action, cause, answer) => {
    const { ask, counts, events } = await withFallback(provider, [answer]);
    const result = await ask();
    expect(counts()).toEqual(requestsFor[action]);
    const message = expect.stringMatching(cause);
    if (action === 'stop') {
      expect(result).toMatchObject({ code: 'model_failed', retryable: false, message });
      return;
    }
    expect(result).toMatchObject({ text: 'Hello.', from: 'openai/spare', notices: [{ code: 'fallback', message }] });
    expect(events.map(({ kind }) => kind)).toEqual([...Array(action === 'retry' ? 3 : 0).fill('retry'), 'fallback']);
  });

  it.each(rows.filter(([action]) => action === 'shrink'))(
    'asks for a shorter prompt when no fallback is larger (%#)',
    async (_, cause, answer) => {
      const { ask, counts } = await withFallback(provider, [answer], { fallbackContext: 2048 });
      expect(await ask()).toMatchObject({ code: 'context_exceeded', message: expect.stringMatching(cause) });
      expect(counts()).toEqual([1, 0]);
    },
  );
});
