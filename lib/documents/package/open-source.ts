import { posix } from 'node:path';
import { unescape as unescapeUri } from 'node:querystring';
import { listZip, type PackedEntry, unpackEntry } from '@/lib/system/zip/read-zip';
import { attribute, elementsNamed } from './markup';
import { decodePart } from './parse-xml';

export interface Relationship {
  id: string;
  type: string;
  /** The path of a part, or an address as it was written, XML escapes and all. */
  target: string;
  external: boolean;
}

/** An Office file, of which only what is asked for is unpacked. */
export interface Source {
  main: string;
  entries: PackedEntry[];
  has: (path: string) => boolean;
  entry: (path: string) => PackedEntry;
  text: (path: string) => string;
  contentType: (path: string) => string;
  relationships: (path: string) => Relationship[];
  relationship: (path: string, id: string | undefined) => Relationship;
  /** The path of the main part's companion of this kind, such as `styles`. */
  companion: (kind: string) => string | undefined;
}

/** Word opens nothing larger. */
export const mostPartBytes = 500 * 1024 * 1024;

export function kindOf({ type }: Pick<Relationship, 'type'>): string {
  return type.slice(type.lastIndexOf('/') + 1);
}

export function relationshipsPath(path: string): string {
  return posix.join(posix.dirname(path), '_rels', `${posix.basename(path)}.rels`);
}

export function openSource(bytes: Uint8Array, listed = listZip(bytes)): Source {
  const entries = listed.filter(({ name }) => !name.endsWith('/'));
  const named = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  const find = (path: string) => named.get(path.toLowerCase()) ?? named.get(unescapeUri(path).toLowerCase());
  const entry = (path: string) => find(path) ?? fail(`${path} is missing`);
  const text = (path: string) => {
    if (entry(path).size > mostPartBytes) fail(`${path} unpacks to more than 500 MB`);
    return decodePart(unpackEntry(entry(path)));
  };

  const lists = new Map<string, Map<string | undefined, Relationship>>();
  const listOf = (path: string) => {
    const file = relationshipsPath(path);
    const list = lists.get(path) ?? parseRelationships(path, find(file) ? text(file) : '');
    lists.set(path, list);
    return list;
  };
  const relationships = (path: string) => [...listOf(path).values()];
  const related = (path: string, kind: string) => relationships(path).find((each) => kindOf(each) === kind)?.target;
  const main = related('', 'officeDocument') ?? fail('it has no main part');

  let types: Map<string | undefined, string | undefined> | undefined;
  return {
    main,
    entries,
    has: (path) => find(path) !== undefined,
    entry,
    text,
    relationships,
    relationship: (path, id) => listOf(path).get(id) ?? fail(`${path} has no relationship ${id}`),
    companion: (kind) => related(main, kind),
    contentType: (path) => {
      types ??= new Map(
        elementsNamed(text('[Content_Types].xml'), '(?:\\w+:)?(?:Default|Override)').map((type) => [
          (attribute(type, 'PartName') ?? attribute(type, 'Extension'))?.toLowerCase(),
          attribute(type, 'ContentType'),
        ]),
      );
      const name = path.toLowerCase();
      return types.get(`/${name}`) ?? types.get(posix.extname(name).slice(1)) ?? 'application/octet-stream';
    },
  };
}

function parseRelationships(path: string, xml: string): Map<string | undefined, Relationship> {
  const relationships = elementsNamed(xml, '(?:\\w+:)?Relationship').map((element): Relationship => {
    const [id = '', type = '', target = ''] = ['Id', 'Type', 'Target'].map((name) => attribute(element, name));
    const external = attribute(element, 'TargetMode') === 'External' || target.startsWith('#');
    return { id, type, external, target: external ? target : posix.resolve('/', posix.dirname(path), target).slice(1) };
  });
  return new Map(relationships.map((relationship) => [relationship.id, relationship]));
}

function fail(message: string): never {
  throw new Error(message);
}
