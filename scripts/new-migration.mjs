// Usage: node scripts/new-migration.mjs NAME, after editing prisma/schema.prisma.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readMigrations } from './read-migrations.mjs';
import { schemaDrift } from './schema-drift.mjs';

const name = process.argv[2] ?? '';
if (!/^[a-z0-9_]+$/.test(name)) {
  console.error('Usage: node scripts/new-migration.mjs NAME (lower-case letters, digits and _)');
  process.exit(2);
}
const sql = await schemaDrift(readFileSync('prisma/schema.prisma', 'utf8'));
if (sql === '') {
  console.log('The migrations already match the schema.');
} else {
  const folder = `prisma/migrations/${String(readMigrations().length + 1).padStart(4, '0')}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql`);
}
