// Octavo against a bare tool loop, on the provider that is set: `npm run eval -- --help`.
import { load } from '../load.mjs';

await (await load('eval/harness/main.ts')).main(process.argv.slice(2));
