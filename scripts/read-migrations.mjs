import { readdirSync, readFileSync } from 'node:fs';

/** @returns {{ name: string, sql: string }[]} oldest first */
export function readMigrations() {
  return readdirSync('prisma/migrations', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8') }));
}
