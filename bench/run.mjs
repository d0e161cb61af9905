// npm run bench -- [--rows N] [--scale | --pdf | --mcp | --write] [--keep DIR]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkOutput } from './check-output.mjs';
import { compareMcp } from './compare-mcp.mjs';
import { comparePdf, missingPrograms } from './compare-pdf.mjs';
import { contractTemplate } from './contract-template.mjs';
import { employeeSheet } from './employee-sheet.mjs';
import { readRecords } from './read-records.mjs';
import { judge, medianOf, printRow } from './report.mjs';
import { timeProcess } from './time-process.mjs';
import { timeWriting } from './time-writing.mjs';

const limits = { speedUp: 10, growth: 12, peakMb: 600 };
const pdfContracts = 100;
const peers = ['docxtemplater', 'easy-template-x'];
const [template, sheet] = ['contract.docx', 'rows.xlsx'];

/** @typedef {{ folder: string, records: Record<string, string>[] }} Job */
/** @typedef {ReturnType<typeof timeProcess>} Timing */

/**
 * @param {string} folder
 * @param {number} rows
 * @returns {Promise<Job>}
 */
async function writeJob(folder, rows) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, template), await contractTemplate({ plainTags: true }));
  writeFileSync(join(folder, sheet), employeeSheet(rows, { blankTrials: false }));
  return { folder, records: readRecords(join(folder, sheet)) };
}

/**
 * @param {Job} job
 * @param {string[]} args The output folder is added as the last.
 */
function timeFill({ folder, records }, args) {
  const run = mkdtempSync(join(folder, 'run-'));
  const out = join(run, 'out');
  mkdirSync(out);
  const timing = timeProcess([...args, out], folder, { OCTAVO_DATA_DIR: join(run, 'data'), PROVIDER: 'none' });
  checkOutput(out, join(folder, template), records);
  rmSync(run, { recursive: true });
  return timing;
}

/**
 * @param {string} name
 * @param {Job} job
 * @param {Timing} timing
 */
function printTiming(name, { records: { length } }, { seconds, cpuSeconds, peakMb }) {
  printRow(name, length, seconds.toFixed(2), cpuSeconds.toFixed(2), Math.round(length / seconds), Math.round(peakMb));
}

/** @param {Job} job */
function timeOctavo(job) {
  const bin = join(import.meta.dirname, '..', 'bin', 'octavo.mjs');
  return timeFill(job, [bin, 'fill', template, sheet, '--name', '{合同编号}.docx', '--out']);
}

/**
 * @param {Job} job
 * @param {Timing[]} runs
 */
function printMedian(job, runs) {
  const timing = medianOf(runs);
  printTiming('Octavo', job, timing);
  return timing;
}

/** @param {Job} job */
function compareWithPeers(job) {
  // Before, between and after the peers, so that a machine whose speed drifts favours neither side.
  const runs = [timeOctavo(job)];
  const times = peers.map((peer) => {
    const timing = timeFill(job, [join(import.meta.dirname, 'fill-with-peer.mjs'), peer, template, sheet]);
    printTiming(peer, job, timing);
    runs.push(timeOctavo(job));
    return timing.seconds;
  });
  const octavo = printMedian(job, runs);
  const best = Math.min(...times);
  const ratio = best / octavo.seconds;
  console.log();
  judge(
    ratio >= limits.speedUp,
    `Octavo is ${ratio.toFixed(2)}× as fast as ${peers[times.indexOf(best)]}, the faster peer (at least ${limits.speedUp}×)`,
  );
}

/**
 * @param {string} folder
 * @param {number} rows
 */
async function compareSizes(folder, rows) {
  const thrice = (/** @type {Job} */ job) => printMedian(job, [job, job, job].map(timeOctavo));
  const small = thrice(await writeJob(folder, rows));
  const large = thrice(await writeJob(folder, rows * 10));
  const growth = large.seconds / small.seconds;
  console.log();
  judge(growth <= limits.growth, `Ten times the rows take ${growth.toFixed(2)}× as long (at most ${limits.growth}×)`);
  judge(large.peakMb < limits.peakMb, `Peak memory is ${Math.round(large.peakMb)} MB (under ${limits.peakMb} MB)`);
}

/**
 * @param {string} folder
 * @param {number} rows
 * @param {boolean | undefined} scale
 */
async function benchFilling(folder, rows, scale) {
  console.log();
  console.log('Each time is a whole process that reads the sheet and writes one contract a row.');
  console.log("Octavo's time is the median of three runs, and its memory their highest.");
  if (!scale) console.log('Each peer runs once, on one JavaScript thread; Octavo may use several.');
  console.log();
  printRow('', 'files', 'seconds', 'CPU s', 'files/s', 'peak MB');
  if (scale) await compareSizes(folder, rows);
  else compareWithPeers(await writeJob(folder, rows));
}

/**
 * @param {string} folder
 * @param {boolean | undefined} isAskedFor
 */
async function benchPdf(folder, isAskedFor) {
  console.log();
  const missing = missingPrograms();
  if (missing.length > 0) {
    const reason = `The PDF part needs ${missing.join(' and ')} on the PATH.`;
    if (isAskedFor) throw new Error(reason);
    console.log(`SKIP  ${reason}`);
    return;
  }
  const { records } = await writeJob(folder, pdfContracts);
  const contracts = join(folder, 'contracts');
  mkdirSync(contracts);
  timeProcess(
    [join(import.meta.dirname, 'fill-with-peer.mjs'), 'docxtemplater', template, sheet, contracts],
    folder,
    {},
  );
  checkOutput(contracts, join(folder, template), records);
  await comparePdf(folder, contracts);
}

async function main() {
  const { values } = parseArgs({
    options: {
      rows: { type: 'string', default: '10000' },
      scale: { type: 'boolean' },
      pdf: { type: 'boolean' },
      mcp: { type: 'boolean' },
      write: { type: 'boolean' },
      keep: { type: 'string' },
    },
  });
  if (!/^[1-9]\d*$/.test(values.rows)) throw new Error(`--rows takes a whole number above 0, not "${values.rows}".`);
  const rows = Number(values.rows);
  if (values.keep) {
    await writeJob(values.keep, rows);
    console.log(`Wrote ${template} and ${sheet}, with ${rows} rows, to ${values.keep}.`);
    return;
  }

  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown CPU'}`);
  const folder = mkdtempSync(join(tmpdir(), 'octavo-bench-'));
  try {
    const isAll = !values.scale && !values.pdf && !values.mcp && !values.write;
    if (isAll || values.write) await timeWriting(join(folder, 'write'));
    if (isAll || values.mcp) await compareMcp(join(folder, 'mcp'));
    if (isAll || values.scale) await benchFilling(folder, rows, values.scale);
    if (isAll || values.pdf) await benchPdf(join(folder, 'pdf'), values.pdf);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
