import { inspect } from 'node:util';
import { describe, expect, it, vi } from 'vitest';
import { resolvePainter } from '@/lib/models/resolve-painter';
import { loadConfig } from '@/lib/server/config';
import { call, modelFor, never, settingsWith, tempFolder } from './fixtures';
import { completion, error, hello, replay, withFallback } from './replay';
import { setTimeout as sleep, stopTheClock } from './skipped-waits';

vi.mock('node:timers/promises', () => import('./skipped-waits'));
stopTheClock();

const gapsOf = (requests) => requests.slice(1).map(({ at }, index) => at - requests[index].at);
const limited = (retryAfter) => error(429, '', 'Slow down', retryAfter && { 'retry-after': retryAfter });
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 2 });

describe('a retry', () => {
  it('waits longer each time, and leaves no notice when it works', async () => {
    const { ask, requests } = await withFallback('deepseek', [[500, ''], [500, ''], [500, ''], hello]);
    expect(await ask()).toMatchObject({ from: 'deepseek/deepseek-flash', notices: [] });
    expect(gapsOf(requests).map((gap) => Math.floor(Math.log2(gap / 500)))).toEqual([0, 1, 2]);
  });

  it("outlasts the minute of Agnes's free tier", async () => {
    const { ask, requests } = await withFallback('agnes', [limited()]);
    await ask();
    expect(requests.at(-1).at - requests[0].at).toBeGreaterThan(60_000);
  });

  it.each(['17', 'Thu, 01 Jan 2026 00:00:17 GMT'])('honours Retry-After: %s', async (retryAfter) => {
    const { ask, requests } = await withFallback('deepseek', [limited(retryAfter), hello]);
    await ask();
    expect(gapsOf(requests)).toEqual([17_000]);
  });

  it('gives way to the fallback for as long as a long Retry-After lasts', async () => {
    const { ask, counts, events } = await withFallback('deepseek', [limited('600'), hello]);
    await ask();
    await sleep(599_000);
    await ask();
    expect(counts()).toEqual([1, 2]);
    expect(events[0].detail).toContain('10 minutes');
  });

  it('is made as often as the configuration says, and the last error is final', async () => {
    const { url, requests } = await replay([502, '<html>Bad gateway</html>']);
    const { models, limits } = loadConfig({
      OCTAVO_START_DIR: tempFolder(),
      OCTAVO_DATA_DIR: 'data',
      OPENAI_BASE_URL: url,
    });
    await expect(modelFor(models).generate(call)).rejects.toMatchObject({
      retryable: false,
      message: expect.stringContaining('HTTP 502: Bad gateway'),
    });
    expect(requests).toHaveLength(limits.max_retries + 1);
  });

  it('is made once at most after a timeout', async () => {
    const { url } = await replay(never);
    const onEvent = vi.fn();
    const model = modelFor(settingsWith({ openai: { baseUrl: url } }, { timeoutS: 0.02, maxRetries: 3 }));
    await expect(model.generate({ ...call, onEvent })).rejects.toMatchObject({ code: 'timeout', retryable: false });
    expect(onEvent).toHaveBeenCalledOnce();
  });

  it('is not made after an abort during the wait', async () => {
    const controller = new AbortController();
    const { ask, counts } = await withFallback('deepseek', [limited('5')]);
    expect(await ask({ signal: controller.signal, onEvent: () => controller.abort('enough') })).toBe('enough');
    expect(counts()).toEqual([1, 0]);
  });
});

describe('after a rate limit', () => {
  it('other calls wait too', async () => {
    const { ask, requests } = await withFallback('deepseek', [limited('30'), hello]);
    // The first call stays in its wait, and the clock stays where it is.
    sleep.mockImplementationOnce(never);
    await new Promise((onEvent) => ask({ onEvent }));
    await ask();
    expect(gapsOf(requests)).toEqual([30_000]);
  });

  it('fewer go out at once, for a while', async () => {
    const held = [];
    const hold = () => new Promise((resolve) => held.push(() => resolve(hello)));
    const { ask } = await withFallback('deepseek', [limited('1'), hello, hold]);
    const elsewhere = await withFallback('deepseek', [hello]);
    async function atOnce(expected) {
      const asked = Promise.all(Array.from({ length: 8 }, () => ask()));
      await until(() => held.length >= expected);
      // A whole call elsewhere gives the others time to go out, were they not held.
      await elsewhere.ask();
      const count = held.length;
      for (let left = 8; left > 0; left--) (await until(() => held.shift()))();
      await asked;
      return count;
    }
    await ask();
    expect(await atOnce(4)).toBe(4);
    await sleep(301_000);
    expect(await atOnce(8)).toBe(8);
  });
});

describe('a provider that is down', () => {
  it('is skipped under one unchanging notice, by queued calls too, and tried again later', async () => {
    const { ask, counts } = await withFallback('agnes', [error(402, '', 'No money (request id: 1)'), hello]);
    const [first, second] = await Promise.all([ask(), ask()]);
    const third = await ask();
    expect(counts()).toEqual([1, 3]);
    expect(first.notices[0].message).toMatch(/no balance.*skips agnes for a while/);
    expect([second.notices, third.notices]).toEqual([first.notices, first.notices]);
    await sleep(301_000);
    expect(await ask()).toMatchObject({ from: 'agnes/agnes-2.5-flash', notices: [] });
  });

  it('is tried all the same when no other answers', async () => {
    const [main, spare] = await Promise.all([replay([402, ''], hello), replay(hello, [404, ''])]);
    const providers = { deepseek: { apiKey: 'key', baseUrl: main.url }, ollama: { baseUrl: spare.url } };
    const model = modelFor(settingsWith(providers, { fallbacks: ['ollama'] }));
    await model.generate(call);
    expect(await model.generate(call)).toMatchObject({ from: 'deepseek/deepseek-flash', notices: [] });
  });

  it('is not one that only refused a request', async () => {
    const { ask } = await withFallback('deepseek', [error(400, '', 'Content Exists Risk'), hello]);
    await ask();
    expect((await ask()).from).toBe('deepseek/deepseek-flash');
  });
});

describe('no key is shown', () => {
  const keys = ['sk-Qw7Er8Ty9Ui0Op1As2Df', 'Zx3Cv4Bn5Mm6.Lk7Jh8Gf9Ds0', 'Po1Iu2Yt3Re4Wq5Aa6'];
  const echo = keys
    .flatMap((key) => [
      key,
      `Bearer%20${key}`,
      `****${key.slice(-4)}`,
      `${key.slice(0, 5)}...${key.slice(-3)}`,
      `${key.slice(0, 9)}…`,
      key.slice(5, 14),
    ])
    .join(', ');

  it.each([
    ['a message', (said) => error(401, '', said)],
    ['a code', (said) => error(500, said, 'Echoed')],
    ['a page', (said) => [502, `<p>${said}</p>`]],
    ['a 200', (said) => [200, { detail: said }]],
    ['a refusal', (said) => completion({ refusal: said })],
  ])("when any provider's comes back in %s", async (_, answerWith) => {
    for (const said of [echo, echo.split(', ').reverse().join(', ')]) {
      const [main, spare] = await Promise.all([replay(answerWith(`Echoed ${said}`)), replay(hello, [404, said])]);
      const providers = {
        zhipu: { apiKey: keys[1], baseUrl: main.url },
        deepseek: { apiKey: keys[0], baseUrl: spare.url },
        ollama: { baseUrl: `${spare.url}?key=${keys[2]}` },
      };
      const settings = settingsWith(providers, { fallbacks: ['ollama'], maxRetries: 1 });
      const seen = [];
      const generate = () => modelFor(settings).generate({ ...call, onEvent: (event) => seen.push(event) });
      const paint = () => resolvePainter(settings).paint({ prompt: 'A pear', shape: 'square' });
      for (const work of [generate, generate, paint]) seen.push(await work().catch((thrown) => thrown));
      const shown = inspect(seen, { depth: null });
      expect(shown).toContain('Echoed [key]');
      for (const key of keys) {
        for (let start = 0; start + 4 <= key.length; start++) expect(shown).not.toContain(key.slice(start, start + 4));
      }
    }
  });
});
