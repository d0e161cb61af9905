import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { load } from '../eval/load.mjs';
import { judge } from './report.mjs';

const callMs = 3000;
const limit = 1.15;
/** Each of these calls needs the one before it. The sections need only the outline. */
const criticalPath = ['understand', 'outline', 'write', 'judge'];
const sections = {
  Purpose: 'This policy says how staff may work away from the office, and what the company expects of them.',
  Eligibility: 'Anyone whose duties can be done elsewhere may apply to their manager, who answers in writing.',
  Attendance: 'Remote staff stay reachable during working hours, and tell their team when they step away.',
  Equipment: 'The company lends each remote employee a laptop, which stays its property and is returned on leaving.',
  Confidentiality: 'Company files are opened only over the secure network, and never where others can see the screen.',
  Review: 'A manager may end the arrangement when the work suffers, after talking it over with the employee.',
};

/**
 * Times the whole command that writes a six-section document, with the tests' scripted model at a fixed time a call.
 * @param {string} folder
 */
export async function timeWriting(folder) {
  const { startModelServer } = await load('test/support/model-server.ts');
  const { scriptedWriter, sectionOf } = await load('test/support/scripted-writer.ts');
  const outline = {
    title: 'Remote Work Policy',
    numbered: false,
    sections: Object.keys(sections).map((heading) => ({ heading, points: '' })),
  };
  const writer = scriptedWriter({
    outline: () => ({ json: outline }),
    write: (/** @type {unknown} */ request) => new Map(Object.entries(sections)).get(sectionOf(request)),
  });
  const model = await startModelServer((/** @type {unknown} */ request) => sleep(callMs).then(() => writer(request)));
  const bin = join(import.meta.dirname, '..', 'bin', 'octavo.mjs');
  mkdirSync(folder, { recursive: true });
  const times = [];
  try {
    for (const run of ['a', 'b', 'c']) {
      const env = { OCTAVO_DATA_DIR: run, PROVIDER: 'openai', OPENAI_BASE_URL: model.url };
      const start = performance.now();
      // It exits with 0 only if the document passed.
      await promisify(execFile)(process.execPath, [bin, 'run', 'Write a remote work policy'], { cwd: folder, env });
      times.push((performance.now() - start) / 1000);
    }
  } finally {
    await model.close();
  }
  const [, seconds = 0] = times.sort((a, b) => a - b);
  const path = (criticalPath.length * callMs) / 1000;
  console.log(
    `\nA six-section document takes ${model.requests.length / times.length} calls of ${callMs / 1000} s each.`,
  );
  console.log(
    `Its critical path is ${criticalPath.join(', ')}: ${path} s. The median of three commands took ${seconds.toFixed(2)} s.\n`,
  );
  judge(seconds <= limit * path, `Writing takes ${(seconds / path).toFixed(2)}× its critical path (at most ${limit}×)`);
}
