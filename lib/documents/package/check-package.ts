import { SaxesParser } from 'saxes';
import { messageOf } from '@/lib/core/errors';
import { unpackEntry } from '@/lib/system/zip/read-zip';
import { attribute, elementsNamed } from './markup';
import { openSource, type Source } from './open-source';

/** The elements whose `id` is unique in their part, and what their user would call them. */
const identified = new Map([
  ['p:cNvPr', 'shapes'],
  ['xdr:cNvPr', 'shapes'],
  ['wp:docPr', 'shapes'],
  ['p:sldId', 'slides'],
  ['w:bookmarkStart', 'bookmarks'],
  ['w:style', 'styles'],
  ['w:num', 'lists'],
  ['Relationship', 'relationships'],
]);
const idNames = ['id', 'w:id', 'w:styleId', 'w:numId', 'Id'];

function xmlFaults(file: Source, path: string): string[] {
  const faults: string[] = [];
  const relationships = new Set(file.relationships(path).map(({ id }) => id));
  const seen = new Set<string>();
  // A fallback repeats the content beside it, ids and all.
  let fallbacks = 0;
  const parser = new SaxesParser({ xmlns: true });
  parser.on('closetag', ({ local }) => {
    if (local === 'Fallback') fallbacks--;
  });
  parser.on('opentag', ({ name, local, attributes }) => {
    if (local === 'Fallback') fallbacks++;
    for (const { uri, value } of Object.values(attributes)) {
      if (uri.endsWith('/relationships') && value !== '' && !relationships.has(value)) {
        faults.push(`${path} has no relationship ${value}`);
      }
    }
    const kind = identified.get(name);
    if (!kind || fallbacks > 0) return;
    const id = idNames.map((key) => attributes[key]?.value).find(Boolean);
    if (seen.has(`${kind} ${id}`)) faults.push(`${path} has two ${kind} with the id ${id}`);
    seen.add(`${kind} ${id}`);
  });
  try {
    parser.write(file.text(path)).close();
  } catch (cause) {
    faults.push(`${path} is not well-formed XML (${messageOf(cause)})`);
  }
  return faults;
}

function partFaults(file: Source, path: string): string[] {
  const missing = file.relationships(path).filter(({ external, target }) => !external && !file.has(target));
  const faults = missing.map(({ target }) => `${path || 'the package'} names ${target}, which is missing`);
  if (path === '') return faults;
  if (/\.(?:xml|rels)$/i.test(path)) faults.push(...xmlFaults(file, path));
  else unpackEntry(file.entry(path));
  return faults;
}

function typeFaults(file: Source): string[] {
  const types = file.text('[Content_Types].xml');
  const values = (name: string, key: string) =>
    elementsNamed(types, `(?:\\w+:)?${name}`).map((each) => attribute(each, key) ?? '');
  const parts = values('Override', 'PartName').map((name) => name.slice(1));
  const typed = new Set([...parts, ...values('Default', 'Extension').map((each) => `.${each}`)].map(lower));
  const names = file.entries.map(({ name }) => name);
  const isTyped = (name: string) => typed.has(lower(name)) || typed.has(lower(name.slice(name.lastIndexOf('.'))));
  return [
    ...parts.filter((part) => !file.has(part)).map((part) => `[Content_Types].xml names ${part}, which is missing`),
    ...names.filter((name) => name !== '[Content_Types].xml' && !isTyped(name)).map((name) => `${name} has no type`),
    ...(new Set(names.map(lower)).size < names.length ? ['two parts have the same name'] : []),
  ];
}

const lower = (text: string) => text.toLowerCase();

/** What would make Office offer a repair. The Open XML validator misses duplicate ids and missing parts. */
export function checkPackage(bytes: Uint8Array): string[] {
  try {
    const file = openSource(bytes);
    const paths = ['', ...file.entries.map(({ name }) => name)];
    return [...new Set([...typeFaults(file), ...paths.flatMap((path) => partFaults(file, path))])];
  } catch (cause) {
    return [cause instanceof RangeError ? 'its records are broken' : messageOf(cause)];
  }
}
