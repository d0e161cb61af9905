import { z } from 'zod';
import { type ArtifactState, artifactStateSchema } from '@/lib/core/artifact';
import { type Range, rangeSchema } from '@/lib/core/batch';
import { dayMs } from '@/lib/core/day-ms';
import { OctavoError } from '@/lib/core/errors';
import { sha256Of } from '@/lib/system/digest';
import { codeOf } from '@/lib/system/file-errors';
import type { Database, Transaction } from './database';
import type { Artifact as ArtifactRow, Prisma } from './generated/client';
import { newId } from './new-id';
import { type Page, readPage } from './paging';
import { type FileSearch, searchFiles } from './search';
import type { StoredBytes } from './stored-bytes';

export interface StoredArtifact {
  id: string;
  filename: string;
  size: number;
  sha256: string;
  state: ArtifactState;
  version: number;
  previous: string | null;
  createdAt: Date;
  expiresAt: Date | null;
}

export interface NewFile {
  filename: string;
  bytes: Uint8Array;
  /** The id of the file of which it is the next version. */
  previous?: string;
}

/** A file whose bytes are already stored, in pieces. */
export interface PackedFile {
  filename: string;
  sha256: string;
  ranges: Range[];
}

export interface OpenFile {
  artifact: StoredArtifact;
  pieces: AsyncIterable<Uint8Array>;
}

export interface Artifacts {
  upload(namespace: string, file: NewFile): Promise<StoredArtifact>;
  get(namespace: string, id: string): Promise<StoredArtifact>;
  /** Those of the ids that exist, in the order given. */
  findMany(namespace: string, ids: readonly string[]): Promise<StoredArtifact[]>;
  read(namespace: string, id: string): Promise<{ artifact: StoredArtifact; bytes: Uint8Array }>;
  /** As `read`, for a file that may be too large to hold. */
  open(namespace: string, id: string): Promise<OpenFile>;
  /** Uploads and delivered files. */
  list(namespace: string, query: FileSearch): Promise<Page<StoredArtifact & { taskId: string | null }>>;
  setState(namespace: string, id: string, state: 'active' | 'archived'): Promise<StoredArtifact>;
}

export function toStoredArtifact(row: ArtifactRow): StoredArtifact {
  const { id, filename, sha256, version, previous, createdAt, expiresAt } = row;
  return {
    id,
    filename,
    size: Number(row.size),
    sha256,
    state: artifactStateSchema.parse(row.state),
    version,
    previous,
    createdAt,
    expiresAt,
  };
}

const pieceBytes = 4 * 2 ** 20;
/** How long a round that was not delivered can still be fetched. */
export const roundDays = 1;

/** Without a number of days, a file does not expire. */
export function expiryAfter(days: number | undefined): Date | null {
  return days ? new Date(Date.now() + days * dayMs) : null;
}

/** Uploads and delivered files, whatever has become of them. */
export const listed = { state: { not: 'created' }, isDiscarded: false } satisfies Prisma.ArtifactWhereInput;

type Move = 'deliver' | 'withdraw' | 'archive' | 'restore' | 'expire' | 'discard' | 'supersede';

/** Every change of state goes through here. A file that becomes active lasts for `days`. */
export async function moveArtifacts(
  db: Transaction,
  move: Move,
  where: Prisma.ArtifactWhereInput,
  days?: number,
): Promise<void> {
  const moves: Record<
    Move,
    { from: ArtifactState; state: ArtifactState; expiresAt?: Date | null; isDiscarded?: true }
  > = {
    deliver: { from: 'created', state: 'active', expiresAt: expiryAfter(days) },
    withdraw: { from: 'active', state: 'created', expiresAt: expiryAfter(roundDays) },
    archive: { from: 'active', state: 'archived', expiresAt: null },
    restore: { from: 'archived', state: 'active', expiresAt: expiryAfter(days) },
    expire: { from: 'active', state: 'expired' },
    discard: { from: 'created', state: 'expired', isDiscarded: true },
    supersede: { from: 'expired', state: 'expired', isDiscarded: true },
  };
  const { from, ...data } = moves[move];
  await db.artifact.updateMany({ where: { ...where, state: from }, data });
}

export function refuseExpired(
  { filename, state, expiresAt }: Pick<StoredArtifact, 'filename' | 'state' | 'expiresAt'>,
  remedy = 'Make or upload it again.',
): void {
  if (state !== 'expired') return;
  const when = expiresAt ? ` on ${expiresAt.toISOString().slice(0, 16).replace('T', ' at ')} UTC` : '';
  throw new OctavoError('gone', `"${filename}" expired${when}, and its content was deleted. ${remedy}`);
}

/** Stores the bytes before the record, so that no record ever names a missing file. */
export async function storeFile(
  stored: StoredBytes,
  { filename, bytes }: NewFile,
  record: (data: Pick<StoredArtifact, 'id' | 'filename' | 'size' | 'sha256'>) => Promise<ArtifactRow>,
): Promise<StoredArtifact> {
  const id = newId();
  await stored.put(id, bytes);
  try {
    return toStoredArtifact(await record({ id, filename, size: bytes.length, sha256: sha256Of(bytes) }));
  } catch (error) {
    await stored.remove(id);
    throw error;
  }
}

export function createArtifacts(db: Database, stored: StoredBytes, expireDays?: number): Artifacts {
  async function find(namespace: string, id: string): Promise<ArtifactRow> {
    const row = await db.artifact.findFirst({ where: { namespace, id } });
    if (!row) throw new OctavoError('not_found', `No file has the id "${id}".`);
    return row;
  }

  const get = async (namespace: string, id: string): Promise<StoredArtifact> =>
    toStoredArtifact(await find(namespace, id));

  async function open(namespace: string, id: string): Promise<OpenFile> {
    const row = await find(namespace, id);
    refuseExpired(toStoredArtifact(row));
    const ranges = z.array(rangeSchema).nullable().parse(row.ranges) ?? [
      { pack: id, start: 0, length: Number(row.size) },
    ];
    const gone = (cause: unknown): never => {
      if (codeOf(cause) !== 'ENOENT') throw cause;
      throw new OctavoError('gone', `"${row.filename}" is no longer in the data folder or the database.`, { cause });
    };
    // Whatever is missing must show now, before a download has begun.
    for (const pack of new Set(ranges.map((range) => range.pack))) await stored.slice(pack, 0, 0).catch(gone);
    async function* pieces(): AsyncIterable<Uint8Array> {
      for (const { pack, start, length } of ranges) {
        for (let at = 0; at < length; at += pieceBytes) {
          const size = Math.min(pieceBytes, length - at);
          const piece = await stored.slice(pack, start + at, size).catch(gone);
          if (piece.length < size)
            throw new OctavoError('gone', `"${row.filename}" is cut short in the data folder or the database.`);
          yield piece;
        }
      }
    }
    return { artifact: toStoredArtifact(row), pieces: pieces() };
  }

  return {
    get,
    open,
    upload: (namespace, file) =>
      storeFile(stored, file, (data) =>
        db.artifact.create({ data: { ...data, namespace, state: 'active', expiresAt: expiryAfter(expireDays) } }),
      ),

    async findMany(namespace, ids) {
      const rows = await db.artifact.findMany({ where: { namespace, id: { in: [...ids] } } });
      return ids.flatMap((id) => rows.filter((row) => row.id === id)).map(toStoredArtifact);
    },

    async read(namespace, id) {
      const { artifact, pieces } = await open(namespace, id);
      const read: Uint8Array[] = [];
      for await (const piece of pieces) read.push(piece);
      return { artifact, bytes: Buffer.concat(read) };
    },

    list: (namespace, query) =>
      readPage(
        query,
        async ({ orderBy }) =>
          db.artifact.findMany({ where: { seq: { in: await searchFiles(db, namespace, query) } }, orderBy }),
        (row) => ({ ...toStoredArtifact(row), taskId: row.taskId }),
      ),

    async setState(namespace, id, state) {
      await moveArtifacts(db, state === 'archived' ? 'archive' : 'restore', { namespace, id }, expireDays);
      const artifact = await get(namespace, id);
      refuseExpired(artifact);
      if (artifact.state !== state)
        throw new OctavoError('conflict', `A file that is ${artifact.state} cannot become ${state}.`);
      return artifact;
    },
  };
}
