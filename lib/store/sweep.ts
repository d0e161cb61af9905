import { z } from 'zod';
import { chunkSchema, rangeSchema } from '@/lib/core/batch';
import { sha256Of } from '@/lib/system/digest';
import { moveArtifacts } from './artifacts';
import { type Database, exclusively, type Transaction } from './database';
import type { Artifact as ArtifactRow, Prisma } from './generated/client';
import { packsOf, type StoredBytes } from './stored-bytes';
import { dropTraceTexts } from './trace';

const filesAtOnce = 500;
const atWork = { status: { in: ['queued', 'running', 'waiting'] } };
export const atRest = { OR: [{ taskId: null }, { task: { NOT: atWork } }] };
const unremoved = { state: 'expired', hasBytes: true };

const namedFilesSchema = z.object({
  files: z.array(z.string()).default([]),
  logo: z.string().nullish(),
  template: z.string().nullish(),
});

function dueAt(now: Date): Prisma.ArtifactWhereInput {
  // A round from before files had dates has none.
  const undated = { state: 'created', expiresAt: null };
  return { OR: [{ state: { in: ['created', 'active'] }, expiresAt: { lte: now } }, undated] };
}

/** The ids of the files given to tasks that have not ended. */
export async function filesInUse(tx: Transaction): Promise<Set<unknown>> {
  const working = await tx.task.findMany({ where: atWork, select: { request: true } });
  return new Set(working.flatMap(({ request }) => Object.values(namedFilesSchema.parse(request)).flat()));
}

/** A file outlives its date while a task that made it, or was given it, has not ended. */
async function expireDue(tx: Transaction, now: Date): Promise<void> {
  const due = await tx.artifact.findMany({ where: { AND: [dueAt(now), atRest] }, select: { id: true } });
  const inUse = await filesInUse(tx);
  const ids = due.flatMap(({ id }) => (inUse.has(id) ? [] : id));
  for (let at = 0; at < ids.length; at += filesAtOnce) {
    const where = { id: { in: ids.slice(at, at + filesAtOnce) } };
    await moveArtifacts(tx, 'expire', where);
    await moveArtifacts(tx, 'discard', where);
  }
}

function packsIn(files: readonly ArtifactRow[]): string[] {
  return files.flatMap(({ ranges }) => (z.array(rangeSchema).nullable().parse(ranges) ?? []).map(({ pack }) => pack));
}

/** The ZIPs of a batch that was retried share packs, with each other and with its rows. The rows go with the last one delivered. */
async function freedPacks(tx: Transaction, taskId: string, gone: ArtifactRow[], all: ArtifactRow[]): Promise<string[]> {
  const freed = new Set(packsIn(gone));
  if (freed.size === 0) return [];
  const needed = new Set(packsIn(all.filter(({ state }) => state !== 'expired')));
  const latest = all.findLast(({ ranges, state, isDiscarded }) => ranges && state !== 'created' && !isDiscarded);
  const expiredAt = latest?.state === 'expired' ? latest.expiresAt : null;
  for (const { index } of await tx.chunk.findMany({ where: { taskId }, select: { index: true } })) {
    const { content } = await tx.chunk.findUniqueOrThrow({ where: { taskId_index: { taskId, index } } });
    const { at, records } = chunkSchema.parse(JSON.parse(content));
    if (expiredAt && new Date(at) <= expiredAt) continue;
    for (const { file } of records) if (file) needed.add(file.pack);
  }
  return needed.size === 0 ? [packsOf(taskId)] : [...freed].filter((pack) => !needed.has(pack));
}

/** A step keeps a file under the key `base64`. */
function digestsIn(value: unknown): string[] {
  return Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) =>
    key === 'base64' && typeof inner === 'string' ? sha256Of(Buffer.from(inner, 'base64')) : digestsIn(inner),
  );
}

/** Steps hold copies of some files, and the text of most. A retry does again what it does not find. */
async function dropSteps(tx: Transaction, taskId: string, gone: ArtifactRow[], all: ArtifactRow[]): Promise<void> {
  const live = all.filter(({ state }) => state !== 'expired');
  const isDone = (await tx.task.count({ where: { id: taskId, status: 'done' } })) > 0;
  if (live.length === 0 && isDone) {
    // The notes of calls that were begun keep a retry from repeating one unasked.
    await tx.step.deleteMany({ where: { taskId, NOT: { key: { contains: 'begun:' } } } });
    await dropTraceTexts(tx, taskId);
    return;
  }
  // A task that stopped short goes on from its steps, whatever became of its rounds.
  const digests = new Set(gone.flatMap(({ sha256, isDiscarded }) => (isDone || !isDiscarded ? sha256 : [])));
  for (const { sha256 } of live) digests.delete(sha256);
  const holders = await tx.$queryRaw<{ key: string; inputHash: string }[]>`
    SELECT "key", "inputHash" FROM "Step" WHERE "taskId" = ${taskId} AND CAST("output" AS TEXT) LIKE '%"base64"%'`;
  for (const holder of holders) {
    const where = { taskId, ...holder };
    const step = await tx.step.findFirst({ where });
    if (digestsIn(step?.output).some((digest) => digests.has(digest))) await tx.step.deleteMany({ where });
  }
}

/** Under the write lock, so that no retry can begin and count on a pack that is about to go. */
async function removeBytes(tx: Transaction, stored: StoredBytes, taskId: string | null): Promise<void> {
  const gone = await tx.artifact.findMany({ where: { ...unremoved, ...atRest, taskId }, take: filesAtOnce });
  const keys = gone.map(({ id }) => id);
  if (taskId && gone.length > 0) {
    const all = await tx.artifact.findMany({ where: { taskId }, orderBy: { seq: 'asc' } });
    keys.push(...(await freedPacks(tx, taskId, gone, all)));
    await dropSteps(tx, taskId, gone, all);
  }
  await Promise.all(keys.map((key) => stored.remove(key)));
  await tx.artifact.updateMany({ where: { id: { in: gone.map(({ id }) => id) } }, data: { hasBytes: false } });
}

/** Expires what is due, and then removes its bytes, so that a sweep which is cut short is finished by the next. */
export async function sweep(db: Database, stored: StoredBytes): Promise<void> {
  const now = new Date();
  if (!(await db.artifact.findFirst({ where: { OR: [dueAt(now), unremoved] }, select: { id: true } }))) return;
  await exclusively(db, (tx) => expireDue(tx, now));
  const waiting = { where: { ...unremoved, ...atRest }, select: { taskId: true }, take: filesAtOnce };
  const owners = new Set((await db.artifact.findMany(waiting)).map(({ taskId }) => taskId));
  const failures: unknown[] = [];
  for (const taskId of owners) {
    await exclusively(db, async (tx) => {
      await db.dialect.scrub(tx);
      await removeBytes(tx, stored, taskId);
    }).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}
