import { messageOf, OctavoError } from '@/lib/core/errors';
import { inputLimits } from '@/lib/core/limits';

const megabyte = 2 ** 20;

/** Stops reading at the limit, whatever length the request declares. */
async function readUpTo(request: Request, limit: number, shownLimit = limit): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.length;
    if (size > limit)
      throw new OctavoError('too_large', `The request is over the limit of ${shownLimit / megabyte} MB.`);
    chunks.push(next.value);
  }
  return Buffer.concat(chunks);
}

/** `ifEmpty` is for a route whose body is optional. */
export async function readJson(request: Request, ifEmpty?: unknown, limit = megabyte): Promise<unknown> {
  const bytes = await readUpTo(request, limit);
  if (bytes.length === 0 && ifEmpty !== undefined) return ifEmpty;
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
