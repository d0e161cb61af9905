import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type CellObject, read } from '@e965/xlsx';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { business } from '@/lib/documents/themes/business';
import type { Document } from '@/lib/documents/tree';
import { writeDocument } from '@/lib/documents/write/write-document';
import type { Row } from '@/lib/documents/write/xlsx/workbook';
import { writeWorkbook } from '@/lib/documents/write/xlsx/write-workbook';
import { needsProgram } from '../../support/outside';
import { logo } from '../../support/pictures';
import { cases, data } from '../../tables/formula/cases';
import { patched } from '../../tables/read/sheets';
import { anyDocument } from '../any-document';
import { gallery } from '../gallery';
import { awkwardCharts } from '../samples';
import { partOf, reread } from './xlsx-cells';

const folder = mkdtempSync(join(tmpdir(), 'octavo-workbooks-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const run = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });
function save(name: string, bytes: Uint8Array): string {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

async function workbooks() {
  const documents = [
    awkwardCharts,
    ...gallery.map(({ document }) => document),
    ...fc.sample(anyDocument, { seed: 3, numRuns: 4 }),
  ];
  const everything: Document = {
    ...awkwardCharts,
    header: '2026 R&D',
    blocks: [...new Set(documents)].flatMap(({ blocks }) => blocks),
  };
  const rows = [...data, ...cases.map(([formula]) => [...Array(7).fill(null), { formula }])].map(
    (values): Row => ({ role: 'plain', cells: values.map((value) => ({ value })) }),
  );
  return {
    everything: (await writeDocument(everything, 'xlsx', { logo: logo() })).bytes,
    formulas: writeWorkbook({ language: 'en', sheets: [{ name: 'Data', rows }] }, business).bytes,
  };
}

describe.skipIf(!needsProgram('ooxml-validator'))('the Open XML SDK', () => {
  it('finds no fault in workbooks with every kind of block and of formula', async () => {
    for (const [name, bytes] of Object.entries(await workbooks())) {
      expect(JSON.parse(run('ooxml-validator', save(`${name}.xlsx`, bytes)))).toMatchObject({ ok: true, errors: [] });
    }
  }, 120_000);
});

describe.skipIf(!needsProgram('soffice'))('LibreOffice', () => {
  it('calculates the results that are stored, once they are taken out', async () => {
    const books = Object.entries(await workbooks()).map(([name, bytes]) => ({
      name: `bare-${name}.xlsx`,
      bytes,
      ours: reread(bytes),
    }));
    const strip = (xml: string) => xml.replace(/(?: t="\w+")?(><f>[^<]*<\/f>)<v>[^<]*<\/v>/g, '$1');
    const paths = books.map(({ name, bytes, ours }) =>
      save(
        name,
        patched(bytes, Object.fromEntries(ours.SheetNames.map((_, at) => [`worksheets/sheet${at + 1}`, strip]))),
      ),
    );
    for (const path of paths) expect(partOf(readFileSync(path), 'worksheets/sheet1')).not.toContain('</f><v>');
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    run('soffice', profile, '--headless', '--convert-to', 'xlsx', '--outdir', join(folder, 'out'), ...paths);

    const resultOf = ({ t, v }: CellObject) =>
      t === 'e' ? `error ${v}` : typeof v === 'number' ? Number(v.toPrecision(13)) : v;
    const pairs = books.flatMap(({ name, ours }) => {
      const theirs = read(readFileSync(join(folder, 'out', name)));
      return Object.entries(ours.Sheets).flatMap(([sheet, cells]) =>
        Object.entries(cells).flatMap(([place, cell]) =>
          cell?.f ? [[cell.f, resultOf(cell), resultOf(theirs.Sheets[sheet]?.[place])]] : [],
        ),
      );
    });
    expect(pairs.length).toBeGreaterThan(cases.length);
    // LibreOffice has had XLOOKUP only since 24.8.
    expect(pairs.filter(([formula, ours, theirs]) => ours !== theirs && !formula.includes('XLOOKUP'))).toEqual([]);
  }, 180_000);
});
