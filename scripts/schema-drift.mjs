// Prisma's own migrate commands need an engine that must be downloaded, so this uses its WebAssembly build.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import { readMigrations } from './read-migrations.mjs';

/** @returns {Promise<typeof import('@prisma/schema-engine-wasm').SchemaEngine>} */
async function loadEngine() {
  const entry = '@prisma/schema-engine-wasm';
  const bindings = await import(`${entry}/schema_engine_bg`);
  const wasm = readFileSync(new URL('schema_engine_bg.wasm', import.meta.resolve(entry)));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  /** @type {() => void} */ (instance.exports.__wbindgen_start)();
  return bindings.SchemaEngine;
}

/**
 * The bindings are global, so a second instance would break the first.
 * @type {ReturnType<typeof loadEngine> | undefined}
 */
let loaded;

/** @param {string} content */
const filesOf = (content) => [{ path: 'schema.prisma', content }];

/**
 * @param {import('@prisma/schema-engine-wasm').DiffTarget} from
 * @param {string} content
 * @param {string} url a SQLite database, which the engine needs even when it reads none
 */
async function diff(from, content, url) {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url }));
  loaded ??= loadEngine();
  const engine = await (await loaded).new({ datamodels: [['schema.prisma', content]] }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from,
    to: { tag: 'schemaDatamodel', files: filesOf(content) },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? '' : (stdout ?? '');
}

/**
 * The SQL that leads from one schema, or from none, to another.
 * @param {string} before
 * @param {string} after
 */
export function schemaChange(before, after) {
  return diff(before ? { tag: 'schemaDatamodel', files: filesOf(before) } : { tag: 'empty' }, after, ':memory:');
}

/**
 * The SQL that SQLite's migrations lack to match a schema; empty when they agree.
 * @param {string} content the text of a Prisma schema
 */
export async function schemaDrift(content) {
  const folder = mkdtempSync(join(tmpdir(), 'octavo-drift-'));
  const url = `file:${join(folder, 'drift.db')}`;
  try {
    const client = createClient({ url });
    for (const { sql } of readMigrations()) await client.executeMultiple(sql);
    client.close();
    return await diff({ tag: 'schemaDatasource', files: filesOf(content), configDir: '.' }, content, url);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
