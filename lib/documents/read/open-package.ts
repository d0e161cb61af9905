import { posix } from 'node:path';
import { DOMParser, type Element } from '@xmldom/xmldom';
import { unzipSync } from 'fflate';
import { messageOf } from '@/lib/core/errors';
import { childrenOf, descendants } from './elements';

export interface OfficePackage {
  /** The path of the main part: the document or the presentation. */
  main: string;
  xml: (path: string) => Element;
  /** The path of the part that a relationship of `path` names. */
  related: (path: string, id: string | null) => string;
}

const mostUnpackedBytes = 512 * 1024 * 1024;

/** Opens an Office file as strictly as Office does, and throws on whatever would make it offer a repair. */
export function openPackage(bytes: Uint8Array): OfficePackage {
  const files = unzip(bytes);
  const parsed = new Map<string, Element>();
  for (const [path, file] of files) if (/\.(xml|rels)$/.test(path)) parsed.set(path, parse(path, file));
  const xml = (path: string) => parsed.get(path) ?? fail(`${path} is missing.`);
  const names = new Set([...files.keys()].map((path) => path.toLowerCase()));
  const expectPart = (path: string, namedBy: string) => {
    if (!names.has(path.toLowerCase())) fail(`${namedBy} names ${path}, which is missing.`);
  };

  for (const override of childrenOf(xml('[Content_Types].xml'), 'Override')) {
    expectPart(resolve('', override.getAttribute('PartName')), '[Content_Types].xml');
  }
  const relationshipsOf = (path: string) => {
    const list = parsed.get(posix.join(posix.dirname(path), '_rels', `${posix.basename(path)}.rels`));
    return list ? childrenOf(list, 'Relationship') : [];
  };
  for (const path of ['', ...files.keys()]) {
    const relationships = relationshipsOf(path);
    for (const relationship of relationships) {
      const target = relationship.getAttribute('Target');
      if (relationship.getAttribute('TargetMode') === 'External' || target?.startsWith('#')) continue;
      expectPart(resolve(path, target), path || 'the package');
    }
    const root = parsed.get(path);
    if (root) checkIds(path, root, new Set(relationships.map((relationship) => relationship.getAttribute('Id'))));
  }

  const main = relationshipsOf('').find((entry) => entry.getAttribute('Type')?.endsWith('/officeDocument'));
  return {
    main: resolve('', (main ?? fail('it has no main part.')).getAttribute('Target')),
    xml,
    related: (path, id) => {
      const found = relationshipsOf(path).find((relationship) => relationship.getAttribute('Id') === id);
      return resolve(path, (found ?? fail(`${path} has no relationship ${id}.`)).getAttribute('Target'));
    },
  };
}

function fail(message: string): never {
  throw new Error(message);
}

function unzip(bytes: Uint8Array): Map<string, Uint8Array> {
  let unpacked = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    unpacked += originalSize;
    return unpacked <= mostUnpackedBytes || fail('it unpacks to more than 512 MB.');
  };
  return new Map(Object.entries(unzipSync(bytes, { filter })));
}

function parse(path: string, file: Uint8Array): Element {
  try {
    const encoding = file[0] === 0xff ? 'utf-16le' : file[0] === 0xfe ? 'utf-16be' : 'utf-8';
    const text = new TextDecoder(encoding, { fatal: true }).decode(file);
    // The parser lets these through.
    if (/(?![\t\n\r\u007F-\u009F])\p{Cc}/u.test(text)) fail('it holds a control character');
    // It also warns of U+FFFD, which is legal. Its other warnings are of XML that is not.
    const onError = (_: string, message: string) => message.includes('replacement character') || fail(message);
    return new DOMParser({ onError }).parseFromString(text, 'text/xml').documentElement ?? fail('it is empty');
  } catch (cause) {
    throw new Error(`${path} is not well-formed XML (${messageOf(cause)}).`, { cause });
  }
}

function resolve(from: string, target: string | null): string {
  return decodeURIComponent(posix.resolve('/', posix.dirname(from), target ?? '')).slice(1);
}

function checkIds(path: string, root: Element, relationships: ReadonlySet<string | null>): void {
  const shapes = new Set<string | null>();
  for (const element of descendants(root)) {
    const reference = element.getAttribute('r:id') || element.getAttribute('r:embed');
    if (reference && !relationships.has(reference)) fail(`${path} has no relationship ${reference}.`);
    if (element.tagName !== 'p:cNvPr' && element.tagName !== 'wp:docPr') continue;
    const id = element.getAttribute('id');
    if (shapes.has(id)) fail(`${path} has two shapes with the id ${id}.`);
    shapes.add(id);
  }
}
