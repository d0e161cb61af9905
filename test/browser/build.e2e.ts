import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

const built = join(import.meta.dirname, '../../dist/web');

test('the build holds none of the project’s other files', () => {
  const visible = readdirSync(built).filter((name) => !name.startsWith('.'));
  expect(visible.sort()).toEqual(['node_modules', 'package.json', 'public', 'server.js']);
});

test('the build holds no second SQLite binary, which would corrupt the worker thread’s database', () => {
  const paths = readdirSync(built, { recursive: true, encoding: 'utf8' }).filter((path) => path.includes('libsql'));
  expect(paths).not.toEqual([]);
  expect(paths.filter((path) => path.endsWith('.node'))).toEqual([]);
});
