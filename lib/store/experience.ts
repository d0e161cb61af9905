import { z } from 'zod';
import { asJson, type Database } from './database';
import { newId } from './new-id';

/** Whose experience it is, and what kind of task it came from. Nothing is read across shelves. */
export interface Shelf {
  namespace: string;
  scope: string;
  user: string;
  recipe: string;
  format: string;
}

export interface Lesson {
  kind: string;
  keywords: string[];
  content: unknown;
}

export interface ExperienceEntry extends Lesson {
  id: string;
  helped: number;
  harmed: number;
}

export interface Experience {
  /** The newest entries on a shelf. */
  list(shelf: Shelf): Promise<ExperienceEntry[]>;
  record(shelf: Shelf, lesson: Lesson, sourceTaskId: string): Promise<string>;
  score(ids: readonly string[], outcome: 'helped' | 'harmed'): Promise<void>;
}

export function createExperience(db: Database): Experience {
  return {
    async list(shelf) {
      const rows = await db.experience.findMany({ where: shelf, orderBy: { seq: 'desc' }, take: 500 });
      return rows.map(({ id, kind, keywords, content, helped, harmed }) => ({
        id,
        kind,
        keywords: z.array(z.string()).parse(keywords),
        content,
        helped,
        harmed,
      }));
    },

    async record(shelf, { kind, keywords, content }, sourceTaskId) {
      const data = { ...shelf, id: newId(), kind, keywords, content: asJson(content), sourceTaskId };
      return (await db.experience.create({ data })).id;
    },

    async score(ids, outcome) {
      await db.experience.updateMany({ where: { id: { in: [...ids] } }, data: { [outcome]: { increment: 1 } } });
    },
  };
}
