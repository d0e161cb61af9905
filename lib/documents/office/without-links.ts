import { DOMParser, type Element, XMLSerializer } from '@xmldom/xmldom';
import { listZip, unpackEntry } from '@/lib/system/zip/read-zip';
import { decodePart } from '../package/parse-xml';
import { rewriteZip } from '../write/rewrite-zip';

const clickable = /<(?:w:hyperlink|a:hlinkClick|a:hlinkHover)\s[^>]*>/g;

/**
 * Removes each link to something outside the file, unless it is only there to be clicked. No setting stops
 * LibreOffice from fetching a slide's linked background. Throws when the file is not an Office file.
 */
export function withoutLinks(file: Uint8Array): Uint8Array {
  const entries = new Map(listZip(file).map((entry) => [entry.name, entry]));
  const read = (path: string) => {
    const entry = entries.get(path);
    return entry ? decodePart(unpackEntry(entry)) : '';
  };
  const changed = new Map<string, string>();
  for (const path of entries.keys()) {
    if (!path.endsWith('.rels') || read(path) === '') continue;
    const list = new DOMParser({ onError: () => {} }).parseFromString(read(path), 'text/xml');
    const outside = [...list.getElementsByTagNameNS('*', 'Relationship')].filter(isOutside);
    if (outside.length === 0) continue;
    const owner = read(path.replace(/_rels\/([^/]*)\.rels$/, '$1')).replace(clickable, '');
    const fetched = outside.filter((link) => {
      const id = link.getAttribute('Id');
      return (
        !link.getAttribute('Type')?.endsWith('/hyperlink') || owner.includes(`"${id}"`) || owner.includes(`'${id}'`)
      );
    });
    for (const link of fetched) link.parentNode?.removeChild(link);
    if (fetched.length > 0) changed.set(path, new XMLSerializer().serializeToString(list.documentElement ?? list));
  }
  return changed.size === 0 ? file : rewriteZip(file, { xml: (path, xml) => changed.get(path) ?? xml });
}

function isOutside(relationship: Element): boolean {
  return (relationship.getAttribute('TargetMode') ?? 'Internal') !== 'Internal';
}
