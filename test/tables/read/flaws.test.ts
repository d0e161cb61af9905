import { describe, expect, it } from 'vitest';
import type { Table } from '@/lib/tables/table';
import { codes, formatted, notice, readColumn, readCsv, readSheet } from './sheets';

const flaws = (table: Table) => table.rows.map((row) => Reflect.get(row.cells[1] ?? {}, 'flaw'));
const lost = 'lost_digits';

describe('a cell that must not go into a document', () => {
  it.each(['General', '0', '0.00', '@', '0.00E+00'])('is an id typed as a number under %s', async (code) => {
    const table = await readSheet([
      ['姓名', '身份证号'],
      ['甲', '999999200001011234'],
      ['乙', formatted(999999200001011e3, code)],
    ]);
    expect(flaws(table)).toEqual([undefined, lost]);
  });

  it.each([
    ['Holder', ['9.99999E+17', '999999200001011234'], [lost, undefined]],
    ['卡号', ['6.22202E+11'], [lost]],
    ['Holder', ['999999200001011000', '999999199002023000', '99999920000101123X'], [lost, lost, undefined]],
    ['身份证', ['999999200001011233', '999999199002023000'], [undefined, lost]],
    ['Pay', ['5', '#N/A', '#REF!'], [undefined, 'error', 'error']],
  ])('is found in a text file under %s: %j', async (heading, cells, expected) => {
    expect(flaws(await readColumn(heading, cells))).toEqual(expected);
  });

  it.each([
    ['Stars', ['1.5E+11', '2.25E+12']],
    ['Order', ['100000000000000999', '100000000000001000']],
    ['Card', ['6222021234567890', '6222021234567810']],
    ['身份证', ['999999200001011234', '999999199002023000']],
    ['Tag', ['#1', '#hash', '=)']],
  ])('is not suspected under %s in %j', async (heading, cells) => {
    const table = await readColumn(heading, cells);
    expect([flaws(table), codes(table)]).toEqual([cells.map(() => undefined), []]);
  });
});

it('says which column a doubt is about, if any', async () => {
  const table = await readCsv('Name,Due\nAnn,01/02/2024\nBob,03/04/2024,extra');
  expect(table.doubts).toEqual([
    { column: null, message: notice(table, 'ambiguous') },
    { column: 'Due', message: expect.stringContaining('more than one way') },
  ]);
  expect(table.notices.flatMap(Object.keys)).not.toContain('column');
});
