import { z } from 'zod';
import { type ArtifactState, artifactStateSchema } from '@/lib/core/artifact';
import { type Range, rangeSchema } from '@/lib/core/batch';
import { OctavoError } from '@/lib/core/errors';
import type { PageQuery } from '@/lib/core/page';
import { sha256Of } from '@/lib/system/digest';
import { codeOf } from '@/lib/system/file-errors';
import type { Database, Transaction } from './database';
import type { Artifact as ArtifactRow, Prisma } from './generated/client';
import { newId } from './new-id';
import { type Page, readPage } from './paging';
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
  list(namespace: string, page: PageQuery): Promise<Page<StoredArtifact>>;
  setState(namespace: string, id: string, state: 'active' | 'archived'): Promise<StoredArtifact>;
}

export function toStoredArtifact(row: ArtifactRow): StoredArtifact {
  const { id, filename, sha256, version, previous, createdAt } = row;
  return {
    id,
    filename,
    size: Number(row.size),
    sha256,
    state: artifactStateSchema.parse(row.state),
    version,
    previous,
    createdAt,
  };
}

const moves = {
  deliver: { from: ['created'], to: 'active' },
  withdraw: { from: ['active'], to: 'created' },
  archive: { from: ['active', 'archived'], to: 'archived' },
  restore: { from: ['active', 'archived'], to: 'active' },
} satisfies Record<string, { from: ArtifactState[]; to: ArtifactState }>;

/** Every change of state goes through here. Returns how many files could make the move. */
export async function moveArtifacts(
  db: Transaction,
  move: keyof typeof moves,
  where: Prisma.ArtifactWhereInput,
): Promise<number> {
  const { from, to } = moves[move];
  const { count } = await db.artifact.updateMany({ where: { ...where, state: { in: from } }, data: { state: to } });
  return count;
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

export function createArtifacts(db: Database, stored: StoredBytes): Artifacts {
  async function find(namespace: string, id: string): Promise<ArtifactRow> {
    const row = await db.artifact.findFirst({ where: { namespace, id } });
    if (!row) throw new OctavoError('not_found', `No file has the id "${id}".`);
    return row;
  }

  const get = async (namespace: string, id: string): Promise<StoredArtifact> =>
    toStoredArtifact(await find(namespace, id));

  async function open(namespace: string, id: string): Promise<OpenFile> {
    const row = await find(namespace, id);
    const ranges = z.array(rangeSchema).nullable().parse(row.ranges);
    const gone = (cause: unknown): never => {
      if (codeOf(cause) !== 'ENOENT') throw cause;
      throw new OctavoError('gone', `"${row.filename}" is no longer in the data folder.`, { cause });
    };
    // Whatever is missing must show now, before a download has begun.
    const whole = ranges ? [] : [await stored.get(id).catch(gone)];
    for (const pack of new Set(ranges?.map((range) => range.pack))) await stored.slice(pack, 0, 0).catch(gone);
    async function* pieces(): AsyncIterable<Uint8Array> {
      yield* whole;
      for (const { pack, start, length } of ranges ?? []) yield await stored.slice(pack, start, length).catch(gone);
    }
    return { artifact: toStoredArtifact(row), pieces: pieces() };
  }

  return {
    get,
    open,
    upload: (namespace, file) =>
      storeFile(stored, file, (data) => db.artifact.create({ data: { ...data, namespace, state: 'active' } })),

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

    list: (namespace, page) =>
      readPage(
        page,
        ({ where, ...rest }) =>
          db.artifact.findMany({ ...rest, where: { ...where, namespace, state: { not: 'created' } } }),
        toStoredArtifact,
      ),

    async setState(namespace, id, state) {
      const moved = await moveArtifacts(db, state === 'archived' ? 'archive' : 'restore', { namespace, id });
      const artifact = await get(namespace, id);
      if (moved === 0) throw new OctavoError('conflict', `A file that is ${artifact.state} cannot become ${state}.`);
      return artifact;
    },
  };
}
