import { isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import { unpackEntry } from '@/lib/system/zip/read-zip';
import { openSource, type Source } from './open-source';
import { parseXml } from './parse-xml';
import { refuseOtherContent } from './refuse-other-content';
import type { Element } from './xml-tree';

export type PackageFormat = 'docx' | 'pptx' | 'xlsx';

/** Anyone's Office file. A part is unpacked and parsed when it is first asked for, and its tree is then kept. */
export interface OfficePackage extends Source {
  filename: string;
  bytes: (path: string) => Uint8Array;
  xml: (path: string) => Element;
}

const kinds: Record<PackageFormat, { name: string; root: RegExp }> = {
  docx: { name: 'a Word document', root: /^(?:\w+:)?document$/ },
  pptx: { name: 'a PowerPoint deck', root: /^(?:\w+:)?presentation$/ },
  xlsx: { name: 'an Excel workbook', root: /^(?:\w+:)?workbook$/ },
};

const mostUnpackedBytes = 512 * 1024 * 1024;

/** The error for whatever went wrong in reading a file, unless it already says what. */
export function damaged(filename: string, cause: unknown): OctavoError {
  if (isOctavoError(cause)) return cause;
  const problem = cause instanceof RangeError ? 'its records are broken' : messageOf(cause).replace(/\.$/, '');
  const message = `${filename} is damaged (${problem}). Get a fresh copy, or open it and save it again.`;
  return new OctavoError('invalid_input', message, { cause });
}

/** Every error from it or from the package names the file and the cause: encrypted, old, misnamed or damaged. */
export function openPackage(file: { filename: string; bytes: Uint8Array }, format: PackageFormat): OfficePackage {
  const { filename } = file;
  const reading = <T>(read: () => T, part = ''): T => {
    try {
      return read();
    } catch (cause) {
      const isNamed = part === '' || isOctavoError(cause) || messageOf(cause).includes(part);
      throw damaged(filename, isNamed ? cause : new Error(`${part}: ${messageOf(cause)}`, { cause }));
    }
  };
  refuseOtherContent(file.bytes, filename);
  const source = reading(() => openSource(file.bytes));
  if (source.entries.reduce((total, { size }) => total + size, 0) > mostUnpackedBytes) {
    throw new OctavoError('too_large', `${filename} unpacks to more than 512 MB. Split it into smaller files.`);
  }

  const text = (path: string) => reading(() => source.text(path), path);
  const trees = new Map<string, Element>();
  const xml = (path: string) => {
    const root = trees.get(path) ?? reading(() => parseXml(text(path)), path);
    trees.set(path, root);
    return root;
  };
  const { name } = xml(source.main);
  if (!kinds[format].root.test(name)) {
    const [real, kind] = Object.entries(kinds).find(([, { root }]) => root.test(name)) ?? [];
    const problem = kind ? `is really ${kind.name}. Rename it to .${real}` : `is not ${kinds[format].name}`;
    throw new OctavoError('invalid_input', `${filename} ${problem}.`);
  }
  return { ...source, filename, text, xml, bytes: (path) => reading(() => unpackEntry(source.entry(path)), path) };
}
