import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import { type Artifacts, createArtifacts } from './artifacts';
import { type Batches, createBatches } from './batches';
import { type Database, openDatabase } from './database';
import { deleteFile } from './delete-file';
import { createExperience, type Experience } from './experience';
import { createJournal, type Journal } from './journal';
import { type Ended, readOutcomes } from './outcomes';
import { createLeasedQueue, type Lease, type Queue } from './queue';
import { secretOf } from './secrets';
import { bytesInFolder } from './stored-bytes';
import { sweep } from './sweep';
import { createTasks, type Tasks } from './tasks';

export interface Store {
  tasks: Tasks;
  artifacts: Artifacts;
  batches: Batches;
  experience: Experience;
  queue: Queue;
  journal(lease: Lease): Journal;
  deleteFile(namespace: string, id: string): Promise<void>;
  /** How each task that has ended since then turned out. */
  outcomes(namespace: string, since: Date): Promise<Ended[]>;
  secret(name: string): Promise<string>;
  /** Expires the files that are due. With none, it is one read. */
  sweep(): Promise<void>;
  /** Rejects when the database does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface StoreSettings {
  dataDir: string;
  databaseUrl: string;
  /** How long uploads and delivered files last. Without it, they stay. */
  expireDays?: number;
}

async function connect({ dataDir, databaseUrl }: StoreSettings): Promise<Database> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    return await openDatabase(databaseUrl);
  } catch (cause) {
    if (isOctavoError(cause)) throw cause;
    const remedy = 'Set OCTAVO_DATA_DIR to a folder that Octavo can write.';
    throw new OctavoError('internal', `Cannot open ${databaseUrl}: ${messageOf(cause)}. ${remedy}`, { cause });
  }
}

export async function openStore(settings: StoreSettings): Promise<Store> {
  const db = await connect(settings);
  const stored = bytesInFolder(join(/* turbopackIgnore: true */ settings.dataDir, 'files'));
  return {
    tasks: createTasks(db, stored),
    artifacts: createArtifacts(db, stored, settings.expireDays),
    batches: createBatches(db, stored),
    experience: createExperience(db),
    queue: createLeasedQueue(db),
    journal: (lease) => createJournal(db, stored, lease, settings.expireDays),
    deleteFile: (namespace, id) => deleteFile(db, stored, namespace, id),
    outcomes: (namespace, since) => readOutcomes(db, namespace, since),
    secret: (name) => secretOf(db, name),
    sweep: () => sweep(db, stored),
    async ping() {
      await db.task.findFirst({ select: { id: true } });
    },
    close: () => db.$disconnect(),
  };
}
