import { OctavoError } from '@/lib/core/errors';
import { extensionOf, readableExtensions } from '@/lib/core/formats';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { damaged } from '../package/open-package';
import type { NamedFile, Opened } from './reader';

export interface ReadOptions extends SheetOptions {
  /** The caller wants no pictures, which are slow to take from a PDF. */
  textOnly?: boolean;
}

type Read = (file: NamedFile, options: ReadOptions) => Promise<Opened>;

const sheets: Read = async (file, options) => (await import('./sheet/read-sheets')).readSheets(file, options);

const readers = new Map<string, Read>([
  ['docx', async (file) => (await import('./docx/read-docx')).readDocx(file)],
  ['pptx', async (file) => (await import('./pptx/read-pptx')).readPptx(file)],
  ['pdf', async (file, { textOnly }) => (await import('./pdf/read-pdf'))[textOnly ? 'readPdfText' : 'readPdf'](file)],
  ['md', async (file, options) => (await import('./plain/read-md')).readMd(file, options)],
  ['txt', async (file, options) => (await import('./plain/read-txt')).readTxt(file, options)],
  ['xlsx', sheets],
  ['xls', sheets],
  ['csv', sheets],
  ['tsv', sheets],
]);

const successors = [
  { old: /^(?:doc|dot|rtf|wps)$/, is: 'an old format', now: 'docx' },
  { old: /^(?:ppt|pps|dps)$/, is: 'an old format', now: 'pptx' },
  { old: /^(?:odt|pages|docm|dotx)$/, is: 'a format that Octavo does not read', now: 'docx' },
  { old: /^(?:odp|key|pptm|potx|ppsx)$/, is: 'a format that Octavo does not read', now: 'pptx' },
  { old: /^(?:ods|numbers|et|xlsm|xlsb)$/, is: 'a format that Octavo does not read', now: 'xlsx' },
];

export function unreadable(filename: string): OctavoError {
  const extension = extensionOf(filename);
  const successor = successors.find(({ old }) => old.test(extension));
  const readable = readableExtensions.map((each) => `.${each}`).join(', ');
  return new OctavoError(
    'unsupported',
    successor
      ? `Octavo cannot read ${filename}: .${extension} is ${successor.is}. Open it and save it as .${successor.now}.`
      : `Octavo cannot read ${filename}. Save it as one of: ${readable}.`,
  );
}

/** Anyone's file as the tree, with what the tree could not hold. */
export async function readFile(file: NamedFile, options: ReadOptions = {}): Promise<Opened> {
  const read = readers.get(extensionOf(file.filename));
  if (!read) throw unreadable(file.filename);
  return read(file, options).catch((cause: unknown) => {
    throw damaged(file.filename, cause);
  });
}
