import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { messageOf } from '@/lib/core/errors';
import type { Endpoint } from './choose-providers';
import type { Outcome } from './failure';
import type { Painter } from './painter';
import { patientFetch, postJson, readBody } from './post-json';
import { rootCause } from './root-cause';

const mostPictureBytes = 20 * 2 ** 20;
const signatures = ['89504e470d0a1a0a', 'ffd8ff'];

const pictureSchema = z.union([
  z.object({ b64_json: z.string().min(1) }),
  z.object({ url: z.url({ protocol: /^(?:https?|data)$/ }) }),
]);
const answerSchema = z.union([
  z.object({ data: z.tuple([pictureSchema], z.unknown()) }).transform(({ data }) => data[0]),
  z.object({ content_filter: z.array(z.unknown()).min(1) }),
]);

/** One try at one provider. */
export async function paintPicture(
  endpoint: Endpoint,
  { prompt, shape, signal }: Parameters<Painter['paint']>[0],
): Promise<Outcome<Uint8Array>> {
  const { model, images } = endpoint;
  const request = { path: '/images/generations', body: { model, prompt, ...images?.fields(shape, model) }, signal };
  const outcome = await postJson(endpoint, request, (body) => answerSchema.safeParse(body).data ?? null);
  if ('failure' in outcome) {
    // A prompt that is too long for a picture is no matter of a model's context.
    return outcome.failure.cause === 'context' ? { failure: { ...outcome.failure, cause: 'bad_request' } } : outcome;
  }
  const answer = outcome.value;
  if ('content_filter' in answer) return { failure: { cause: 'content_filter', said: '' } };
  if ('url' in answer) return download(answer.url, endpoint.maxRetries, signal);
  return asPicture(Buffer.from(answer.b64_json.replace(/^data:[^,]*,/, ''), 'base64'));
}

/** The link is another host's, so it gets no key. It is retried here, since a new picture would be paid for again. */
async function download(url: string, retries: number, signal?: AbortSignal): Promise<Outcome<Uint8Array>> {
  let fault: string;
  try {
    const response = await patientFetch()(url, { signal });
    if (response.ok) return asPicture(await readBody(response, mostPictureBytes));
    await response.body?.cancel();
    fault = `HTTP ${response.status}`;
  } catch (error) {
    signal?.throwIfAborted();
    fault = messageOf(rootCause(error));
  }
  if (retries === 0) return broken(`its picture could not be downloaded: ${fault}`);
  await sleep(1000, undefined, { signal });
  return download(url, retries - 1, signal);
}

function asPicture(bytes: Buffer | null): Outcome<Uint8Array> {
  if (!bytes || bytes.length > mostPictureBytes) return broken(`its picture is over ${mostPictureBytes / 2 ** 20} MB`);
  const start = bytes.toString('hex', 0, 8);
  return signatures.some((signature) => start.startsWith(signature))
    ? { value: bytes }
    : broken('what it sent is not a PNG or a JPEG');
}

function broken(said: string): Outcome<never> {
  return { failure: { cause: 'broken', said } };
}
