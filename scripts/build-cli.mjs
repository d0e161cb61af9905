// Bundles the command line, and the script that runs the embedded model in a process of its own.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { bundleOptions } from './bundle-options.mjs';

rmSync('dist/cli', { recursive: true, force: true });
await build({
  ...bundleOptions,
  entryPoints: { main: 'lib/cli/main.ts', 'local-model-host': 'lib/models/local/host.ts' },
  outdir: 'dist/cli',
  splitting: true,
});
