// Measures review by code on clean files and planted faults: `npm run eval:review -- [PATTERN]`.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { bundleOptions } from '../../scripts/bundle-options.mjs';

const bundle = resolve(`dist/eval-review-${process.pid}.mjs`);
process.on('exit', () => rmSync(bundle, { force: true }));
await build({ ...bundleOptions, entryPoints: ['eval/review/measure.ts'], outfile: bundle });
const { measure, describeResults, meetsTargets } = await import(pathToFileURL(bundle).href);
const results = await measure('eval/review/cases', process.argv[2]);
console.log(describeResults(results));
process.exitCode = meetsTargets(results) ? 0 : 1;
