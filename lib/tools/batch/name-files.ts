import { safeStem } from '@/lib/core/filename';

/** A name that a spreadsheet would take for a formula could not be listed in the manifest as it is. */
function safeName(text: string): string {
  return safeStem(text).replace(/^(?=[=+@])/, '_');
}

export interface Named {
  filename: string;
  /** Why it is not simply what was asked for. */
  changed: 'unsafe' | 'clash' | null;
}

/**
 * Gives each document a safe name that no earlier one has, even where the file system ignores case.
 * `path` holds the wanted subfolders, then the wanted name.
 */
export function fileNamer(extension: string): (path: readonly string[]) => Named {
  const copies = new Map<string, number>();
  return (path) => {
    const stem = path.map(safeName).join('/');
    const key = stem.normalize('NFC').toLowerCase();
    let suffix = '';
    for (let copy = (copies.get(key) ?? 0) + 1; ; copy++) {
      suffix = copy === 1 ? '' : `_${copy}`;
      if (copy > 1 && copies.has(key + suffix)) continue;
      copies.set(key + suffix, 1).set(key, copy);
      break;
    }
    const isAltered = stem !== path.join('/');
    return { filename: `${stem}${suffix}.${extension}`, changed: suffix ? 'clash' : isAltered ? 'unsafe' : null };
  };
}
