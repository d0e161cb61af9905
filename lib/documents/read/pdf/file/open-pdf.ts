import { getDocumentProxy } from 'unpdf';
import { OctavoError } from '@/lib/core/errors';
import { contentNames, sniffContent } from '@/lib/tables/read/sniff-content';
import { damaged } from '../../../package/open-package';
import { addNewerBuiltins } from '../../add-newer-builtins';
import type { NamedFile } from '../../reader';
import { refuseLargeObjects } from './refuse-large-pdf';
import { standardCmap } from './standard-cmap';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type PdfPage = Awaited<ReturnType<Pdf['getPage']>>;

/** PDF.js asks this for everything that is not in the file, so it reaches neither the network nor the disk. */
class BuiltInData {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    const cmap = kind === 'cMapUrl' ? standardCmap(filename) : undefined;
    if (cmap === undefined) throw new Error(`${filename} is not available.`);
    return new TextEncoder().encode(cmap);
  }
}

/** Pictures of more than `mostPixels` are left out of the pages, and never decoded. */
export async function openPdf(file: NamedFile, mostPixels: number): Promise<Pdf> {
  const { filename, bytes } = file;
  refuseOtherContent(file);
  refuseLargeObjects(file);
  addNewerBuiltins();
  try {
    // PDF.js takes the buffer that it is given, and prints warnings unless told not to.
    return await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      maxImageSize: mostPixels,
      fontExtraProperties: true,
      useSystemFonts: true,
      useWorkerFetch: false,
      useWasm: false,
      cMapPacked: false,
      BinaryDataFactory: BuiltInData,
    });
  } catch (cause) {
    if (!(cause instanceof Error) || cause.name !== 'PasswordException') throw damaged(filename, cause);
    const message = `${filename} is encrypted, and needs a password. Open it with the password and save a copy without one.`;
    throw new OctavoError('unsupported', message, { cause });
  }
}

function refuseOtherContent({ filename, bytes }: NamedFile): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (file.length === 0) throw new OctavoError('invalid_input', `${filename} is empty. Get a fresh copy.`);
  const content = sniffContent(bytes);
  if (content === 'zip' || !file.subarray(0, 1024).includes('%PDF-')) {
    const problem = content ? `is not a PDF but ${contentNames[content]}` : 'is not a PDF';
    throw new OctavoError(
      'invalid_input',
      `${filename} ${problem}. Give it the right extension, or export it as a PDF.`,
    );
  }
  // PDF.js would rebuild a file that was cut short, and say nothing. Padding may follow the end, but no object.
  const end = file.lastIndexOf('%%EOF');
  if (end < 0 || file.includes(' obj', end)) throw damaged(filename, new Error('it is cut short'));
}
