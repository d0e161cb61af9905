import { isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import { needMemory } from '@/lib/system/memory';
import { openArchive } from '@/lib/system/zip/open-archive';
import { type PackedEntry, unpackEntry } from '@/lib/system/zip/read-zip';
import { isXmlPart, refuseLargeXml, type XmlUse } from '@/lib/system/zip/refuse-large-xml';
import { openSource, type Source } from './open-source';
import { parseXml } from './parse-xml';
import { refuseManyPages } from './refuse-many-pages';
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

const isIndex = ({ name }: PackedEntry) => /\.rels$|^\[Content_Types\]\.xml$/i.test(name);

/** The error for whatever went wrong in reading a file, unless it already says what. */
export function damaged(filename: string, cause: unknown): OctavoError {
  if (isOctavoError(cause)) return cause;
  if (cause instanceof RangeError && cause.message.includes('call stack')) {
    const message = `${filename} has more in one paragraph, table or shape than Octavo can read at once. Split that part.`;
    return new OctavoError('too_large', message, { cause });
  }
  const problem = cause instanceof RangeError ? 'its records are broken' : messageOf(cause).replace(/\.$/, '');
  const message = `${filename} is damaged (${problem}). Get a fresh copy, or open it and save it again.`;
  return new OctavoError('invalid_input', message, { cause });
}

/** Every error from it or from the package names the file and the cause: encrypted, old, misnamed or damaged. */
export function openPackage(
  file: { filename: string; bytes: Uint8Array },
  format: PackageFormat,
  use: XmlUse = 'read',
): OfficePackage {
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
  const entries = reading(() => openArchive(file.bytes, filename));
  // Most of a workbook is scanned as text or never read, so its other parts are measured when they are asked for.
  const measured = new Set(entries.filter(format === 'xlsx' ? isIndex : isXmlPart));
  reading(() => refuseLargeXml([...measured], filename, use));
  const source = reading(() => openSource(file.bytes, entries));

  const text = (path: string) =>
    reading(() => {
      needMemory(filename, source.entry(path).size * 2);
      return source.text(path);
    }, path);
  const trees = new Map<string, Element>();
  const parse = (path: string) => {
    if (!measured.has(source.entry(path))) refuseLargeXml([source.entry(path)], filename, use);
    return parseXml(text(path), filename);
  };
  const xml = (path: string) => {
    const root = trees.get(path) ?? reading(() => parse(path), path);
    trees.set(path, root);
    return root;
  };
  const { name } = xml(source.main);
  if (!kinds[format].root.test(name)) {
    const [real, kind] = Object.entries(kinds).find(([, { root }]) => root.test(name)) ?? [];
    const problem = kind ? `is really ${kind.name}. Rename it to .${real}` : `is not ${kinds[format].name}`;
    throw new OctavoError('invalid_input', `${filename} ${problem}.`);
  }
  refuseManyPages(xml(source.main), filename);
  return { ...source, filename, text, xml, bytes: (path) => reading(() => unpackEntry(source.entry(path)), path) };
}
