import { posix } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import type { PackedEntry } from '@/lib/system/zip/read-zip';
import { writeZip } from '@/lib/system/zip/write-zip';
import type { OfficePackage } from './open-package';
import { relationshipsPath } from './open-source';
import { attributeOf, parseXml } from './parse-xml';
import { childrenNamed, declaration, type Element, element, insert, replace, setAttribute, toXml } from './xml-tree';

/** Changes to an Office file. Every part that is not named here keeps its very bytes. The package's own path is ''. */
export interface Changes {
  /** The part's tree, to change in place. It is written out on saving, unless it still says the same. */
  edit: (path: string) => Element;
  /** Replaces a part, or adds one when `contentType` is given. */
  write: (path: string, content: string | Uint8Array, contentType?: string) => void;
  /** Removes a part with its content type and its own relationships. */
  remove: (path: string) => void;
  /** A path like this one, such as `ppt/slides/slide1.xml`, that no part has or had. */
  freePath: (like: string) => string;
  /** Gives the id by which `from` now names the target. `type` is a full address, or an Office kind such as `image`. */
  relate: (from: string, type: string, target: string, external?: boolean) => string;
  unrelate: (from: string, id: string) => void;
  save: () => Uint8Array;
}

const schemas = 'http://schemas.openxmlformats.org';
const typesPath = '[Content_Types].xml';

function pack(name: string, content: string | Uint8Array): PackedEntry {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const packed = deflateRawSync(bytes);
  return { name, method: 8, crc: crc32(bytes), size: bytes.length, packedSize: packed.length, packed };
}

/** Adds a child with the same prefix as its parent. */
function append(parent: Element, name: string, attributes: Record<string, string>): void {
  const child = element(parent.name.replace(/[^:]+$/, name));
  for (const [key, value] of Object.entries(attributes)) setAttribute(child, key, value);
  insert(parent, parent.children.length, child);
}

export function changePackage(file: OfficePackage): Changes {
  /** Null for a part that is removed. */
  const parts = new Map<string, Element | string | Uint8Array | null>();
  const nameOf = (path: string) => (file.has(path) ? file.entry(path).name : path);
  const exists = (path: string) => (parts.has(nameOf(path)) ? parts.get(nameOf(path)) !== null : file.has(path));

  function edit(path: string): Element {
    const part = parts.get(nameOf(path));
    if (part === null || part instanceof Uint8Array) throw new Error(`${path} is not an XML part of the file.`);
    const root = typeof part === 'string' ? parseXml(part) : (part ?? file.xml(path));
    parts.set(nameOf(path), root);
    return root;
  }

  function drop(list: string, attribute: string, value: string): void {
    for (const child of childrenNamed(edit(list))) {
      if (attributeOf(child, attribute).toLowerCase() === value.toLowerCase()) replace(child);
    }
  }

  function entryOf(name: string): PackedEntry[] {
    const part = parts.get(name);
    if (part === null) return [];
    if (part === undefined) return [file.entry(name)];
    if (typeof part === 'string' || part instanceof Uint8Array) return [pack(name, part)];
    const xml = toXml(part);
    const isSame = file.has(name) && xml === toXml(parseXml(file.text(name)));
    return [isSame ? file.entry(name) : pack(name, `${declaration}\n${xml}`)];
  }

  return {
    edit,
    write(path, content, contentType) {
      parts.set(nameOf(path), content);
      if (!contentType) return;
      drop(typesPath, 'PartName', `/${path}`);
      append(edit(typesPath), 'Override', { PartName: `/${path}`, ContentType: contentType });
    },
    remove(path) {
      for (const each of [path, relationshipsPath(path)]) if (exists(each)) parts.set(nameOf(each), null);
      drop(typesPath, 'PartName', `/${path}`);
    },
    freePath(like) {
      for (let number = 1; ; number++) {
        const path = like.replace(/\d*(?=\.\w+$)/, String(number));
        if (!file.has(path) && !parts.has(path)) return path;
      }
    },
    relate(from, type, target, external = false) {
      const path = relationshipsPath(from);
      if (!exists(path)) parts.set(nameOf(path), `<Relationships xmlns="${schemas}/package/2006/relationships"/>`);
      const list = edit(path);
      const known = childrenNamed(list).map((each) => attributeOf(each, 'Id'));
      const taken = new Set([...known, ...file.relationships(from).map(({ id }) => id)]);
      let number = taken.size + 1;
      while (taken.has(`rId${number}`)) number++;
      append(list, 'Relationship', {
        Id: `rId${number}`,
        Type: type.includes('/') ? type : `${schemas}/officeDocument/2006/relationships/${type}`,
        Target: external ? target : posix.relative(posix.dirname(`/${from}`), `/${target}`),
        ...(external && { TargetMode: 'External' }),
      });
      return `rId${number}`;
    },
    unrelate: (from, id) => drop(relationshipsPath(from), 'Id', id),
    save: () => writeZip([...new Set([...file.entries.map(({ name }) => name), ...parts.keys()])].flatMap(entryOf)),
  };
}
