import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { bundleOptions } from '../scripts/bundle-options.mjs';
import { checkPdfs, pageTexts } from './check-pdfs.mjs';
import { judge, medianOf, printRow } from './report.mjs';
import { timeProcess } from './time-process.mjs';

const limits = { speedUp: 5, growth: 12 };
const root = join(import.meta.dirname, '..');
// Inside the project, where the bundles find pdfkit and the fonts.
const bundles = join(root, 'dist', 'bench');

/** The programs that this part needs and that are not on the PATH. */
export function missingPrograms() {
  const versions = { soffice: '--version', pdftotext: '-v' };
  return Object.entries(versions).flatMap(([name, flag]) => (spawnSync(name, [flag]).error ? [name] : []));
}

/**
 * @param {string} folder
 * @param {string} contracts A folder of filled Word files.
 */
export async function comparePdf(folder, contracts) {
  const entryPoints = ['bench/convert-contracts.mjs', 'bench/write-long-report.mjs'];
  await build({ ...bundleOptions, absWorkingDir: root, entryPoints, outdir: bundles, splitting: true });
  console.log("Each time is a whole process that turns all the Word files into PDFs. LibreOffice's profile is warm.");
  console.log("Octavo's time is the median of three runs, and LibreOffice's the better of two.\n");
  compareWithOffice(folder, contracts);
  console.log();
  compareLengths(folder);
}

/**
 * @param {string} folder
 * @param {string} contracts
 */
function compareWithOffice(folder, contracts) {
  const files = readdirSync(contracts).map((name) => join(contracts, name));
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  const convert = (/** @type {string[]} */ paths) => {
    const out = mkdtempSync(join(folder, 'office-'));
    const start = performance.now();
    execFileSync('soffice', [profile, '--headless', '--convert-to', 'pdf', '--outdir', out, ...paths], {
      stdio: 'pipe',
    });
    return { out, seconds: (performance.now() - start) / 1000 };
  };
  const timeOffice = () => {
    const { out, seconds } = convert(files);
    checkPdfs(contracts, out);
    return seconds;
  };
  const timeOctavo = () => {
    const out = mkdtempSync(join(folder, 'octavo-'));
    const timing = timeProcess([join(bundles, 'convert-contracts.js'), contracts, out], folder, {});
    checkPdfs(contracts, out);
    return timing;
  };
  convert(files.slice(0, 1));
  // In turns, so that a machine whose speed drifts favours neither side.
  const [first, once, second, again, third] = [timeOctavo(), timeOffice(), timeOctavo(), timeOffice(), timeOctavo()];
  const [office, { seconds, cpuSeconds, peakMb }] = [Math.min(once, again), medianOf([first, second, third])];
  const rate = (/** @type {number} */ time) => Math.round(files.length / time);
  printRow('', 'files', 'seconds', 'CPU s', 'files/s', 'peak MB');
  printRow('LibreOffice', files.length, office.toFixed(2), '', rate(office));
  printRow('Octavo', files.length, seconds.toFixed(2), cpuSeconds.toFixed(2), rate(seconds), Math.round(peakMb));
  console.log();
  const ratio = office / seconds;
  judge(ratio >= limits.speedUp, `Octavo is ${ratio.toFixed(2)}× as fast as LibreOffice (at least ${limits.speedUp}×)`);
}

/** @param {string} folder */
function compareLengths(folder) {
  printRow('', 'pages', 'seconds', 'CPU s', 'pages/s', 'peak MB');
  const time = (/** @type {number} */ pages) => {
    const file = join(folder, `report-${pages}.pdf`);
    const args = [join(bundles, 'write-long-report.js'), String(pages), file];
    const timing = medianOf([1, 2, 3].map(() => timeProcess(args, folder, {})));
    const texts = pageTexts(file);
    if (texts.length !== pages || !texts.every((text, at) => text.includes(`第${at + 1}号门店的销售额`))) {
      throw new Error(`${file} does not have its ${pages} pages.`);
    }
    const { seconds, cpuSeconds, peakMb } = timing;
    printRow(
      'One report',
      pages,
      seconds.toFixed(2),
      cpuSeconds.toFixed(2),
      Math.round(pages / seconds),
      Math.round(peakMb),
    );
    return timing;
  };
  const [start, short, long] = [time(1), time(50), time(500)];
  console.log();
  // Starting up and opening the fonts would otherwise hide faster growth.
  for (const [figure, name] of /** @type {const} */ ([
    ['cpuSeconds', 'CPU time'],
    ['peakMb', 'memory'],
  ])) {
    const growth = (long[figure] - start[figure]) / (short[figure] - start[figure]);
    const finding = `Beyond the first page, ten times the pages take ${growth.toFixed(2)}× the ${name}`;
    judge(growth > 0 && growth <= limits.growth, `${finding} (at most ${limits.growth}×)`);
  }
}
