import { readdirSync, readFileSync } from 'node:fs';

export const migrationFolders = { sqlite: 'prisma/migrations', postgres: 'prisma/postgres/migrations' };

/**
 * @param {keyof typeof migrationFolders} database
 * @returns {{ name: string, sql: string }[]} oldest first
 */
export function readMigrations(database = 'sqlite') {
  const folder = migrationFolders[database];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(`${folder}/${name}/migration.sql`, 'utf8') }));
}
