// Bundles the command line, and the scripts of the threads and processes that Octavo starts.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { bundleOptions } from './bundle-options.mjs';

rmSync('dist/cli', { recursive: true, force: true });
await build({
  ...bundleOptions,
  entryPoints: {
    main: 'lib/cli/main.ts',
    'local-model-host': 'lib/models/local/host.ts',
    'worker-process': 'lib/server/worker-process.ts',
    'run-slice': 'lib/server/run-slice.ts',
    'fill-thread': 'lib/tools/batch/fill-thread.ts',
  },
  outdir: 'dist/cli',
  splitting: true,
});
