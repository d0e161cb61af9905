import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, OctavoError } from '@/lib/core/errors';
import { inputLimits } from '@/lib/core/limits';
import { refuseDeepJson } from '@/lib/core/refuse-deep-json';

const megabyte = 2 ** 20;

const discardMs = 1000;

/** A client that is cut off while it sends sees a broken connection, and not the reason. So the rest is read and dropped. */
async function refuseRest(reader: ReadableStreamDefaultReader | undefined, limit: number): Promise<never> {
  const deadline = Date.now() + discardMs;
  async function discard(): Promise<void> {
    while (reader && Date.now() < deadline && !(await reader.read()).done);
  }
  await Promise.race([discard().catch(() => {}), sleep(discardMs, undefined, { ref: false })]);
  throw new OctavoError('too_large', `The request is over the limit of ${limit / megabyte} MB.`);
}

/** By the length that it declares. */
export async function refuseLongBody({ headers, body }: Request, limit: number, shownLimit = limit): Promise<void> {
  if (Number(headers.get('content-length')) > limit) await refuseRest(body?.getReader(), shownLimit);
}

/** Keeps nothing beyond the limit, whatever length the request declares. */
async function readUpTo(request: Request, limit: number, shownLimit = limit): Promise<Buffer<ArrayBuffer>> {
  await refuseLongBody(request, limit, shownLimit);
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.length;
    if (size > limit) await refuseRest(reader, shownLimit);
    chunks.push(next.value);
  }
  return Buffer.concat(chunks);
}

/** `ifEmpty` is for a route whose body is optional. */
export async function readJson(request: Request, ifEmpty?: unknown, limit = megabyte): Promise<unknown> {
  const bytes = await readUpTo(request, limit);
  if (bytes.length === 0 && ifEmpty !== undefined) return ifEmpty;
  // Brackets and quotes are the same bytes in any reading.
  refuseDeepJson(bytes.toString('latin1'), 'The body');
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (cause) {
    throw new OctavoError('invalid_input', `The body must be JSON in UTF-8: ${messageOf(cause)}`, { cause });
  }
}

export async function readUpload(request: Request): Promise<{ name: string; bytes: Uint8Array }> {
  // The form's own framing comes on top of the file.
  const body = await readUpTo(request, inputLimits.fileBytes + megabyte, inputLimits.fileBytes);
  const headers = { 'content-type': request.headers.get('content-type') ?? '' };
  const form = await new Response(body, { headers }).formData().catch(() => null);
  const [file, ...others] = form?.getAll('file') ?? [];
  if (!file || typeof file === 'string' || others.length > 0) {
    throw new OctavoError('invalid_input', 'Send one file as multipart/form-data, in the field "file".');
  }
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}
