import { OctavoError } from '@/lib/core/errors';
import { safeStem } from '@/lib/core/filename';
import { extensionOf, type OutputFormat, outputFormatSchema, outputFormats, stemOf } from '@/lib/core/formats';

export function withoutFolders(name: string): string {
  return name.trim().replace(/^.*[/\\]/s, '');
}

export const isCsv = (filename: string): boolean => extensionOf(filename.trim()) === 'csv';

/** A .csv file is written as a workbook first. */
export function formatNamed(filename: string): OutputFormat | undefined {
  return isCsv(filename) ? 'xlsx' : outputFormatSchema.safeParse(extensionOf(filename.trim())).data;
}

/** The end of `Plan v1.2` is no extension, and that of `list.rtf` is one that cannot be written. */
export function nameFile(filename: string, usual: OutputFormat): { stem: string; format: OutputFormat } {
  const name = withoutFolders(filename);
  const format = formatNamed(name);
  if (!format && /^[a-z]{2,4}$/.test(extensionOf(name))) {
    const known = [...outputFormats, 'csv'].map((each) => `.${each}`).join(', ');
    throw new OctavoError(
      'unsupported',
      `Octavo cannot write .${extensionOf(name)} files, only ${known}. Name it ${stemOf(name)}.${usual}, and tell the user.`,
    );
  }
  return { stem: safeStem(format ? stemOf(name) : name), format: format ?? usual };
}
