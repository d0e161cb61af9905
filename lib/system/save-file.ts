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
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname, join, sep } from 'node:path';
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

/** Opens the name, or "name (2)" and so on when it is taken. The file is null when the content is already there. */
function claim(
  { folder, filename, overwrite, sha256, replaces = [] }: Target,
  bytes?: Uint8Array,
): { name: string; file: number | null } {
  if (filename.includes('/')) makeSubfolders(folder, filename);
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? filename : numbered(filename, copy);
    const path = folder + sep + name;
    try {
      return { name, file: openSync(path, overwrite ? 'w' : 'wx') };
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
    const found = sha256 === undefined ? null : digestOf(path);
    if (found === sha256) return { name, file: null };
    if (found && (replaces.includes(found) || (bytes && isCutShort(path, bytes))))
      return { name, file: openSync(path, 'w') };
  }
}

function open(
  target: Target,
  content?: Uint8Array,
): { saved: Saved; write(bytes: Uint8Array): void; close(isWhole: boolean): void } {
  const refuse = (cause: unknown): never => refusal(`Cannot save ${target.filename}`, 'internal')(cause);
  try {
    const { name, file } = claim(target, content);
    return {
      saved: { filename: name, wasThere: file === null },
      write(bytes) {
        try {
          if (file !== null) writeFileSync(file, bytes);
        } catch (cause) {
          refuse(cause);
        }
      },
      close(isWhole) {
        if (file === null) return;
        closeSync(file);
        if (!isWhole) rmSync(join(target.folder, name), { force: true });
      },
    };
  } catch (cause) {
    return refuse(cause);
  }
}

/** Never overwrites someone else's file unasked, and leaves no half-written one after an error. */
export function saveBytes(target: Target, bytes: Uint8Array): Saved {
  const { saved, write, close } = open(target, bytes);
  let isWhole = false;
  try {
    write(bytes);
    isWhole = true;
  } finally {
    close(isWhole);
  }
  return saved;
}

/** As `saveBytes`, for a file too large to hold. */
export async function saveStream(target: Target, pieces: AsyncIterable<Uint8Array>): Promise<Saved> {
  const { saved, write, close } = open(target);
  let isWhole = false;
  try {
    if (!saved.wasThere) for await (const piece of pieces) write(piece);
    isWhole = true;
  } finally {
    close(isWhole);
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
