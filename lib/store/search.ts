import { templateExtensions } from '@/lib/core/formats';
import { type ArtifactQuery, extensionsOfType, type TaskQuery } from '@/lib/core/list-queries';
import type { Database } from './database';
import { Prisma } from './generated/client';

export interface FileSearch extends ArtifactQuery {
  /** Only Word and PowerPoint files that were uploaded, or that a batch made. */
  mayBeTemplate?: boolean;
}

type Condition = Prisma.Sql | '' | false | undefined;

/** LIKE knows the case of A to Z alone, and Prisma lets `%` and `_` through as wildcards. */
function globOf(text: string): string {
  return text.replace(/./gsu, (character) => {
    const cases = new Set([character, character.toLowerCase(), character.toUpperCase()]);
    const single = [...cases].filter((each) => [...each].length === 1);
    return single.length > 1 || '*?['.includes(character) ? `[${single.join('')}]` : character;
  });
}

const globsOf = (search = ''): string[] => (search.match(/\S+/g) ?? []).map((word) => `*${globOf(word)}*`);

function endsIn(extensions: readonly string[]): Prisma.Sql {
  const each = extensions.map((extension) => Prisma.sql`"filename" LIKE ${`%.${extension}`}`);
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
  const mentions = (glob: string): Prisma.Sql => Prisma.sql`(
    "request" ->> 'message' GLOB ${glob}
    OR "id" IN (SELECT "taskId" FROM "Artifact" WHERE "filename" GLOB ${glob} AND ${isListed()})
    OR EXISTS (SELECT 1 FROM json_each("request", '$.files')
      WHERE "value" IN (SELECT "Artifact"."id" FROM "Artifact" WHERE "filename" GLOB ${glob})))`;
  return newest(db, Prisma.sql`"Task"`, query, [
    Prisma.sql`"namespace" = ${namespace}`,
    status && Prisma.sql`"status" IN (${Prisma.join(status.split(','))})`,
    verdict && Prisma.sql`"status" = 'done' AND "progress" ->> '$.quality.verdict' = ${verdict}`,
    intent && Prisma.sql`coalesce("progress" ->> '$.understanding.intent', "request" ->> 'intent') = ${intent}`,
    ...globsOf(q).map(mentions),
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
    origin && Prisma.sql`("taskId" IS NULL) = ${Number(origin === 'uploaded')}`,
    mayBeTemplate &&
      Prisma.sql`${endsIn(templateExtensions)} AND ("taskId" IS NULL OR EXISTS (
        SELECT 1 FROM "Task" WHERE "Task"."id" = "taskId" AND "progress" ->> 'batch' IS NOT NULL))`,
    ...globsOf(q).map((glob) => Prisma.sql`"filename" GLOB ${glob}`),
  ]);
}
