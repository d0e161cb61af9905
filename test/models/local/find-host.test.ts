import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { findHost } from '@/lib/models/local/find-host';
import { tempFolder } from '../fixtures';

it.each(['lib/models/local/find-host.ts', 'dist/cli/chunk.js', 'dist/web/.next/server/chunks/a.js', '.next/dev/a.js'])(
  'finds the built host from %s, or says how to build it',
  (place) => {
    const root = join(tempFolder(), '我的 octavo');
    const from = pathToFileURL(join(root, place)).href;
    expect(() => findHost(from)).toThrow('npm run build');
    const host = join(root, 'dist', 'cli', 'local-model-host.js');
    mkdirSync(dirname(host), { recursive: true });
    writeFileSync(host, '');
    expect(findHost(from)).toBe(host);
  },
);
