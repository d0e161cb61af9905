import { runtimeFiles } from './scripts/runtime-files.mjs';

/** @type {import('next').NextConfig} */
const config = {
  output: 'standalone',
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingIncludes: { '/api/**': runtimeFiles() },
  // Pictures are served as they are.
  outputFileTracingExcludes: { '*': ['node_modules/{sharp,@img}/**'] },
  // libsql is a native module.
  serverExternalPackages: ['libsql', '@libsql/client'],
  images: { unoptimized: true },
  poweredByHeader: false,
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm run typecheck` checks types; a user's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // In a frame of another site, a click could be steered onto any button.
  headers: async () => [{ source: '/:path*', headers: [{ key: 'x-frame-options', value: 'SAMEORIGIN' }] }],
  rewrites: async () => [
    { source: '/batch', destination: '/api/batch' },
    { source: '/tasks/:id', destination: '/api/tasks/:id' },
    { source: '/traces/:id', destination: '/api/traces/:id' },
  ],
};

export default config;
