import { crc32, deflateRawSync } from 'node:zlib';
import type { PackedEntry } from '@/lib/system/zip/read-zip';
import { centralRecord, localHeader } from '@/lib/system/zip/zip-records';
import { marksIn } from '../package/xml-tree';
import { markFields, releaseValues } from './compile/mark-fields';
import { hasDoubleBraces, markTags } from './compile/mark-tags';
import { openTemplate } from './compile/open-template';
import { placeSections } from './compile/place-sections';
import { toPart } from './compile/to-part';
import { unfilledTags } from './compile/unfilled-tags';
import type { Scope } from './scope';
import type { Layout, Part, Template } from './template';

/** Reads a user's .docx or .pptx file. Throws an `OctavoError` that names the tag and the place when it cannot be filled. */
export function compileTemplate(bytes: Uint8Array, filename: string): Template {
  const { format, entries, sources, mended, takenIds } = openTemplate(bytes, filename);
  const fillable = sources.filter((source) => source.kind !== 'other');
  const otherFields = fillable.map(markFields);
  const hasDouble = fillable.some((source) => marksIn(source.root).length > 0 || hasDoubleBraces(source));

  const scope: Scope = { slots: [], sections: [] };
  const fields = new Set<string>();
  const parts: Part[] = [];
  for (const [index, source] of fillable.entries()) {
    markTags(source, !hasDouble);
    const marks = marksIn(source.root);
    if (marks.length === 0) continue;
    for (const { tag } of marks) if (tag.type === 'value') fields.add(tag.field);
    releaseValues(source.root, otherFields[index] ?? []);
    parts.push(toPart(source, placeSections(source), scope));
  }

  const kept = entries
    .filter(({ name }) => !parts.some((part) => part.name === name))
    .map((entry) => repack(entry, mended.get(entry.name)));
  return {
    format,
    scope,
    fields: [...fields],
    singleBraces: !hasDouble && parts.length > 0,
    notices: unfilledTags(sources, !hasDouble),
    layout: { ...layOut(kept), parts, takenIds },
  };
}

function repack(entry: PackedEntry, xml: string | undefined): PackedEntry {
  if (xml === undefined) return entry;
  const bytes = Buffer.from(xml);
  const packed = deflateRawSync(bytes);
  return { name: entry.name, method: 8, crc: crc32(bytes), size: bytes.length, packedSize: packed.length, packed };
}

function layOut(entries: PackedEntry[]): Pick<Layout, 'head' | 'directory' | 'kept'> {
  const files: Buffer[] = [];
  const records: Buffer[] = [];
  let end = 0;
  const kept = entries.map((entry) => {
    const header = localHeader(entry);
    files.push(header, entry.packed);
    records.push(centralRecord(entry, end));
    end += header.length + entry.packedSize;
    return { name: entry.name, end };
  });
  return { head: Buffer.concat(files), directory: Buffer.concat(records), kept };
}
