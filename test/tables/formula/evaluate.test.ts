import { describe, expect, it } from 'vitest';
import { type Book, evaluate } from '@/lib/tables/formula/evaluate';
import { book, cases } from './cases';

const here = { sheet: 'Data', row: 2, column: 8 };
const calculate = (formula: string, changes: Partial<Book> = {}) => evaluate(formula, here, { ...book, ...changes });

describe('a formula', () => {
  it.each(cases)('%s gives %j', (formula, result) => {
    expect(calculate(formula)).toEqual(result);
  });

  it.each([
    ['TRUE&1', 'TRUE1'],
    ['SUM("3",TRUE)', 4],
    ['TRUE>"z"', true],
    ['SQRT(-1)', { error: '#NUM!' }],
    ['VLOOKUP("Ann",A2:C5,4,0)', { error: '#REF!' }],
    ['Data!#REF!+1', { error: '#REF!' }],
    ['= _xlfn.concat( A2 , ROW() )', 'Ann2'],
  ])('%s follows Excel, where other programs differ', (formula, result) => {
    expect(calculate(formula)).toEqual(result);
  });

  it.each([
    ['TODAY()', 'TODAY'],
    ['{'.repeat(8000), 'where it stands'],
    [`${'1='.repeat(4000)}1`, '1,000 operators'],
    ['IFERROR(INDIRECT("A1"),0)', 'INDIRECT'],
    ['constructor(1)', 'CONSTRUCTOR'],
    ['SUM(Sales[Amount])', 'Sales[Amount]'],
    ['[1]Data!A1', 'another workbook'],
    ['SUM(Jan:Dec!A1)', 'several sheets'],
    ['Rate*2', 'Rate'],
    ['C2:C5*2', 'where one value belongs'],
    ['SUM(C2:C5*F2:F5)', 'where one value belongs'],
    ['SUM(ROW(A1:A3))', 'where one value belongs'],
    ['SUM(A1:B2 B1:C2)', 'B1:C2'],
    ['"1/2/2024"+1', 'region'],
    ['B2>B3', 'language'],
    ['VLOOKUP(300,C2:C5,1)', 'unsorted'],
    ['TEXT(D2,"[DBNum2]0")', 'DBNum2'],
    ['COUNTIF(A2:A5,"110101199003071234")', '15 digits'],
    ['SUBTOTAL(9,C2:C5)', 'hidden'],
    ['ROUND(1)', 'ROUND with 1 argument'],
    ['(1+', 'not complete'],
    [`${'('.repeat(3000)}1${')'.repeat(3000)}`, 'nested'],
  ])('is refused by name where its result is not sure (%#)', (formula, cause) => {
    expect(() => calculate(formula)).toThrow(
      expect.objectContaining({ code: 'unsupported', message: expect.stringContaining(cause) }),
    );
  });

  it('follows a defined name, but not one that moves or names itself', () => {
    const named = (name: string) => ({ Pay: 'Data!$C$2:$C$5', Near: 'Data!C2', Loop: 'Loop+1' })[name];
    expect(calculate('SUM(Pay)', { named })).toBe(1001);
    expect(() => calculate('Near', { named })).toThrow('Near');
    expect(() => calculate('Loop', { named })).toThrow('Loop');
  });

  it('leaves hidden rows and other subtotals out of a SUBTOTAL', () => {
    const knowing: Partial<Book> = {
      isHidden: (_, row) => row === 2,
      formulaAt: ({ row }) => (row === 4 ? 'SUBTOTAL(9,C2:C3)' : undefined),
    };
    expect(calculate('SUBTOTAL(109,C2:C5)', knowing)).toBe(501);
    expect(() => calculate('SUBTOTAL(9,C2:C5)', knowing)).toThrow('hidden rows');
  });

  it('counts days from 1904 in a workbook that does', () => {
    expect(calculate('DATE(2024,1,15)', { date1904: true })).toBe(45306 - 1462);
    expect(calculate('TEXT(0,"yyyy")&YEAR(0)', { date1904: true })).toBe('19041904');
  });
});
