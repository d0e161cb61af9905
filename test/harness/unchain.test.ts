import { describe, expect, it } from 'vitest';
import { unchain } from '@/lib/harness/edit/unchain';
import { cellsOf, edit, f, sortBy, valuesOf, workbook } from '../documents/edit/xlsx/workbooks';

const stock = (...more) =>
  workbook({
    Stock: [
      ['Item', 'Code', 'Count', 'Double'],
      ['Tea', '5', 5, f('C2*2', 10)],
      ['Milk', '10', 10, f('C3*2', 20)],
      ['Rice', 'x', 7, f('C4*2', 14)],
      ...more,
    ],
  });
const [there, back] = [
  { op: 'replace', find: '5', with: '10' },
  { op: 'replace', find: '10', with: '5' },
];

describe('replacements at once on a sheet', () => {
  it('leave a number a number, and text text', async () => {
    const { sheet, codes } = await edit(stock(['Total', null, 22]), ...unchain([there, back]).edits);
    expect(valuesOf(sheet).slice(1)).toEqual([
      ['Tea', '10', 10, 20],
      ['Milk', '5', 5, 10],
      ['Rice', 'x', 7, 14],
      ['Total', null, 22, null],
    ]);
    expect(codes.filter((code) => /errors|text|outdated/.test(code))).toEqual([]);
  });

  it.each([
    [
      [there, back, sortBy('Count', true)],
      ['Replaced', 'Replaced', 'Sorted'],
    ],
    [
      [there, sortBy('Count', true), back],
      ['Replaced', 'Sorted', 'Replaced'],
    ],
  ])('are complete before the rows are sorted (%#)', async (asked, told) => {
    const { edits, retell } = unchain(asked);
    const { sheet, changes } = await edit(stock(), ...edits);
    expect(valuesOf(sheet).map((row) => row[2])).toEqual(['Count', 10, 7, 5]);
    expect(retell(changes).map((change) => change.split(' ')[0])).toEqual(told);
    expect(retell(changes)[0]).toContain('"5" with "10"');
  });

  it('are complete in the files of a split', async () => {
    const { others } = await edit(stock(), ...unchain([there, back, { op: 'split', by: 'Item', into: 'files' }]).edits);
    const counts = others.map(({ bytes }) => Object.values(cellsOf(bytes))[0].C2.v);
    expect(counts).toEqual([10, 5, 7]);
  });
});
