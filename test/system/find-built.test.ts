import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { findBuilt } from '@/lib/system/find-built';
import { tempFolder } from '../support/temp-folder';

it.each(['lib/system/find-built.ts', 'dist/cli/chunk.js', 'dist/web/.next/server/chunks/a.js', '.next/dev/a.js'])(
  'finds a built script from %s, or says how to build it',
  (place) => {
    const root = join(tempFolder(), '我的 octavo');
    const from = pathToFileURL(join(root, place)).href;
    expect(() => findBuilt('local-model-host', from)).toThrow('npm run build');
    const host = join(root, 'dist', 'cli', 'local-model-host.js');
    mkdirSync(dirname(host), { recursive: true });
    writeFileSync(host, '');
    expect(findBuilt('local-model-host', from)).toBe(host);
  },
);
