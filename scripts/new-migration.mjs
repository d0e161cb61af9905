// Usage: node scripts/new-migration.mjs NAME, after editing prisma/schema.prisma.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { postgresSchemaOf } from './postgres-schema.mjs';
import { migrationFolders, readMigrations } from './read-migrations.mjs';
import { schemaChange, schemaDrift } from './schema-drift.mjs';

const name = process.argv[2] ?? '';
if (!/^[a-z0-9_]+$/.test(name)) {
  console.error('Usage: node scripts/new-migration.mjs NAME (lower-case letters, digits and _)');
  process.exit(2);
}

/**
 * @param {keyof typeof migrationFolders} database
 * @param {string} sql
 */
function write(database, sql) {
  if (sql === '') return console.log(`The ${database} migrations already match the schema.`);
  const number = String(readMigrations(database).length + 1).padStart(4, '0');
  const folder = `${migrationFolders[database]}/${number}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql`);
}

const schema = readFileSync('prisma/schema.prisma', 'utf8');
write('sqlite', await schemaDrift(schema));
// The engine cannot read a live PostgreSQL, so this file stands for what the migrations have made.
const snapshot = 'prisma/postgres/schema.prisma';
write('postgres', await schemaChange(readFileSync(snapshot, 'utf8'), postgresSchemaOf(schema)));
writeFileSync(snapshot, postgresSchemaOf(schema));
