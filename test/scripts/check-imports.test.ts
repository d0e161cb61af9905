import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { tempFolder } from '../support/temp-folder';

it.each([
  ['lib/harness/a.ts', "import { x } from '@/lib/store/tasks';", 0],
  ['lib/tables/a.ts', "import type {\n  X,\n} from '../store/tasks';", 1],
  ['lib/cli/a.ts', "const x = await import('@/lib/harness/run');", 1],
  ['lib/harness/a.ts', "import { x } from 'next/server';", 1],
  ['lib/server/a.ts', "import { x } from '@/lib/store/generated/client';", 1],
  ['lib/core/a.ts', "import { x } from 'node:fs';", 1],
  ['app/page.tsx', "import { x } from '@/lib/server/app';", 1],
])('judges %s importing %j', (file, source, status) => {
  const cwd = tempFolder();
  for (const folder of ['app', 'lib', dirname(file)]) mkdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, file), source);
  const result = spawnSync(process.execPath, [resolve('scripts/check-imports.mjs')], { cwd, encoding: 'utf8' });
  expect(result.status).toBe(status);
  expect(result.stdout).toContain(status === 0 ? 'follow the rules' : `${file}: `);
});
