import contentDisposition from 'content-disposition';
import type { OpenArtifact } from '../operations/open-artifact';

export interface Download {
  artifact: Pick<OpenArtifact['artifact'], 'filename' | 'mime' | 'size'>;
  pieces: OpenArtifact['pieces'];
}

/** Always an attachment, so that no uploaded file is ever shown as a page of this server. */
export function download({ artifact, pieces }: Download): Response {
  const { filename, mime, size } = artifact;
  const source = pieces[Symbol.asyncIterator]();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const next = await source.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
  return new Response(body, {
    headers: {
      'content-type': mime,
      'content-length': String(size),
      'content-disposition': contentDisposition(filename, { fallback: filename.replace(/[^\x20-\x7e]/g, '_') }),
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    },
  });
}
