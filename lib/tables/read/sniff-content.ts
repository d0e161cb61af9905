const signatures = [
  ['zip', 'PK\x03\x04'],
  ['compound', '\xd0\xcf\x11\xe0'],
  ['pdf', '%PDF-'],
  ['image', '\x89PNG'],
  ['image', '\xff\xd8\xff'],
  ['image', 'GIF89a'],
] as const;

export type Content = (typeof signatures)[number][0] | 'markup';

export const contentNames: Record<Content, string> = {
  zip: 'a ZIP archive, such as an .xlsx or .docx file',
  compound: 'an older Office file, such as an .xls or .doc file',
  pdf: 'a PDF',
  image: 'a picture',
  markup: 'a web page or XML',
};

/** What a file's first bytes say that it is, whatever its name says. */
export function sniffContent(bytes: Uint8Array): Content | undefined {
  const start = Buffer.from(bytes.subarray(0, 512)).toString('latin1');
  if (/^(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html|head|meta|table)\b/i.test(start)) return 'markup';
  return signatures.find(([, signature]) => start.startsWith(signature))?.[0];
}
