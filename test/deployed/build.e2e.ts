import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

const built = join(import.meta.dirname, '../../dist/web');

test('the build holds none of the project’s other files', () => {
  const visible = readdirSync(built).filter((name) => !name.startsWith('.'));
  expect(visible.sort()).toEqual(['node_modules', 'package.json', 'public', 'server.js']);
});
