import { describe, expect, it, vi } from 'vitest';
import { resolvePainter } from '@/lib/models/resolve-painter';
import { settingsWith } from './fixtures';
import { error, replay } from './replay';
import { stopTheClock } from './skipped-waits';

vi.mock('node:timers/promises', () => import('./skipped-waits'));
stopTheClock();

const png = Buffer.from('89504e470d0a1a0a0000', 'hex');
const jpeg = Buffer.from('ffd8ffe000', 'hex');
const inline = (bytes) => [200, { created: 1, data: [{ url: null, b64_json: bytes.toString('base64') }] }];
const linked = (url) => [200, { created: 1, data: [{ url }], content_filter: [{ role: 'assistant', level: 3 }] }];
const order = { prompt: '一只梨', shape: 'landscape' };

async function painterOf(provider, answer, given = {}) {
  const { url, requests } = await replay(answer);
  const settings = settingsWith({ [provider]: { apiKey: 'secret-key', baseUrl: url, ...given } }, { maxRetries: 3 });
  return { paint: () => resolvePainter(settings).paint(order), requests };
}

it.each([
  ['agnes', undefined, { model: 'agnes-image-2.5-flash', size: '1K', ratio: '16:9', return_base64: true }],
  ['zhipu', undefined, { model: 'cogview-3-flash', size: '1344x768' }],
  ['zhipu', 'glm-image', { model: 'glm-image', size: '1728x960' }],
  ['openai', undefined, { model: 'gpt-image-2', size: '1536x1024' }],
])('asks %s (%s) with the fields that it documents, and no others', async (provider, imageModel, fields) => {
  const { paint, requests } = await painterOf(provider, inline(png), { imageModel });
  expect(await paint()).toEqual({ bytes: png, from: `${provider}/${fields.model}`, notices: [] });
  expect(requests[0].path).toMatch(/\/images\/generations$/);
  expect(requests[0].body).toEqual({ prompt: '一只梨', ...fields });
});

describe('a link to a picture', () => {
  it('is fetched without the key, and again without paying for another picture', async () => {
    const host = await replay([404, ''], [200, jpeg]);
    const { paint, requests } = await painterOf('zhipu', linked(host.url));
    expect((await paint()).bytes).toEqual(jpeg);
    expect([requests.length, host.requests.length]).toEqual([1, 2]);
    expect(JSON.stringify(host.requests)).not.toContain('secret-key');
  });

  it.each([
    ['not a PNG or a JPEG', () => [200, '<html>Sign in</html>']],
    ['over 20 MB', () => [200, Buffer.concat([png], 21 * 2 ** 20)]],
    ['could not be downloaded: HTTP 403', () => [403, '']],
  ])('fails when what it gives is %s', async (fault, answer) => {
    const { paint } = await painterOf('zhipu', linked((await replay(answer)).url));
    await expect(paint()).rejects.toThrow(fault);
  });
});

it.each([
  ['no balance', error(429, '1113', '请充值'), [1, 1]],
  ['overloaded', error(429, '1305', '请稍后'), [4, 1]],
  ['not a PNG', inline(Buffer.from('RIFF0000WEBP')), [1, 1]],
  ['content filter', error(400, '1301', '请修改'), [1, 0]],
  ['content filter', [200, { data: [], content_filter: [{ role: 'user', level: 0 }] }], [1, 0]],
])(
  'acts on a failure as a chat does, with any provider that has a key as the fallback: %s',
  async (_, answer, counts) => {
    const [main, spare] = await Promise.all([replay(answer), replay(inline(png))]);
    const providers = { zhipu: { apiKey: 'key', baseUrl: main.url }, agnes: { apiKey: 'key', baseUrl: spare.url } };
    const result = await resolvePainter(settingsWith(providers, { maxRetries: 3 }))
      .paint(order)
      .catch((thrown) => thrown);
    expect([main.requests.length, spare.requests.length]).toEqual(counts);
    const filtered = { message: expect.stringContaining('content filter') };
    expect(result).toMatchObject(counts[1] ? { bytes: png, notices: [{ code: 'fallback' }] } : filtered);
  },
);

it('asks the main provider first', async () => {
  const given = { apiKey: 'key', baseUrl: (await replay(inline(png))).url };
  const painter = resolvePainter(settingsWith({ zhipu: given, agnes: given }, { provider: 'agnes' }));
  expect((await painter.paint(order)).from).toMatch(/^agnes/);
});

it('names the setting when a compatible server makes no pictures', async () => {
  await expect((await painterOf('openai', [404, 'Not found'])).paint()).rejects.toThrow('OPENAI_IMAGE_MODEL');
});

it('is missing without a provider that makes pictures, and with PROVIDER=none', () => {
  const compatible = { baseUrl: 'http://models.invalid/v1' };
  expect(resolvePainter(settingsWith({ deepseek: { apiKey: 'key' }, openai: compatible }))).toBeNull();
  expect(resolvePainter(settingsWith({ zhipu: { apiKey: 'key' } }, { provider: 'none' }))).toBeNull();
  expect(resolvePainter(settingsWith({ openai: { ...compatible, imageModel: 'mine' } }))).not.toBeNull();
});
