/** @type {import('esbuild').BuildOptions} */
export const bundleOptions = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  alias: { '@': '.' },
  // pdfkit reads its own data files at run time, and libsql is a native module. The rest are never loaded here.
  external: ['pdfkit', 'libsql', 'next/server', 'pg-native', 'ioredis'],
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
  logLevel: 'warning',
};
