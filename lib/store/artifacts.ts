import { createHash } from 'node:crypto';
import { type ArtifactState, artifactStateSchema } from '@/lib/core/artifact';
import { OctavoError } from '@/lib/core/errors';
import type { PageQuery } from '@/lib/core/page';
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
  createdAt: Date;
}

export interface NewFile {
  filename: string;
  bytes: Uint8Array;
}

export interface Artifacts {
  upload(namespace: string, file: NewFile): Promise<StoredArtifact>;
  get(namespace: string, id: string): Promise<StoredArtifact>;
  /** Those of the ids that exist, in the order given. */
  findMany(namespace: string, ids: readonly string[]): Promise<StoredArtifact[]>;
  read(namespace: string, id: string): Promise<{ artifact: StoredArtifact; bytes: Uint8Array }>;
  /** Uploads and delivered files. */
  list(namespace: string, page: PageQuery): Promise<Page<StoredArtifact>>;
  setState(namespace: string, id: string, state: 'active' | 'archived'): Promise<StoredArtifact>;
}

export function toStoredArtifact({ id, filename, size, sha256, state, createdAt }: ArtifactRow): StoredArtifact {
  return { id, filename, size, sha256, state: artifactStateSchema.parse(state), createdAt };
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
  record: (data: Pick<ArtifactRow, 'id' | 'filename' | 'size' | 'sha256'>) => Promise<ArtifactRow>,
): Promise<StoredArtifact> {
  const id = newId();
  await stored.put(id, bytes);
  try {
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    return toStoredArtifact(await record({ id, filename, size: bytes.length, sha256 }));
  } catch (error) {
    await stored.remove(id);
    throw error;
  }
}

export function createArtifacts(db: Database, stored: StoredBytes): Artifacts {
  async function get(namespace: string, id: string): Promise<StoredArtifact> {
    const row = await db.artifact.findFirst({ where: { namespace, id } });
    if (!row) throw new OctavoError('not_found', `No file has the id "${id}".`);
    return toStoredArtifact(row);
  }

  return {
    get,
    upload: (namespace, file) =>
      storeFile(stored, file, (data) => db.artifact.create({ data: { ...data, namespace, state: 'active' } })),

    async findMany(namespace, ids) {
      const rows = await db.artifact.findMany({ where: { namespace, id: { in: [...ids] } } });
      return ids.flatMap((id) => rows.filter((row) => row.id === id)).map(toStoredArtifact);
    },

    async read(namespace, id) {
      const artifact = await get(namespace, id);
      try {
        return { artifact, bytes: await stored.get(id) };
      } catch (cause) {
        if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw cause;
        throw new OctavoError('gone', `"${artifact.filename}" is no longer in the data folder.`, { cause });
      }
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
