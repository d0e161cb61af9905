import { mkdir, open, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Agent, fetch, type Response } from 'undici';
import { messageOf, OctavoError } from '@/lib/core/errors';
import { rootCause } from '../root-cause';
import { readGgufHeader } from './read-gguf-header';

interface Download {
  url: string;
  path: string;
  onProgress(done: number, total: number | null): void;
  signal?: AbortSignal;
}

const stallMs = 60_000;
const tryMirror = 'If the hub is out of reach, set HF_ENDPOINT to a mirror.';

/** Downloads to a `.part` file that a later try goes on with, and gives it its name once it is whole. */
export async function downloadWeights(download: Download): Promise<void> {
  const { url, path } = download;
  const part = `${path}.part`;
  const etagFile = `${path}.etag`;
  await mkdir(dirname(path), { recursive: true });
  const dispatcher = new Agent({ headersTimeout: stallMs, bodyTimeout: stallMs });
  try {
    // Without the tag, there is no telling whether the bytes in hand belong to the file that is there now.
    const etag = await readFile(/* turbopackIgnore: true */ etagFile, 'utf8').catch(() => '');
    const have = etag ? ((await stat(/* turbopackIgnore: true */ part).catch(() => null))?.size ?? 0) : 0;
    const { response, start } = await request(download, dispatcher, have, etag);
    if (start === 0) {
      await rm(part, { force: true });
      await writeFile(etagFile, response.headers.get('etag') ?? '');
    }
    await append(download, response, part, start);
  } finally {
    await dispatcher.destroy();
  }
  await rm(etagFile, { force: true });
  if (!readGgufHeader(part)) {
    await rm(part, { force: true });
    throw failure(url, 'what it sent is not a GGUF file', 'Check HF_ENDPOINT and LOCAL_MODEL.');
  }
  await rename(part, path);
}

async function request(
  download: Download,
  dispatcher: Agent,
  have: number,
  etag: string,
): Promise<{ response: Response; start: number }> {
  const { url, signal } = download;
  const headers = { 'accept-encoding': 'identity', ...(have > 0 && { range: `bytes=${have}-`, 'if-range': etag }) };
  const response = await fetch(url, { headers, dispatcher, signal }).catch((error) => {
    throw failure(url, messageOf(rootCause(error)), `Check the network. ${tryMirror}`);
  });
  if (response.status === 200) return { response, start: 0 };
  const continues = response.headers.get('content-range')?.startsWith(`bytes ${have}-`);
  if (response.status === 206 && continues && response.headers.get('etag') === etag) return { response, start: have };
  await response.body?.cancel();
  if (have > 0 && [206, 412, 416].includes(response.status)) return request(download, dispatcher, 0, '');
  const remedy = [401, 403, 404].includes(response.status)
    ? 'Check that LOCAL_MODEL names a public file, and check HF_ENDPOINT.'
    : `Try again later. ${tryMirror}`;
  throw failure(url, `the server answered HTTP ${response.status}`, remedy);
}

async function append({ url, onProgress }: Download, response: Response, part: string, start: number): Promise<void> {
  const { headers } = response;
  const total = Number(start > 0 ? headers.get('content-range')?.split('/')[1] : headers.get('content-length')) || null;
  const broken = (cause: string) => failure(url, cause, 'Run "octavo model pull" again to go on from there.');
  const reader = response.body?.getReader();
  const file = await open(/* turbopackIgnore: true */ part, 'a');
  let done = start;
  try {
    onProgress(done, total);
    for (;;) {
      const chunk = await reader?.read().catch((error) => {
        throw broken(`the connection broke after ${done} bytes (${messageOf(rootCause(error))})`);
      });
      if (!chunk || chunk.done) break;
      await file.appendFile(chunk.value);
      done += chunk.value.length;
      onProgress(done, total);
    }
    await file.sync();
  } finally {
    await file.close();
  }
  if (total !== null && done !== total) throw broken(`it ended after ${done} of ${total} bytes`);
}

function failure(url: string, cause: string, remedy: string): OctavoError {
  const shown = url.replace(/\/\/[^/]*@/, '//');
  const message = `The weights were not downloaded from ${shown}: ${cause.replaceAll(url, shown)}. ${remedy}`;
  return new OctavoError('download_failed', message);
}
