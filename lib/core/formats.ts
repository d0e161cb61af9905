import { z } from 'zod';

export const outputFormats = ['docx', 'pdf', 'pptx', 'xlsx', 'md', 'txt'] as const;
export const outputFormatSchema = z.enum(outputFormats);
export type OutputFormat = z.infer<typeof outputFormatSchema>;

export const sheetExtensions: readonly string[] = ['xlsx', 'xls', 'csv', 'tsv'];
export const templateExtensions: readonly string[] = ['docx', 'pptx'];
export const textExtensions: readonly string[] = ['md', 'txt'];
export const pictureExtensions: readonly string[] = ['png', 'jpg', 'jpeg'];
export const readableExtensions = [...sheetExtensions, ...templateExtensions, 'pdf', ...textExtensions];

const mimeTypes = new Map([
  ['docx', 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
  ['pptx', 'application/vnd.openxmlformats-officedocument.presentationml.presentation'],
  ['xlsx', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
  ['xls', 'application/vnd.ms-excel'],
  ['pdf', 'application/pdf'],
  ['zip', 'application/zip'],
  ['csv', 'text/csv'],
  ['tsv', 'text/tab-separated-values'],
  ['md', 'text/markdown'],
  ['txt', 'text/plain'],
  ['ics', 'text/calendar'],
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
]);

export function extensionOf(filename: string): string {
  return /\.([^./\\]+)$/.exec(filename)?.[1]?.toLowerCase() ?? '';
}

export function stemOf(filename: string): string {
  return filename.replace(/\.[^./\\]+$/, '');
}

export function mimeOf(filename: string): string {
  return mimeTypes.get(extensionOf(filename)) ?? 'application/octet-stream';
}
