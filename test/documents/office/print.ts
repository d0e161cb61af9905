import { convertToPdf } from '@/lib/documents/office/convert-to-pdf';
import { findOffice } from '@/lib/documents/office/find-office';

export function convert(files, options = {}) {
  const { signal } = new AbortController();
  return convertToPdf(files, {
    program: findOffice(process.env),
    env: process.env,
    format: 'docx',
    signal,
    ...options,
  });
}

/** Like `convert`, but any failure is thrown. */
export async function print(files, format = 'docx') {
  const results = await convert(files, { format });
  for (const result of results) if (result instanceof Error) throw result;
  return results;
}
