// Bundles the command line, and the script that runs the embedded model in a process of its own.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist/cli', { recursive: true, force: true });
await build({
  entryPoints: { main: 'lib/cli/main.ts', 'local-model-host': 'lib/models/local/host.ts' },
  outdir: 'dist/cli',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // pdfkit reads its own data files at run time, and libsql is a native module.
  external: ['pdfkit', 'libsql'],
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
