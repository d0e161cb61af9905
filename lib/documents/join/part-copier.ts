import { createHash } from 'node:crypto';
import { rootOf } from '../package/markup';
import { kindOf, type Relationship, type Source } from '../package/open-source';
import { packXml } from './growing-part';
import type { JoinedPackage } from './joined-package';

export interface CopyRules {
  /** How to change the parts of a kind. */
  edits?: Record<string, (xml: string, path: string) => string>;
  /** Applied to an edited part once it is known to be new, since fresh ids would make every copy differ. */
  stamp?: (xml: string) => string;
  /** Kinds of part for which the first file's stands in. */
  fromFirst?: readonly string[];
  omit?: readonly string[];
}

export interface PartCopier {
  /** Copies the target with all that it needs, and returns the relationship to the copy. */
  copy: (relationship: Relationship) => Relationship;
  copyPackage: () => void;
  /** Copies what this piece of a part refers to, so that it can go into the joined part of the same path. */
  relink: (path: string, xml: string) => string;
}

const media = ['image', 'hdphoto', 'media', 'video', 'audio'];
/** Office wants a part of any other kind, such as a chart, to have one owner. */
const shareable = [...media, 'header', 'footer', 'slideLayout'];

export function partCopier(source: Source, joined: JoinedPackage, rules: CopyRules): PartCopier {
  const copies = new Map<string, string>();
  const copyAll = (path: string) =>
    source
      .relationships(path)
      .filter((relationship) => !rules.omit?.includes(kindOf(relationship)))
      .map(copy);
  const edit = (path: string, kind: string) => rules.edits?.[kind]?.(rootOf(source.text(path)), path);
  const write = (from: string, to: string, edited: string | undefined) => {
    const entry = source.entry(from);
    // A view would keep the whole file in memory.
    const content = edited ? packXml(rules.stamp?.(edited) ?? edited) : { ...entry, packed: Buffer.from(entry.packed) };
    joined.write(to, content);
    return content.packed;
  };

  function copyOwn(from: string, kind: string): string {
    const path = joined.reserve(from, source.contentType(from));
    // Before its relationships, which may lead back to it.
    copies.set(from, path);
    joined.relateAll(path, copyAll(from));
    write(from, path, edit(from, kind));
    return path;
  }

  function copyShared(from: string, kind: string): string {
    const relationships = copyAll(from);
    const { crc, size, packed } = source.entry(from);
    const edited = edit(from, kind);
    const content = edited ? createHash('sha256').update(edited).digest('base64') : [crc, size, packed.length];
    const key = JSON.stringify([media.includes(kind) || from, content, relationships]);
    const known = joined.shared.get(key);
    if (known && (edited || known.packed.equals(packed))) return known.path;
    const path = joined.reserve(from, source.contentType(from));
    joined.relateAll(path, relationships);
    joined.shared.set(key, { path, packed: write(from, path, edited) });
    return path;
  }

  function copy(relationship: Relationship): Relationship {
    const [from, kind] = [relationship.target, kindOf(relationship)];
    if (relationship.external || rules.fromFirst?.includes(kind)) return relationship;
    const target = copies.get(from) ?? (shareable.includes(kind) ? copyShared : copyOwn)(from, kind);
    copies.set(from, target);
    return { ...relationship, target };
  }

  return {
    copy,
    copyPackage: () => joined.relateAll('', copyAll('')),
    relink: (path, xml) =>
      xml.replace(/(\s(?:r:\w+|o:relid|relId)=")([^"<>]+)(?="[^<>]*>)/g, (_, before: string, id: string) => {
        return before + joined.relate(path, copy(source.relationship(path, id)));
      }),
  };
}
