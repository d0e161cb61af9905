import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

/** Passes each file of an Office package through `change`, which returns null to remove it. */
export function rewriteZip(
  bytes: Uint8Array,
  change: { xml: (path: string, xml: string) => string | null; other?: (path: string, file: Uint8Array) => Uint8Array },
): Uint8Array {
  const files = Object.entries(unzipSync(bytes)).flatMap(([path, file]): [string, Uint8Array][] => {
    if (path.endsWith('/')) return [];
    if (!/\.(xml|rels)$/.test(path)) return [[path, change.other?.(path, file) ?? file]];
    const xml = change.xml(path, strFromU8(file));
    return xml === null ? [] : [[path, strToU8(xml)]];
  });
  return zipSync(Object.fromEntries(files));
}
