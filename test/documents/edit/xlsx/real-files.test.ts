import { execFile, execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { xlsxEditor } from '@/lib/documents/edit/xlsx/xlsx-editor';
import { columnLetters, columnNumber, formatCell, parseCorner } from '@/lib/tables/formula/address';
import { readTable } from '@/lib/tables/read/read-table';
import { needsProgram, needsSetting } from '../../../support/outside';
import { tempFolder } from '../../../support/temp-folder';
import { listed, orders } from './orders';
import { apply, cellsOf, edit, is, partsOf, set, sortBy, zipParts } from './workbooks';

const corpus = needsSetting('OCTAVO_CORPUS');
const samples = (corpus ? readdirSync(join(corpus, 'sheets')) : [])
  .filter((name) => name.endsWith('.xlsx'))
  .map((name) => ({ name, bytes: readFileSync(join(corpus, 'sheets', name)) }));

/** The typed cells of a sheet, where `move` puts them, with their formats. */
function typedCells(sheet, move = (place) => place) {
  const entries = Object.entries(sheet).flatMap(([address, cell]) => {
    const place =
      parseCorner(address) && !cell.f && cell.v !== undefined && cell.v !== '' && move(parseCorner(address));
    return place ? [[formatCell(place), `${cell.t} ${cell.v} ${cell.z}`]] : [];
  });
  return Object.fromEntries(entries);
}

/** Edits that suit any table, each with where it should leave the cells, and which it may add. */
async function editsFor(bytes) {
  const { sheet, letters, rows, headerRow } = await readTable(bytes, 'a.xlsx');
  const [first, last] = [rows[0]?.number, rows.at(-1)?.number];
  const [left, right] = [letters[0], letters.at(-1)].map(columnNumber);
  const swapped = (number, a, b) => (number === a ? b : number === b ? a : number);
  const cases = [
    { edit: set('Z40', 'R&D'), adds: /^Z40$/ },
    {
      edit: { op: 'add_column', heading: 'Extra', formula: `LEN([${letters[0]}])` },
      adds: new RegExp(`^${columnLetters(right + 1)}\\d`),
    },
    {
      edit: { op: 'add_column', heading: 'First', before: letters[0] },
      adds: /./,
      move: ({ row, column }) => row >= headerRow && row <= last && { row, column: column + Number(column >= left) },
    },
    left < right && {
      edit: { op: 'swap_columns', columns: [letters[0], letters.at(-1)] },
      move: ({ row, column }) => ({
        row,
        column: row < headerRow || row > last ? column : swapped(column, left, right),
      }),
    },
    first && {
      edit: { op: 'add_rows', rows: [['New']], before: first },
      adds: new RegExp(`^[A-Z]+${first}$`),
      move: ({ row, column }) => ({ row: row + Number(row >= first), column }),
    },
    first && {
      edit: { op: 'delete_rows', rows: [first] },
      move: ({ row, column }) => row !== first && { row: row - Number(row > first), column },
    },
    rows.length > 1 && {
      edit: { op: 'swap_rows', rows: [first, rows[1].number] },
      move: ({ row, column }) => ({ row: swapped(row, first, rows[1].number), column }),
    },
    first && { edit: { op: 'split', by: letters[0] } },
  ];
  return { sheet, letters, cases: cases.filter(Boolean) };
}

const unlessRefused = (edited) =>
  edited.catch((error) => {
    if (!/was refused/.test(error.message)) throw error;
  });

describe.skipIf(!corpus)("other people's workbooks", () => {
  it.each(samples)('changes only what was asked in $name', async ({ name, bytes }) => {
    expect(await xlsxEditor.outline({ filename: name, bytes }, { language: 'en' })).toContain('Header in row');
    const { sheet, cases } = await editsFor(bytes);
    const [before, parts] = [cellsOf(bytes), partsOf(bytes)];
    let made = 0;
    for (const { edit: asked, move, adds } of cases) {
      const edited = await unlessRefused(edit(bytes, asked));
      if (!edited) continue;
      made++;
      const expected = typedCells(before[sheet], move);
      const found = Object.entries(typedCells(edited.sheets[sheet])).filter(
        ([address]) => address in expected || !adds?.test(address),
      );
      expect(Object.fromEntries(found), asked.op).toEqual(expected);
      const differing = Object.keys(parts).filter((path) => !path.endsWith('/') && parts[path] !== edited.parts[path]);
      expect(differing.filter((path) => /worksheets\/[^/]+$/.test(path)).length).toBeLessThanOrEqual(1);
      expect(differing.filter((path) => /theme|docProps|printer/.test(path))).toEqual([]);
    }
    expect(made).toBeGreaterThanOrEqual(cases.length - 2);
  });
});

const series = [
  { op: 'add_rows', rows: [['Stool', 'West', { date: '2024-03-15' }, 3, 40]] },
  { op: 'add_column', heading: 'Tax', formula: 'ROUND([Amount] * 0.13, 2)', after: 'Quantity' },
  { op: 'add_column', heading: 'Share', formula: '[Amount] / SUM([Amount])' },
  sortBy('Amount', true),
  { op: 'swap_columns', columns: ['Region', 'Price'] },
  { op: 'delete_rows', where: is('Item', 'Shelf') },
  { op: 'delete_columns', columns: ['Date'] },
  set('D4', 7),
  { op: 'add_total', function: 'average' },
  { op: 'split', by: 'Region' },
  { op: 'filter', where: is('Region', 'East'), into: 'files' },
];

async function editedSamples() {
  const edited = await edit(orders(), ...series);
  const table = await edit(
    listed(),
    { op: 'add_rows', rows: [['Stool', 3, 40]] },
    { op: 'add_column', heading: 'Tax', formula: '[Amount]*0.1' },
    set('B1', 'Units'),
    sortBy('Price'),
    { op: 'filter', where: is('Item', 'Lamp') },
  );
  return [edited.bytes, edited.others[0].bytes, table.bytes];
}

describe.skipIf(!needsProgram('ooxml-validator'))('the Open XML SDK', () => {
  it('finds no error that the edits made', async () => {
    const folder = tempFolder();
    let count = 0;
    const errorsOf = (bytes) => {
      const path = join(folder, `${count++}.xlsx`);
      writeFileSync(path, bytes);
      return new Promise((resolve) =>
        execFile('ooxml-validator', [path], (_, stdout) =>
          resolve(JSON.parse(stdout).errors.map(({ description }) => description)),
        ),
      );
    };
    for (const bytes of await editedSamples()) expect(await errorsOf(bytes)).toEqual([]);
    // The validator takes seconds to start, so it gets one file of each dialect.
    const distinct = /^(?:namespace-prefix|wps-merged|google-hidden|timesheet-formulas)/;
    for (const { name, bytes } of samples.filter((each) => distinct.test(each.name))) {
      const { cases, letters } = await editsFor(bytes);
      let edited = bytes;
      for (const each of [
        sortBy(letters[0]),
        { op: 'add_total', function: 'count' },
        ...cases.slice(1).map(({ edit }) => edit),
      ]) {
        edited = (await unlessRefused(apply(edited, [each])))?.bytes ?? edited;
      }
      const errors = await errorsOf(edited);
      const known = errors.length > 0 ? await errorsOf(bytes) : [];
      expect(
        errors.filter((error) => !known.includes(error)),
        name,
      ).toEqual([]);
    }
  }, 300_000);
});

describe.skipIf(!needsProgram('soffice'))('LibreOffice', () => {
  it('calculates the results that are stored after a series of edits', async () => {
    const folder = tempFolder();
    const books = await editedSamples();
    const paths = books.map((bytes, at) => {
      const bare = Object.entries(partsOf(bytes)).map(([path, xml]) => [
        path,
        xml.replace(/(<\/f>)<v>[^<]*<\/v>/g, '$1'),
      ]);
      writeFileSync(join(folder, `${at}.xlsx`), zipParts(Object.fromEntries(bare)));
      return join(folder, `${at}.xlsx`);
    });
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    execFileSync(
      'soffice',
      [profile, '--headless', '--convert-to', 'xlsx', '--outdir', join(folder, 'out'), ...paths],
      { stdio: 'ignore' },
    );
    const results = books.flatMap((bytes, at) => {
      const theirs = cellsOf(readFileSync(join(folder, 'out', `${at}.xlsx`)));
      return Object.entries(cellsOf(bytes)).flatMap(([name, sheet]) =>
        Object.entries(sheet).flatMap(([address, cell]) =>
          cell.f ? [[`${name}!${address}`, cell.v, theirs[name][address].v]] : [],
        ),
      );
    });
    expect(results.length).toBeGreaterThan(50);
    for (const [place, ours, theirs] of results) expect(ours, place).toBeCloseTo(theirs, 8);
  }, 120_000);
});
