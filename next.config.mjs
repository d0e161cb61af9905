/** @type {import('next').NextConfig} */
const config = {
  output: 'standalone',
  outputFileTracingRoot: import.meta.dirname,
  // pdfkit reads its own data files at run time, and libsql is a native module.
  serverExternalPackages: ['pdfkit', 'libsql', '@libsql/client'],
  // The server must load the same SQLite binary as its worker thread: the one in the project's node_modules.
  // Two copies in one process cannot see each other's locks, and one deletes the log that the other is writing.
  outputFileTracingExcludes: { '*': ['node_modules/@libsql/{linux,darwin,win32}-*/**'] },
  images: { unoptimized: true },
  poweredByHeader: false,
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm run typecheck` checks types; a user's first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  rewrites: async () => [
    { source: '/batch', destination: '/api/batch' },
    { source: '/tasks/:id', destination: '/api/tasks/:id' },
    { source: '/traces/:id', destination: '/api/traces/:id' },
  ],
};

export default config;
