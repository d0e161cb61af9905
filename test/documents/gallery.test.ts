import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { templateNames, themeNames } from '@/lib/core/look';
import { lettersOf } from '@/lib/core/text';
import { checkPackage } from '@/lib/documents/package/check-package';
import { reopen } from '@/lib/documents/read/reopen';
import { plainText } from '@/lib/documents/tree';
import { flattenList } from '@/lib/documents/write/flatten-list';
import { losesContent, writeDocument } from '@/lib/documents/write/write-document';
import { textsMissing } from '@/lib/quality/checks/rendering';
import { passagesOf, textOf } from '@/lib/quality/passages';
import { needsProgram } from '../support/outside';
import { gallery } from './gallery';

const folder = mkdtempSync(join(tmpdir(), 'octavo-gallery-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const files = gallery.flatMap(({ name, formats, ...sample }) =>
  formats.map((format) => ({ ...sample, format, filename: `${name}-${format}.${format}` })),
);
const office = files.filter(({ format }) => format !== 'pdf');
const pdfs = files.filter(({ format }) => format === 'pdf');
const written = new Map();
const pathOf = ({ filename }) => join(folder, filename);
const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });

beforeAll(async () => {
  for (const file of files) {
    written.set(file, await writeDocument(file.document, file.format, file.look));
    writeFileSync(pathOf(file), written.get(file).bytes);
  }
});

/** What the pages must show. A slide may set the two halves of "label: text" apart, and shows no notes. */
function shownIn({ title, subtitle, issuer, reference, blocks }) {
  const ofBlock = (block) =>
    ({
      heading: () => block.text,
      paragraph: () => plainText(block.content),
      list: () => flattenList(block).flatMap(({ content }) => plainText(content).split(/[:：]/)),
      table: () => [block.caption, block.columns.map((column) => column.title), block.rows, block.total],
      chart: () => [block.title],
      timeline: () => [block.title, block.bars.map(({ label }) => label)],
      figures: () => block.items.map(({ label, value }) => [label, value]),
      image: () => block.caption,
      notes: () => [],
    })[block.type]();
  return [title, subtitle, issuer, reference, blocks.map(ofBlock)].flat(4).filter(Boolean);
}

/** Text that a page break parts is whole again once the margins are cropped away. */
function missingFrom(pdf, { document }) {
  const whole = lettersOf(run('pdftotext', '-raw', pdf, '-'));
  const crop = ['-x', '0', '-y', '62', '-W', '600', '-H', '712'];
  const body = lettersOf(run('pdftotext', '-raw', ...crop, pdf, '-'));
  const sentences = shownIn(document).flatMap((text) => text.split(/[，。；：,.;:\n]/));
  return sentences.filter((text) => ![whole, body].some((shown) => shown.includes(lettersOf(text))));
}

describe('the samples', () => {
  it('cover each theme in each format, and each kind of chart', () => {
    for (const format of ['docx', 'pdf', 'pptx', 'xlsx']) {
      const samples = files.filter((file) => file.format === format);
      const kinds = samples.flatMap(({ document }) => document.blocks.flatMap((block) => block.kind ?? []));
      expect(new Set(samples.map(({ look }) => look.theme ?? 'business'))).toEqual(new Set(themeNames));
      expect(new Set(kinds)).toEqual(new Set(['bar', 'column', 'line', 'pie']));
    }
    expect(templateNames.filter((name) => !files.some(({ filename }) => filename.startsWith(name)))).toEqual([]);
  });

  it.each(files)('$filename reopens with all its text, and loses nothing', async (file) => {
    const { bytes, notices } = written.get(file);
    expect(notices.filter(losesContent)).toEqual([]);
    const reading = await reopen({ filename: file.filename, bytes });
    expect(textsMissing(file.document, textOf(passagesOf(reading)))).toEqual([]);
  });

  it.each(office)('$filename has no duplicate id and no missing part', (file) => {
    expect(checkPackage(written.get(file).bytes)).toEqual([]);
  });
});

describe.skipIf(!needsProgram('ooxml-validator'))('the Open XML SDK', () => {
  it.each(office)('finds no fault in $filename', (file) => {
    expect(JSON.parse(run('ooxml-validator', pathOf(file)))).toMatchObject({ ok: true, errors: [] });
  });
});

describe.skipIf(!needsProgram('qpdf') || !needsProgram('pdftotext'))('qpdf and pdftotext', () => {
  it.each(pdfs)('find no fault in $filename, and all its text', (file) => {
    expect(run('qpdf', '--check', pathOf(file))).toContain('No syntax or stream encoding errors');
    expect(missingFrom(pathOf(file), file)).toEqual([]);
  });
});

describe.skipIf(!needsProgram('soffice') || !needsProgram('pdftotext'))('LibreOffice', () => {
  beforeAll(() => {
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    run('soffice', profile, '--headless', '--convert-to', 'pdf', '--outdir', folder, ...office.map(pathOf));
  }, 300_000);

  it.each(office)('shows all the text of $filename', (file) => {
    expect(missingFrom(pathOf(file).replace(/\w+$/, 'pdf'), file)).toEqual([]);
  });
});
