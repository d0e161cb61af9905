import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readTable } from '@/lib/tables/read/read-table';
import { codes, lastColumn, notice, readColumn, readCsv, readSheet, sheet, texts, values, workbook } from './sheets';

describe('numbers stored as text', () => {
  it.each([
    ['1,234.50', 1234.5, undefined],
    ['1.234,50 €', 1234.5, '€'],
    ['1 234,5', 1234.5, undefined],
    ["CHF 1'234.5", 1234.5, 'CHF'],
    ['１２，３４５．６', 12345.6, undefined],
    ['¥1.1万', 11000, '¥'],
    ['3.5亿元', 350_000_000, '¥'],
    ['200美元', 200, '$'],
    ['14.3%', 0.143, '%'],
    ['($1,200)', -1200, '$'],
    ['-￥5', -5, '¥'],
    ['−7', -7, undefined],
    ['12.5-', -12.5, undefined],
    ['1.5E-03', 0.0015, undefined],
    ['0', 0, undefined],
  ])('reads %s', async (text, value, unit) => {
    const table = await readColumn('Amount', [text]);
    expect([table.rows[0]?.cells[1], table.notices]).toEqual([{ type: 'number', text, value, unit }, []]);
  });

  it.each(['1-2', '1.2.10', '3-2-12', '1,2,3', '12E3', '3元5', '①', '+8613800138000', '=1+1', '2024-02-30', '3月15日'])(
    'leaves %s as text',
    async (text) => {
      expect(lastColumn(await readColumn('Thing', [text]))).toEqual([text]);
    },
  );

  it.each([
    ['Zip', ['00731', '10001']],
    ['Holder', ['999999200001011234', '99999920000101123X']],
    ['手机', ['13800138000']],
    ['Model', ['A1', 'B2', '300']],
  ])('keeps the whole column %s as text', async (heading, cells) => {
    expect(lastColumn(await readColumn(heading, cells))).toEqual(cells);
  });

  it('unwraps a code that an export shields as a formula', async () => {
    expect(values(await readCsv('Name,Zip\nAnn,="00731"'))).toEqual([['Ann', '00731']]);
  });

  it('flags an id that Excel has saved in scientific notation', async () => {
    const table = await readColumn('卡号', ['6.22202E+11']);
    expect([lastColumn(table), codes(table)]).toEqual([['6.22202E+11'], ['lost_digits']]);
  });

  it('lets one value settle the decimal mark of its column and its neighbours', async () => {
    const table = await readCsv('Price;Units\n1.234;2.000\n12,5;15');
    expect([values(table), table.notices]).toEqual([
      [
        [1234, 2000],
        [12.5, 15],
      ],
      [],
    ]);
  });

  it('does not split a single column at its decimal commas', async () => {
    expect(values(await readCsv('Amount\n1,5\n22,75'))).toEqual([[1.5], [22.75]]);
  });

  it('raises a doubt about 1.234 in a semicolon file only', async () => {
    expect(codes(await readColumn('Weight', ['1.234', '2.500']))).toEqual([]);
    expect(notice(await readColumn('Weight', ['1.234', '2.500'], ';'), 'ambiguous')).toMatch(
      /"Weight".*"1\.234" in row 2 was read as 1\.234, but may mean 1234\. To settle it/,
    );
  });

  it('names the cells that a sum would miss, but not placeholders', async () => {
    const table = await readColumn('Amount', ['1', 'about 5', '-', 'N/A', '3']);
    expect(notice(table, 'mixed_column')).toContain('in row 3 ("about 5")');
  });

  it('says when a column mixes currencies, however each is spelt', async () => {
    expect(codes(await readColumn('Amount', ['¥5', '6元', '7']))).toEqual([]);
    expect(codes(await readColumn('Amount', ['¥5', '$6']))).toEqual(['mixed_units']);
  });
});

describe('dates stored as text', () => {
  it.each([
    '2024-03-15',
    '2024/3/15',
    '2024.3.15',
    '2024年3月15日',
    '２０２４年３月１５日 星期五',
    '二〇二四年三月十五日',
    '2024年3月15日 下午3:05',
    '15.03.2024',
    '3/15/24',
    'Mar 15, 2024',
    'Friday, 15th March 2024',
    '15-Mar-24',
    '3/15/2024 11:59 PM',
    '2024-03-15T23:30:00-08:00',
    '20240315',
  ])('reads %s', async (text) => {
    const table = await readColumn('Date', [text]);
    expect([table.rows[0]?.cells[1], table.notices]).toEqual([{ type: 'date', text, value: '2024-03-15' }, []]);
  });

  it.each(['2024-03', '2024年3月', 'March 2024', 'Mar-24', '03/2024', '202403'])('reads the month %s', async (text) => {
    expect(lastColumn(await readColumn('Month', [text]))).toEqual(['2024-03-01']);
  });

  it('lets one date settle the order of its column', async () => {
    const table = await readColumn('Date', ['01/02/2024', '13/02/2024']);
    expect([lastColumn(table), table.notices]).toEqual([['2024-02-01', '2024-02-13'], []]);
  });

  it.each([[['01/02/2024', '03/04/2024']], [['01/02/2024', '13/02/2024', '02/13/2024']]])(
    'raises a doubt about %j',
    async (cells) => {
      expect(notice(await readColumn('Due', cells), 'ambiguous')).toMatch(
        /"Due".*"01\/02\/2024" in row 2 was read as 2024-01-02, but may mean 2024-02-01\. To settle it/,
      );
    },
  );

  it('reads day numbers as dates only under a heading that says so', async () => {
    const table = await readSheet([
      ['Order date', 'Sales to date', 'Per month'],
      [45366, 45366, 45366],
    ]);
    expect([values(table), codes(table)]).toEqual([[['2024-03-15', 45366, 45366]], ['date_serials']]);
  });
});

describe('any table', () => {
  const seeded = { seed: 20240315, numRuns: 60 };

  it('keeps its texts under every separator and line ending', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab张é ,;|\t"\n'), maxLength: 6 }).map((inner) => `x${inner}y`);
    const rows = fc.array(fc.tuple(text, text, fc.nat().map(String)), { minLength: 1, maxLength: 6 });
    const dialect = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t', '|'),
      newline: fc.constantFrom('\n', '\r\n'),
    });
    await fc.assert(
      fc.asyncProperty(rows, dialect, async (data, config) => {
        expect(texts(await readCsv(Papa.unparse({ fields: ['Name', 'Note', 'Count'], data }, config)))).toEqual(data);
      }),
      seeded,
    );
  });

  it('keeps its amounts in every locale', async () => {
    const amounts = fc.array(
      fc.integer({ min: -1e9, max: 1e9 }).map((cents) => cents / 100),
      { minLength: 1 },
    );
    await fc.assert(
      fc.asyncProperty(
        amounts,
        fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN'),
        async (numbers, locale) => {
          const cells = numbers.map((number) => number.toLocaleString(locale, { minimumFractionDigits: 2 }));
          expect(lastColumn(await readColumn('Amount', cells, ';'))).toEqual(numbers);
        },
      ),
      seeded,
    );
  });

  it.each([
    ['xlsx', 1000, 500_500],
    ['csv', 150_000, 11_250_075_000],
  ])('is read whole as .%s', async (type, count, sum) => {
    const rows = [['Name', 'N'], ...Array.from({ length: count }, (_, at) => [`客户${at}`, at + 1])];
    const bytes = type === 'csv' ? Buffer.from(rows.join('\n')) : workbook({ Data: sheet(rows) });
    const numbers = lastColumn(await readTable(bytes, `data.${type}`)).map(Number);
    expect([numbers.length, numbers.reduce((a, b) => a + b)]).toEqual([count, sum]);
  });
});
