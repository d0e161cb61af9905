import { templateExtensions } from '@/lib/core/formats';
import { type ArtifactQuery, extensionsOfType, type TaskQuery } from '@/lib/core/list-queries';
import type { Database } from './database';
import { Prisma } from './generated/client';

export interface FileSearch extends ArtifactQuery {
  /** Only Word and PowerPoint files that were uploaded, or that a batch made. */
  mayBeTemplate?: boolean;
}

type Condition = Prisma.Sql | '' | false | undefined;

/** For each word, each character in all its cases. LIKE would know only the cases of the database's locale. */
function wordsOf(search = ''): string[][][] {
  const casesOf = (character: string): string[] =>
    [...new Set([character, character.toLowerCase(), character.toUpperCase()])].filter(
      (each) => [...each].length === 1,
    );
  return (search.match(/\S+/g) ?? []).map((word) => [...word].map(casesOf));
}

const filename = Prisma.sql`"filename"`;

function endsIn(extensions: readonly string[]): Prisma.Sql {
  const each = extensions.map((extension) => Prisma.sql`lower("filename") LIKE ${`%.${extension}`}`);
  return Prisma.join(each, ' OR ', '(', ')');
}

/** One more than a page holds, as `readPage` expects. */
async function newest(
  db: Database,
  table: Prisma.Sql,
  { limit, cursor }: { limit: number; cursor?: string },
  conditions: Condition[],
): Promise<number[]> {
  const all = [...conditions, cursor && Prisma.sql`"seq" < ${Number(cursor)}`].flatMap((each) => each || []);
  const rows = await db.$queryRaw<{ seq: number | bigint }[]>`
    SELECT "seq" FROM ${table} WHERE ${Prisma.join(all, ' AND ')} ORDER BY "seq" DESC LIMIT ${limit + 1}`;
  return rows.map(({ seq }) => Number(seq));
}

const isListed = (): Prisma.Sql => Prisma.sql`"state" != 'created' AND NOT "isDiscarded"`;

/** The `seq` of each task on the page. */
export function searchTasks(db: Database, namespace: string, query: TaskQuery): Promise<number[]> {
  const { q, status, verdict, intent } = query;
  const { textAt, itemsAt, matches } = db.dialect;
  const mentions = (word: string[][]): Prisma.Sql => Prisma.sql`(
    ${matches(textAt('request', 'message'), word)}
    OR "id" IN (SELECT "taskId" FROM "Artifact" WHERE ${matches(filename, word)} AND ${isListed()})
    OR EXISTS (SELECT 1 FROM ${itemsAt('request', 'files')}
      WHERE "value" IN (SELECT "Artifact"."id" FROM "Artifact" WHERE ${matches(filename, word)})))`;
  return newest(db, Prisma.sql`"Task"`, query, [
    Prisma.sql`"namespace" = ${namespace}`,
    status && Prisma.sql`"status" IN (${Prisma.join(status.split(','))})`,
    verdict && Prisma.sql`"status" = 'done' AND ${textAt('progress', 'quality', 'verdict')} = ${verdict}`,
    intent &&
      Prisma.sql`coalesce(${textAt('progress', 'understanding', 'intent')}, ${textAt('request', 'intent')}) = ${intent}`,
    ...wordsOf(q).map(mentions),
  ]);
}

/** The `seq` of each upload and delivered file on the page. */
export function searchFiles(db: Database, namespace: string, query: FileSearch): Promise<number[]> {
  const { q, state, type, origin, mayBeTemplate } = query;
  return newest(db, Prisma.sql`"Artifact"`, query, [
    Prisma.sql`"namespace" = ${namespace}`,
    isListed(),
    state && Prisma.sql`"state" IN (${Prisma.join(state.split(','))})`,
    type && endsIn(extensionsOfType[type]),
    origin && (origin === 'uploaded' ? Prisma.sql`"taskId" IS NULL` : Prisma.sql`"taskId" IS NOT NULL`),
    mayBeTemplate &&
      Prisma.sql`${endsIn(templateExtensions)} AND ("taskId" IS NULL OR EXISTS (
        SELECT 1 FROM "Task" WHERE "Task"."id" = "taskId" AND ${db.dialect.textAt('progress', 'batch')} IS NOT NULL))`,
    ...wordsOf(q).map((word) => db.dialect.matches(filename, word)),
  ]);
}
