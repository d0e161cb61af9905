import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { octavo } from '../support/octavo';
import { needsProgram } from '../support/outside';
import { testSettings } from '../support/test-app';

const sheet = resolve('public/samples/销售明细.xlsx');

function convert(folder, file, filter) {
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', filter, '--outdir', folder, file], {
    stdio: 'ignore',
  });
  return join(folder, basename(file).replace(/\w+$/, filter.split(':')[0]));
}

/** Each label with its total, worked out from LibreOffice's reading of the sheet. */
function expectedTotals(folder) {
  // Commas, double quotes, UTF-8, and values as stored rather than as shown.
  const csv = convert(folder, sheet, 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false');
  const [header, ...rows] = readFileSync(csv, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  expect(rows).toHaveLength(1000);
  const totals = new Map();
  for (const row of rows) {
    const cell = (name) => row[header.indexOf(name)];
    for (const label of ['合计', cell('区域'), cell('产品'), cell('渠道')]) {
      totals.set(label, (totals.get(label) ?? 0) + Number(cell('销售额').replace(/[^\d.]/g, '')));
    }
  }
  return totals;
}

it.skipIf(!needsProgram('soffice') || !needsProgram('pdftotext'))(
  'reports the same totals on 1,000 Chinese rows as LibreOffice reads, in pdf, docx and pptx',
  async () => {
    const settings = await testSettings();
    const totals = expectedTotals(settings.folder);
    expect(totals.size).toBeGreaterThan(10);
    for (const format of ['pdf', 'docx', 'pptx']) {
      const { status, stdout } = await octavo(settings, 'report', sheet, '--format', format, '--json');
      expect(status).toBe(0);
      const { path } = JSON.parse(stdout).artifacts[0];
      const pdf = format === 'pdf' ? path : convert(settings.folder, path, 'pdf');
      const text = execFileSync('pdftotext', ['-layout', pdf, '-'], { encoding: 'utf8' });
      for (const [label, total] of totals) {
        expect(text, format).toMatch(new RegExp(`${label} +${total.toLocaleString('en-US')} `));
      }
    }
  },
);
