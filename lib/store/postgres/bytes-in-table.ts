import type { Pool } from 'pg';
import type { StoredBytes } from '../stored-bytes';
import { inTransaction } from './in-transaction';

/** Part of the stored format: a piece's place in its file is its index times this. */
const pieceBytes = 2 ** 19;

const ownerOf = (id: string): string => id.replace(/\/.*/, '');

/** Through the driver, as Prisma would copy every piece through Base64. */
export function bytesInTable(pool: Pool): StoredBytes {
  return {
    put: (id, bytes) =>
      inTransaction(pool, async (client) => {
        for (let index = 0; index === 0 || index * pieceBytes < bytes.length; index++) {
          const piece = Buffer.from(bytes.subarray(index * pieceBytes, (index + 1) * pieceBytes));
          const insert = 'INSERT INTO "StoredPiece" ("owner", "id", "index", "bytes") VALUES ($1, $2, $3, $4)';
          await client.query(insert, [ownerOf(id), id, index, piece]);
        }
      }),

    async slice(id, start, length, room) {
      // The first piece always comes, if only to show that the file is there.
      const { rows } = await pool.query<{ part: Buffer }>(
        `SELECT substring("bytes" FROM greatest($2 - "at", 0)::int + 1
           FOR greatest(least($3 - "at", ${pieceBytes}) - greatest($2 - "at", 0), 0)::int) AS part
         FROM "StoredPiece", LATERAL (SELECT "index"::bigint * ${pieceBytes} AS "at") AS place
         WHERE "id" = $1 AND ("index" = 0 OR ("at" < $3 AND "at" + ${pieceBytes} > $2)) ORDER BY "index"`,
        [id, start, start + length],
      );
      if (rows.length === 0) throw Object.assign(new Error(`No bytes are stored as ${id}.`), { code: 'ENOENT' });
      const buffer = room && room.length >= length ? room : Buffer.allocUnsafeSlow(length);
      let end = 0;
      for (const { part } of rows) end += part.copy(buffer, end);
      return buffer.subarray(0, end);
    },

    async remove(id) {
      await pool.query('DELETE FROM "StoredPiece" WHERE "id" = $1 OR "owner" = $1', [id]);
    },
  };
}
