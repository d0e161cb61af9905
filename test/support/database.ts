import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

/** The "postgres" project runs some suites again with this set. */
export const isOnPostgres = process.env.OCTAVO_TEST_DATABASE === 'postgres';

export async function query(url, sql, values = undefined) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database on the server that OCTAVO_TEST_POSTGRES names. */
export async function newPostgres() {
  const server = process.env.OCTAVO_TEST_POSTGRES;
  const name = `octavo_test_${randomBytes(6).toString('hex')}`;
  await query(server, `CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(server), { pathname: name }).href;
  return { url, drop: () => query(server, `DROP DATABASE ${name} WITH (FORCE)`) };
}

/** The ids of all the bytes that are stored, wherever that is. */
export async function storedIds({ dataDir, databaseUrl }) {
  if (isOnPostgres)
    return (await query(databaseUrl, 'SELECT DISTINCT id FROM "StoredPiece"')).map(({ id }) => id).sort();
  const folder = join(dataDir, 'files');
  const all = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return all.flatMap((name) => (statSync(join(folder, name)).isFile() ? name.replaceAll('\\', '/') : [])).sort();
}
