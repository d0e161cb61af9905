import { z } from 'zod';
import { OctavoError } from '@/lib/core/errors';
import { type ExperienceKind, experienceKindSchema, type Owner } from '@/lib/core/experience';
import type { PageQuery } from '@/lib/core/page';
import { progressSchema } from '@/lib/core/task';
import { asJson, type Database, exclusively, type Transaction } from './database';
import type { Experience as Row } from './generated/client';
import { newId } from './new-id';
import { type Page, readPage } from './paging';

/** Whose experience it is, and what kind of task it came from. Nothing is read across shelves. */
export interface Shelf {
  namespace: string;
  scope: string;
  user: string;
  recipe: string;
}

export interface Lesson {
  kind: ExperienceKind;
  format: string;
  keywords: string[];
  /** `text` says it in a line. */
  content: { text: string; [more: string]: unknown };
}

export interface StoredEntry extends Lesson, Shelf {
  id: string;
  sourceTaskId: string;
  helped: number;
  harmed: number;
  createdAt: Date;
}

export interface Experience {
  /** The newest entries on a shelf. */
  onShelf(shelf: Shelf): Promise<StoredEntry[]>;
  list(namespace: string, owner: Owner, page: PageQuery): Promise<Page<StoredEntry>>;
  /** The requests of the tasks that left these entries, by id. A deleted task is left out. */
  sourcesOf(namespace: string, entries: readonly StoredEntry[]): Promise<Map<string, string>>;
  record(shelf: Shelf, lesson: Lesson, sourceTaskId: string): Promise<string>;
  score(ids: readonly string[], outcome: 'helped' | 'harmed'): Promise<void>;
  /** The user's word on a task that is done, which replaces any earlier one. It scores all that the task used or left. */
  rate(shelf: Shelf, taskId: string, rating: 1 | -1, correction: Lesson | null): Promise<void>;
  remove(namespace: string, owner: Owner, id: string): Promise<void>;
}

function toEntry({ kind, keywords, content, ...row }: Row): StoredEntry {
  return {
    ...row,
    kind: experienceKindSchema.parse(kind),
    keywords: z.array(z.string()).parse(keywords),
    content: z.looseObject({ text: z.string().default('') }).parse(content),
  };
}

async function insert(db: Transaction, shelf: Shelf, lesson: Lesson, sourceTaskId: string): Promise<string> {
  const data = { ...shelf, ...lesson, id: newId(), content: asJson(lesson.content), sourceTaskId };
  return (await db.experience.create({ data })).id;
}

async function count(
  db: Transaction,
  ids: readonly string[],
  outcome: 'helped' | 'harmed',
  increment: number,
): Promise<void> {
  await db.experience.updateMany({ where: { id: { in: [...ids] } }, data: { [outcome]: { increment } } });
}

export function createExperience(db: Database): Experience {
  return {
    onShelf: async (shelf) =>
      (await db.experience.findMany({ where: shelf, orderBy: { seq: 'desc' }, take: 500 })).map(toEntry),

    list: (namespace, { scope, user }, page) =>
      readPage(
        page,
        ({ where, ...rest }) => db.experience.findMany({ ...rest, where: { ...where, namespace, scope, user } }),
        toEntry,
      ),

    async sourcesOf(namespace, entries) {
      const where = { namespace, id: { in: entries.map(({ sourceTaskId }) => sourceTaskId) } };
      const tasks = await db.task.findMany({ where, select: { id: true, request: true } });
      return new Map(tasks.map(({ id, request }) => [id, z.object({ message: z.string() }).parse(request).message]));
    },

    async record(shelf, lesson, sourceTaskId) {
      // A task that was killed just after recording comes here again.
      const own = await db.experience.findMany({ where: { ...shelf, sourceTaskId, kind: lesson.kind } });
      const same = own.find(({ content }) => JSON.stringify(content) === JSON.stringify(lesson.content));
      return same?.id ?? insert(db, shelf, lesson, sourceTaskId);
    },
    score: (ids, outcome) => count(db, ids, outcome, 1),

    rate: (shelf, taskId, rating, correction) =>
      exclusively(db, async (tx) => {
        const task = await tx.task.findFirst({ where: { namespace: shelf.namespace, id: taskId, status: 'done' } });
        if (!task) throw new OctavoError('conflict', `Task ${taskId} is no longer done, so it cannot be rated.`);
        const progress = progressSchema.parse(task.progress);
        const { used, recorded, rating: before } = progress.feedback;
        const own = await tx.experience.findMany({ where: { ...shelf, sourceTaskId: taskId, kind: 'correction' } });
        const learned = recorded.filter((id) => !own.some((entry) => entry.id === id));
        const outcomeOf = (value: number): 'helped' | 'harmed' => (value > 0 ? 'helped' : 'harmed');
        if (before) await count(tx, [...used, ...learned], outcomeOf(before), -1);
        await count(tx, [...used, ...learned], outcomeOf(rating), 1);
        if (correction) await tx.experience.deleteMany({ where: { id: { in: own.map(({ id }) => id) } } });
        const left = correction ? [...learned, await insert(tx, shelf, correction, taskId)] : recorded;
        const feedback = { used, recorded: left, rating };
        await tx.task.update({ where: { id: taskId }, data: { progress: asJson({ ...progress, feedback }) } });
      }),

    async remove(namespace, { scope, user }, id) {
      const { count: removed } = await db.experience.deleteMany({ where: { namespace, scope, user, id } });
      if (removed === 0) throw new OctavoError('not_found', `No experience entry has the id "${id}".`);
    },
  };
}
