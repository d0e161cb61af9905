import type { Dialect } from '../database';
import { Prisma } from '../generated/client';

/** The keys of our advisory locks. Any numbers do, as long as no other program on the database uses them. */
export const locks = { store: 868_376_001, migration: 868_376_002 };

/** PostgreSQL stores a NUL or half a surrogate pair in JSON, but then reads nothing out of it. */
const readable = (column: string): string =>
  String.raw`regexp_replace("${column}"::text, '\\u(0000|d[89a-f][0-9a-f]{2})', '\\ufffd', 'g')::json`;

const escaped = (character: string): string => `\\U${character.codePointAt(0)?.toString(16).padStart(8, '0')}`;

export const dialect: Dialect = {
  async lockStore(tx) {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(${locks.store})`;
  },
  async lockTask(tx, id) {
    await tx.$executeRaw`SELECT 1 FROM "Task" WHERE "id" = ${id} FOR UPDATE`;
  },
  scrub: async () => {},
  textAt: (column, ...keys) => Prisma.raw(`(${readable(column)} #>> '{${keys.join(',')}}')`),
  itemsAt: (column, key) => Prisma.raw(`json_array_elements_text(${readable(column)} -> '${key}')`),
  matches: (text, places) => Prisma.sql`${text} ~ ${places.map((any) => `[${any.map(escaped).join('')}]`).join('')}`,
  epochMs: (column) => Prisma.raw(`floor(extract(epoch FROM "${column}")) * 1000`),
  jsonRows: (values) => Prisma.sql`json_agg(json_build_array(${Prisma.join(values)}))::text`,
};
