import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { columnLetters, columnNumber, formatRange, parseCorner, parseRange } from '@/lib/tables/formula/address';
import { storedFormula } from '@/lib/tables/formula/stored-formula';
import { tokenize } from '@/lib/tables/formula/tokenize';

describe('the tokens of a formula', () => {
  it('join to the formula again, whatever it is', () => {
    const piece = fc.constantFrom(...`A1 $B$2 : ! ' " [ ] ( ) 表 𠮷 #REF! 1.5e3 SUM , @ # \\ {`.split(' '), ' ', '\n');
    const joins = fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      expect(
        tokenize(pieces.join(''))
          .map(({ text }) => text)
          .join(''),
      ).toBe(pieces.join(''));
    });
    fc.assert(joins, { seed: 1, numRuns: 1000 });
  });

  it.each([
    [
      "'Ann''s Q1'!$A2:B$3",
      {
        type: 'reference',
        sheet: "Ann's Q1",
        from: { row: 2, column: 1, isColumnFixed: true, isRowFixed: false },
        to: { row: 3, column: 2, isRowFixed: true },
      },
    ],
    ['销售!$C:D', { type: 'reference', sheet: '销售', from: { row: undefined, column: 3, isColumnFixed: true } }],
    ['2:$5', { type: 'reference', to: { row: 5, column: undefined, isRowFixed: true } }],
    ['XFE1', { type: 'name' }],
    ['Q1_total', { type: 'name' }],
    ['Data!税率', { type: 'name', sheet: 'Data', name: '税率' }],
    ['Sales[[#This Row],[A1]]', { type: 'structured', table: 'Sales' }],
    ['[@Price]', { type: 'structured', table: undefined }],
    ['[1]Data!A1', { type: 'external' }],
    ["'[Last year.xlsx]Q 1'!A1:B2", { type: 'external' }],
    ['Jan:Dec!B2', { type: 'three-d', sheet: 'Jan', lastSheet: 'Dec', from: { row: 2 } }],
    ['"A1 ""B2"""', { type: 'string', value: 'A1 "B2"' }],
    ['1E5', { type: 'number', value: 100_000 }],
  ])('tell what %s is', (text, token) => {
    expect(tokenize(text)).toMatchObject([{ ...token, text }]);
  });

  it('do not take a function for a cell', () => {
    expect(tokenize('LOG10(A1)').map(({ type }) => type)).toEqual([
      'function',
      'punctuation',
      'reference',
      'punctuation',
    ]);
  });
});

describe('an address', () => {
  it('is read and written up to the edge of the sheet', () => {
    expect([1, 26, 27, 16_384].map(columnLetters)).toEqual(['A', 'Z', 'AA', 'XFD']);
    expect(columnNumber('xfd')).toBe(16_384);
    expect(parseCorner('$b$3')).toMatchObject({ row: 3, column: 2 });
    expect(['A0', 'XFE1', 'A1048577', 'A', 'A1:B'].map(parseRange)).toEqual(Array(5).fill(undefined));
    expect(['C3:A1', 'B:B', 'D4'].flatMap((text) => parseRange(text) ?? []).map((range) => formatRange(range))).toEqual(
      ['A1:C3', 'B1:B1048576', 'D4'],
    );
  });
});

describe('a stored formula', () => {
  it('marks newer functions and renames sheets, but not inside its strings', () => {
    expect(storedFormula('=ifs(Old!A1,"IFS(Old!A1)")', () => 'New 1')).toBe(`_xlfn.IFS('New 1'!A1,"IFS(Old!A1)")`);
  });

  it('marks the functions that a file spells with a prefix, and no others', () => {
    expect(storedFormula('AGGREGATE(9,6,A:A)+T.INV(A1,2)')).toBe('_xlfn.AGGREGATE(9,6,A:A)+_xlfn.T.INV(A1,2)');
    const plain = 'ISO.CEILING(A1)+WORKDAY.INTL(A1,1)+ERROR.TYPE(A1)';
    expect(storedFormula(plain)).toBe(plain);
  });
});
