import { randomBytes } from 'node:crypto';
import { type Database, exclusively } from './database';

/** The same for every process on this database. The first to ask makes it. */
export async function secretOf(db: Database, name: string): Promise<string> {
  const found = await db.secret.findUnique({ where: { name } });
  if (found) return found.value;
  const create = { name, value: randomBytes(32).toString('base64url') };
  return (await exclusively(db, (tx) => tx.secret.upsert({ where: { name }, create, update: { name } }))).value;
}
