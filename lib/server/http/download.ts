import contentDisposition from 'content-disposition';
import type { Artifact } from '@/lib/core/artifact';

/** Always an attachment, so that no uploaded file is ever shown as a page of this server. */
export function download({ artifact, bytes }: { artifact: Artifact; bytes: Uint8Array }): Response {
  const { filename, mime, size } = artifact;
  return new Response(new Uint8Array(bytes), {
    headers: {
      'content-type': mime,
      'content-length': String(size),
      'content-disposition': contentDisposition(filename, { fallback: filename.replace(/[^\x20-\x7e]/g, '_') }),
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    },
  });
}
