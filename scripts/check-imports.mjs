// Holds each folder to what it may import (see docs/architecture.md). Biome checks for cycles.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const belowServer = ['tools', 'quality', 'documents', 'tables', 'models', 'store'];
const inBrowser = ['core', 'client', 'pages'];

/**
 * What each part may import besides itself, `core` and, outside the browser, `system`.
 * @type {Record<string, string[]>}
 */
const allowed = {
  core: [],
  system: [],
  tables: [],
  models: [],
  store: [],
  client: [],
  documents: ['tables'],
  quality: ['documents', 'tables', 'models'],
  tools: ['documents', 'tables', 'models'],
  harness: belowServer,
  server: ['harness', ...belowServer],
  cli: ['server'],
  api: ['server'],
  pages: ['client'],
};

/** Packages that only some parts may import. */
const confined = [
  { packages: /^(?:@prisma\/|@libsql\/|libsql$|pg$|bullmq$)/, to: ['store'] },
  { packages: /^next\/server$/, to: ['server'] },
  { packages: /^(?:next(?!\/server)|react|react-dom)(?:\/|$)/, to: ['api', 'pages', 'client'] },
  { packages: /^node:/, to: Object.keys(allowed).filter((part) => !inBrowser.includes(part)) },
];

/** @param {string} path from the project's root */
function partOf(path) {
  const [top, folder = ''] = path.split('/');
  if (top === 'app') return folder === 'api' ? 'api' : 'pages';
  return top === 'lib' ? folder : path;
}

/**
 * @param {string} file
 * @param {string} specifier
 */
function mayImport(file, specifier) {
  const from = partOf(file);
  if (!/^(?:\.|@\/)/.test(specifier)) {
    return confined.every(({ packages, to }) => !packages.test(specifier) || to.includes(from));
  }
  const path = specifier.startsWith('@/') ? specifier.slice(2) : posix.join(posix.dirname(file), specifier);
  if (path.startsWith('lib/store/generated/')) return from === 'store';
  if (partOf(path) === 'system') return !inBrowser.includes(from);
  return [from, 'core', 'package.json', ...(allowed[from] ?? [])].includes(partOf(path));
}

const files = ['app', 'lib']
  .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => `${top}/${String(name).replaceAll('\\', '/')}`))
  .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('lib/store/generated/'));

const faults = files.flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:^(?:import|export|\})[^'"`\n]*\bfrom |^import |\bimport\()'([^']+)'/gm)]
    .filter(([, specifier = '']) => !mayImport(file, specifier))
    .map(([, specifier]) => `${file}: ${partOf(file)} may not import ${specifier}`),
);

console.log(faults.join('\n') || `The imports of ${files.length} files follow the rules.`);
process.exitCode = faults.length > 0 ? 1 : 0;
