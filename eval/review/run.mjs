// Measures review by code on clean files and planted faults: `npm run eval:review -- [PATTERN]`.
import { load } from '../load.mjs';

const { measure, describeResults, meetsTargets } = await load('eval/review/measure.ts');
const results = await measure('eval/review/cases', process.argv[2]);
console.log(describeResults(results));
process.exitCode = meetsTargets(results) ? 0 : 1;
