import { mkdirSync, rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { bundleOptions } from '../scripts/bundle-options.mjs';

/**
 * Imports a TypeScript file, bundled below the project's folder so that it finds the packages and the built scripts.
 * @param {string} entry
 */
export async function load(entry) {
  mkdirSync('node_modules/.cache', { recursive: true });
  const bundle = resolve(`node_modules/.cache/octavo-${process.pid}-${basename(entry)}.mjs`);
  process.on('exit', () => rmSync(bundle, { force: true }));
  await build({ ...bundleOptions, entryPoints: [entry], outfile: bundle });
  return import(pathToFileURL(bundle).href);
}
