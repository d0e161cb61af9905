// Brings a checkout up to date, doing only what is stale. `cli` is enough for the tests; `web` adds the dashboard.
// It runs before anything is installed, so it imports nothing from a package.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { readMigrations } from './read-migrations.mjs';

// Under `npm install -g`, these would send our own install to the global folder.
for (const name of Object.keys(process.env))
  if (/^npm_config_(?:global|prefix|location|dry_run)$/i.test(name)) delete process.env[name];

/**
 * @param {string} command
 * @param {string[]} args
 */
function run(command, args) {
  const { status, error } = spawnSync(command, args, {
    stdio: ['ignore', 2, 2],
    shell: command === 'npm' && process.platform === 'win32',
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
  });
  if (status === 0) return;
  console.error(`Set-up stopped: "${[basename(command), ...args].join(' ')}" failed. ${error?.message ?? ''}`);
  process.exit(1);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Does the work unless `folder` was made from these same sources.
 * @param {string} label
 * @param {string} folder
 * @param {string[]} sources
 * @param {() => void} work
 */
function refresh(label, folder, sources, work) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  const stamp = join(folder, '.octavo-stamp');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(`${label}…`);
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, digest);
}

/** npm notes what it installed, so an `npm install` or `npm ci` that the user ran counts too. */
function packagesAreCurrent() {
  /** @type {(path: string) => Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>} */
  const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  );
}

function generateStore() {
  rmSync('lib/store/generated', { recursive: true, force: true });
  for (const [database, schema, folder] of /** @type {const} */ ([
    ['sqlite', 'prisma/schema.prisma', 'lib/store/generated'],
    ['postgres', 'prisma/postgres/schema.prisma', 'lib/store/generated/postgres'],
  ])) {
    run(process.execPath, ['node_modules/prisma/build/index.js', 'generate', '--no-hints', '--schema', schema]);
    // Embedded, so that no bundle needs a path to the SQL.
    const source = `export const migrations = ${JSON.stringify(readMigrations(database), null, 2)};\n`;
    writeFileSync(`${folder}/migrations.ts`, source);
  }
}

function buildDashboard() {
  run(process.execPath, ['node_modules/next/dist/bin/next', 'build']);
  rmSync('dist/web', { recursive: true, force: true });
  // Next copies .env, with its keys. The rest is what only Vercel needs there, or what npm installs for each system.
  const unwanted =
    /^(?:dist|node_modules\/(?:sharp|@img|libsql|@libsql\/(?:linux|darwin|win32).*|pdfkit|fontkit|@expo-google-fonts))$/;
  const filter = (/** @type {string} */ path) =>
    !basename(path).startsWith('.env') && !unwanted.test(relative('.next/standalone', path).replaceAll('\\', '/'));
  cpSync('.next/standalone', 'dist/web', { recursive: true, dereference: true, filter });
  writeFileSync('dist/web/package.json', '{ "type": "module" }\n');
  cpSync('.next/static', 'dist/web/.next/static', { recursive: true });
  cpSync('public', 'dist/web/public', { recursive: true });
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Octavo needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}
if (!packagesAreCurrent()) {
  console.error('Installing packages…');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
}
const code = ['lib', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json'];
refresh('Generating the database client', 'lib/store/generated', ['prisma', 'package-lock.json'], generateStore);
refresh('Building the command line', 'dist/cli', code, () => run(process.execPath, ['scripts/build-cli.mjs']));
const viewers = ['app/_components/preview/frame', 'scripts/build-previews.mjs', 'package-lock.json'];
refresh('Building the previews', 'public/preview', viewers, () =>
  run(process.execPath, ['scripts/build-previews.mjs']),
);
if (process.argv[2] === 'web') {
  const pages = ['app', 'public', 'instrumentation.ts', 'next.config.mjs', 'postcss.config.mjs'];
  refresh('Building the dashboard', 'dist/web', [...code, ...pages], buildDashboard);
}
