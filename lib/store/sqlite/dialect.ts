import type { Dialect } from '../database';
import { Prisma } from '../generated/client';

// Every transaction holds the whole file from its start.
const isHeld = async (): Promise<void> => {};

export const dialect: Dialect = {
  lockStore: isHeld,
  lockTask: isHeld,
  async scrub(tx) {
    await tx.$queryRaw`PRAGMA secure_delete = ON`;
  },
  textAt: (column, ...keys) => Prisma.raw(`"${column}" ->> '$.${keys.join('.')}'`),
  itemsAt: (column, key) => Prisma.raw(`json_each("${column}", '$.${key}')`),
  matches(text, places) {
    const glob = places.map((any) => any.join('').replace(/^(?:[*?[]|.{2,})$/su, '[$&]'));
    return Prisma.sql`${text} GLOB ${`*${glob.join('')}*`}`;
  },
  epochMs: (column) => Prisma.raw(`unixepoch("${column}") * 1000`),
  jsonRows: (values) => Prisma.sql`json_group_array(json_array(${Prisma.join(values)}))`,
};
