import { posix } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { centralRecord, endRecords, localHeader, type ZipEntry } from '@/lib/system/zip/zip-records';
import { relationshipsPath } from '../../package/open-source';
import { declaration, escapeAttribute } from '../../package/xml-tree';
import { relationshipTypes, schemas } from './markup';

const office = 'application/vnd.openxmlformats-officedocument';
const linksType = 'application/vnd.openxmlformats-package.relationships+xml';

/** The content type of each kind of part, and the type of the link to it where that is not its name. */
const kinds = {
  officeDocument: [`${office}.spreadsheetml.sheet.main+xml`],
  worksheet: [`${office}.spreadsheetml.worksheet+xml`],
  styles: [`${office}.spreadsheetml.styles+xml`],
  sharedStrings: [`${office}.spreadsheetml.sharedStrings+xml`],
  drawing: [`${office}.drawing+xml`],
  chart: [`${office}.drawingml.chart+xml`],
  png: ['image/png', `${relationshipTypes}/image`],
  jpeg: ['image/jpeg', `${relationshipTypes}/image`],
  core: [
    'application/vnd.openxmlformats-package.core-properties+xml',
    `${schemas}/package/2006/relationships/metadata/core-properties`,
  ],
} satisfies Record<string, [content: string, link?: string]>;

export interface NewPackage {
  /** Adds a part that `owner` links to, and gives the link's id. The package's own path is ''. */
  add(owner: string, kind: keyof typeof kinds, path: string, content: string | Uint8Array): string;
  linkOut(owner: string, address: string): string;
  /** The next number for a part of this kind. */
  next(kind: string): number;
  zip(): Uint8Array;
}

export function createPackage(): NewPackage {
  const files: { entry: ZipEntry; packed: Buffer }[] = [];
  const overrides: string[] = [];
  const links = new Map<string, string[]>();
  const counts = new Map<string, number>();
  const pack = (name: string, content: string | Uint8Array) => {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    const packed = deflateRawSync(bytes, { level: 4 });
    return {
      packed,
      entry: { name, method: 8 as const, crc: crc32(bytes), size: bytes.length, packedSize: packed.length },
    };
  };
  const link = (owner: string, type: string, target: string, mode = '') => {
    const own = links.get(owner) ?? [];
    const id = `rId${own.length + 1}`;
    own.push(`<Relationship Id="${id}" Type="${type}" Target="${escapeAttribute(target)}"${mode}/>`);
    links.set(owner, own);
    return id;
  };
  return {
    add(owner, kind, path, content) {
      const [type, linkType = `${relationshipTypes}/${kind}`]: [string, string?] = kinds[kind];
      files.push(pack(path, content));
      overrides.push(`<Override PartName="/${path}" ContentType="${type}"/>`);
      return link(owner, linkType, posix.relative(`/${posix.dirname(owner)}`, `/${path}`));
    },
    linkOut: (owner, address) => link(owner, `${relationshipTypes}/hyperlink`, address, ' TargetMode="External"'),
    next(kind) {
      const number = (counts.get(kind) ?? 0) + 1;
      counts.set(kind, number);
      return number;
    },
    zip() {
      const defaults = `<Default Extension="rels" ContentType="${linksType}"/><Default Extension="xml" ContentType="application/xml"/>`;
      const all = [
        pack(
          '[Content_Types].xml',
          `${declaration}<Types xmlns="${schemas}/package/2006/content-types">${defaults}${overrides.join('')}</Types>`,
        ),
        ...[...links].map(([owner, own]) =>
          pack(
            relationshipsPath(owner),
            `${declaration}<Relationships xmlns="${schemas}/package/2006/relationships">${own.join('')}</Relationships>`,
          ),
        ),
        ...files,
      ];
      const [body, records]: [Buffer[], Buffer[]] = [[], []];
      let offset = 0;
      for (const { entry, packed } of all) {
        const header = localHeader(entry);
        body.push(header, packed);
        records.push(centralRecord(entry, offset));
        offset += header.length + packed.length;
      }
      const directory = Buffer.concat(records);
      return Buffer.concat([...body, directory, endRecords({ count: all.length, offset, length: directory.length })]);
    },
  };
}
