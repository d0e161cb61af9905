import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import { type Artifacts, createArtifacts } from './artifacts';
import { type Batches, createBatches } from './batches';
import type { Database } from './database';
import { isPostgres, showDatabaseUrl } from './database-url';
import { deleteFile } from './delete-file';
import { createExperience, type Experience } from './experience';
import { explainFailure, explaining } from './explain-failure';
import { createJournal, type Journal } from './journal';
import { createKeys, type Keys } from './keys';
import { createLeases, type Lease, type Leases } from './leases';
import { type Ended, readOutcomes } from './outcomes';
import { createTableQueue, type Queue } from './queue';
import { secretOf } from './secrets';
import { createShares, type Shares } from './shares';
import { bytesInFolder, type StoredBytes } from './stored-bytes';
import { sweep } from './sweep';
import { createTasks, type Tasks } from './tasks';

export interface Store {
  tasks: Tasks;
  artifacts: Artifacts;
  batches: Batches;
  experience: Experience;
  keys: Keys;
  leases: Leases;
  shares: Shares;
  /** Opened when it is first asked for, which most commands never do. */
  queue(): Promise<Queue>;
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
  /** How long a task stays with a process that has died. */
  leaseMs: number;
  /** No worker is resident, so there is none to announce a task to. */
  isServerless?: boolean;
}

interface Connection {
  db: Database;
  stored: StoredBytes;
  close(): Promise<void>;
}

async function connect({ dataDir, databaseUrl }: StoreSettings): Promise<Connection> {
  if (isPostgres(databaseUrl)) return (await import('./postgres/open-postgres')).openPostgres(databaseUrl);
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const db = await (await import('./sqlite/open-sqlite')).openSqlite(databaseUrl);
  const stored = bytesInFolder(join(/* turbopackIgnore: true */ dataDir, 'files'));
  return { db, stored, close: () => db.$disconnect() };
}

function cannotOpen(url: string, cause: unknown): OctavoError {
  if (isOctavoError(cause)) return cause;
  const opening = `Cannot open ${showDatabaseUrl(url)}`;
  const known = explainFailure(cause);
  if (isOctavoError(known)) return new OctavoError(known.code, `${opening}. ${known.message}`, { cause });
  const remedy = isPostgres(url) ? 'Check DATABASE_URL.' : 'Set OCTAVO_DATA_DIR to a folder that Octavo can write.';
  // No cause is kept: the driver's error may quote the address, password and all.
  return new OctavoError('internal', `${opening}: ${messageOf(cause)}. ${remedy}`);
}

export async function openStore(settings: StoreSettings): Promise<Store> {
  const { databaseUrl, expireDays, leaseMs, isServerless } = settings;
  const { db, stored, close } = await connect(settings).catch((cause) =>
    Promise.reject(cannotOpen(databaseUrl, cause)),
  );
  const leases = explaining(createLeases(db, leaseMs));

  let opened: Promise<Queue> | undefined;
  async function openQueue(): Promise<Queue> {
    if (!isPostgres(databaseUrl) || isServerless) return createTableQueue(leases);
    return (await import('./postgres/bull-queue')).createBullQueue(databaseUrl, leases);
  }
  function queue(): Promise<Queue> {
    opened ??= openQueue();
    opened.catch(() => (opened = undefined));
    return opened;
  }
  /** The task is stored by now, and a worker looks for those that it was not told of. */
  const announce = (id: string): Promise<void> =>
    queue()
      .then((each) => each.announce(id))
      .catch((error) => console.error(`octavo: cannot announce task ${id}: ${messageOf(error)}`));

  return explaining<Store>({
    tasks: explaining(createTasks(db, stored, leaseMs, announce)),
    artifacts: explaining(createArtifacts(db, stored, expireDays)),
    batches: explaining(createBatches(db, stored)),
    experience: explaining(createExperience(db)),
    keys: explaining(createKeys(db)),
    shares: explaining(createShares(db, leaseMs)),
    leases,
    queue,
    journal: (lease) => explaining(createJournal(db, stored, lease, expireDays)),
    deleteFile: (namespace, id) => deleteFile(db, stored, namespace, id),
    outcomes: (namespace, since) => readOutcomes(db, namespace, since),
    secret: (name) => secretOf(db, name),
    sweep: () => sweep(db, stored),
    async ping() {
      await db.task.findFirst({ select: { id: true } });
    },
    async close() {
      await (await opened)?.close();
      await close();
    },
  });
}
