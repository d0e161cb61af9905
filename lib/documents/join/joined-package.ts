import { posix } from 'node:path';
import { writeZip } from '@/lib/system/zip/write-zip';
import { kindOf, type Relationship, relationshipsPath } from '../package/open-source';
import { type Packed, packXml } from './growing-part';

/** The Office file being made. The path of the package itself is ''. */
export interface JoinedPackage {
  /** Takes this path for a new part, or one like it when it is in use. */
  reserve: (path: string, contentType: string) => string;
  write: (path: string, content: Packed) => void;
  /** Returns the id by which the part names this target, which is the relationship's own when that is free. */
  relate: (path: string, relationship: Relationship) => string;
  /** Sets a new part's relationships as they are. */
  relateAll: (path: string, relationships: readonly Relationship[]) => void;
  /** The parts that may be used again, by a key made from their content. */
  shared: Map<string, { path: string; packed: Buffer }>;
  toBytes: () => Uint8Array;
}

const schemas = 'http://schemas.openxmlformats.org/package/2006';

export function joinedPackage(): JoinedPackage {
  const types = new Map<string, string>();
  const contents = new Map<string, Packed>();
  const lists = new Map<string, Map<string, Relationship>>();
  const ids = new Map<string, string>();
  let serial = 0;

  const listOf = (path: string) => {
    const list = lists.get(path) ?? new Map<string, Relationship>();
    lists.set(path, list);
    return list;
  };
  const keyOf = (path: string, relationship: Relationship) => `${path} ${kindOf(relationship)} ${relationship.target}`;
  const add = (path: string, relationship: Relationship) => {
    listOf(path).set(relationship.id, relationship);
    ids.set(keyOf(path, relationship), relationship.id);
    return relationship.id;
  };
  return {
    shared: new Map(),
    reserve: (wanted, contentType) => {
      let path = wanted;
      while (types.has(path)) path = wanted.replace(/\d*(\.[^./]*)?$/, `${++serial}$1`);
      types.set(path, contentType);
      return path;
    },
    write: (path, content) => contents.set(path, content),
    relate: (path, relationship) => {
      const known = ids.get(keyOf(path, relationship));
      if (known) return known;
      let { id } = relationship;
      while (listOf(path).has(id)) id = `rId${++serial}`;
      return add(path, { ...relationship, id });
    },
    relateAll: (path, relationships) => {
      for (const relationship of relationships) add(path, relationship);
    },
    toBytes: () =>
      writeZip([
        { name: '[Content_Types].xml', ...packXml(typesXml(types)) },
        ...[...lists].map(([path, list]) => ({ name: relationshipsPath(path), ...packXml(listXml(path, list)) })),
        ...[...contents].map(([name, content]) => ({ ...content, name })),
      ]),
  };
}

function typesXml(types: ReadonlyMap<string, string>): string {
  const overrides = [...types].map(([path, type]) => `<Override PartName="/${path}" ContentType="${type}"/>`);
  return `<Types xmlns="${schemas}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${overrides.join('')}</Types>`;
}

function listXml(path: string, list: ReadonlyMap<string, Relationship>): string {
  const elements = [...list.values()].map(({ id, type, target, external }) => {
    const written = external
      ? target.replaceAll('"', '&quot;')
      : posix.relative(`/${posix.dirname(path)}`, `/${target}`);
    const mode = external && !target.startsWith('#') ? ' TargetMode="External"' : '';
    return `<Relationship Id="${id}" Type="${type}" Target="${written}"${mode}/>`;
  });
  return `<Relationships xmlns="${schemas}/relationships">${elements.join('')}</Relationships>`;
}
