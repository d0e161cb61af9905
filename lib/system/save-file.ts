import { createHash } from 'node:crypto';
import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join, sep } from 'node:path';
import { sha256Of } from './digest';
import { codeOf, refusal } from './file-errors';

export interface Target {
  folder: string;
  /** May start with subfolders, by `/`. */
  filename: string;
  overwrite: boolean;
  /** The new content's digest. A file that already has it is left as it is. */
  sha256?: string;
  /** Digests of what was saved here before, which may be replaced as long as nobody has changed it. */
  replaces?: readonly string[];
}

export interface Saved {
  /** The name that it has in the folder. */
  filename: string;
  wasThere: boolean;
}

function digestOf(path: string): string | null {
  if (!lstatSync(path).isFile()) return null;
  const hash = createHash('sha256');
  const buffer = Buffer.allocUnsafe(64 * 1024);
  const file = openSync(path, 'r');
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer))
      hash.update(buffer.subarray(0, size));
  } finally {
    closeSync(file);
  }
  return hash.digest('hex');
}

/** As a process leaves it when it is killed in the middle of writing these bytes. */
function isCutShort(path: string, bytes: Uint8Array): boolean {
  const found = lstatSync(path);
  return found.isFile() && found.size < bytes.length && readFileSync(path).equals(bytes.subarray(0, found.size));
}

/** A subfolder's name may come from a sheet, so it must not be a link to somewhere else. */
function makeSubfolders(folder: string, filename: string): void {
  let place = realpathSync(folder);
  for (const name of dirname(filename).split('/')) {
    const next = join(place, name);
    mkdirSync(next, { recursive: true });
    if (!realpathSync(next).startsWith(place + sep)) throw new Error(`${name} leads out of the folder`);
    place = next;
  }
}

function numbered(filename: string, copy: number): string {
  const extension = extname(filename);
  return `${filename.slice(0, filename.length - extension.length)} (${copy})${extension}`;
}

/** The paths that this process is writing beside. */
const underWay = new Set<string>();

/** Where a file is written before it is moved to its name. */
const besidePath = (path: string, sha256 = ''): string =>
  join(dirname(path), `.${sha256Of(basename(path) + sha256).slice(0, 16)}.part`);

/** Takes the name, or "name (2)" and so on when it is someone else's. `file` is open when the name was free. */
function claim(
  { folder, filename, overwrite, sha256, replaces = [] }: Target,
  bytes?: Uint8Array,
): Saved & { file?: number } {
  if (filename.includes('/')) makeSubfolders(folder, filename);
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? filename : numbered(filename, copy);
    const path = folder + sep + name;
    try {
      return { filename: name, wasThere: false, file: openSync(path, 'wx') };
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    if (underWay.has(path)) continue;
    if (overwrite) return { filename: name, wasThere: false };
    const found = sha256 === undefined ? null : digestOf(path);
    if (found === sha256) return { filename: name, wasThere: true };
    const wasKilled = (): boolean => (bytes ? isCutShort(path, bytes) : existsSync(besidePath(path, sha256)));
    if (found && (replaces.includes(found) || wasKilled())) return { filename: name, wasThere: false };
  }
}

interface Writer {
  saved: Saved;
  write(bytes: Uint8Array): void;
  close(isWhole: boolean): void;
}

/**
 * A new file whose content is at hand is written in place: it is quicker, and after a kill its start shows whose it is.
 * Any other is written beside its name and then moved there, so that a failure leaves what was there.
 */
function open(target: Target, content?: Uint8Array): Writer {
  const { file: fresh, ...saved } = claim(target, content);
  if (saved.wasThere) return { saved, write() {}, close() {} };
  const path = join(target.folder, saved.filename);
  const isInPlace = fresh !== undefined && content !== undefined;
  const written = isInPlace ? path : besidePath(path, target.sha256);
  if (!isInPlace) {
    if (fresh !== undefined) closeSync(fresh);
    rmSync(written, { force: true });
  }
  const file = isInPlace ? fresh : openSync(written, 'wx');
  underWay.add(path);
  return {
    saved,
    write: (bytes) => writeFileSync(file, bytes),
    close(isWhole) {
      underWay.delete(path);
      closeSync(file);
      try {
        if (isWhole && !isInPlace) renameSync(written, path);
      } finally {
        if (!isInPlace) rmSync(written, { force: true });
        if (!isWhole && fresh !== undefined) rmSync(path, { force: true });
      }
    },
  };
}

function saving<T>({ filename }: Target, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    return refusal(`Cannot save ${filename}`, 'internal')(cause);
  }
}

/** Never overwrites someone else's file unasked, and leaves no half-written one after an error. */
export function saveBytes(target: Target, bytes: Uint8Array): Saved {
  return saving(target, () => {
    const { saved, write, close } = open(target, bytes);
    let isWhole = false;
    try {
      write(bytes);
      isWhole = true;
    } finally {
      close(isWhole);
    }
    return saved;
  });
}

/** As `saveBytes`, for a file too large to hold. */
export async function saveStream(target: Target, pieces: AsyncIterable<Uint8Array>): Promise<Saved> {
  const { saved, write, close } = saving(target, () => open(target));
  let isWhole = false;
  try {
    if (!saved.wasThere) for await (const piece of pieces) saving(target, () => write(piece));
    isWhole = true;
  } finally {
    saving(target, () => close(isWhole));
  }
  return saved;
}

/** Moves a file that still has this digest into a subfolder, under a free name. */
export function moveIfUnchanged(folder: string, filename: string, sha256: string, subfolder: string): boolean {
  const path = join(folder, filename);
  if (!existsSync(path) || digestOf(path) !== sha256) return false;
  saveBytes({ folder, filename: `${subfolder}/${filename}`, overwrite: false, sha256 }, readFileSync(path));
  rmSync(path);
  return true;
}
