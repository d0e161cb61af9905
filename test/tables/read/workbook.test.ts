import { afterEach, describe, expect, it, vi } from 'vitest';
import { readTable } from '@/lib/tables/read/read-table';
import { codes, formatted, lastColumn, notice, patched, readSheet, sheet, texts, values, workbook } from './sheets';

afterEach(() => {
  vi.unstubAllEnvs();
});

const people = sheet([
  ['Name', 'Pay'],
  ['Ann', 1],
  ['Bob', 2],
]);

/** A sheet whose one record has the given cell XML in column B. */
function withCell(xml: string, edits: Record<string, (xml: string) => string> = {}) {
  const bytes = workbook({
    Data: sheet([
      ['Name', 'Pay'],
      ['Ann', 1],
    ]),
  });
  const replace = (part: string) => part.replace(/<c r="B2".*?<\/c>/, xml);
  return readTable(patched(bytes, { 'worksheets/sheet1': replace, ...edits }), 'data.xlsx');
}

describe('cells of a workbook', () => {
  it.each(['UTC', 'Asia/Shanghai', 'America/Los_Angeles', 'Pacific/Kiritimati'])(
    'shows built-in format 31 as a Chinese date in %s',
    async (zone) => {
      vi.stubEnv('TZ', zone);
      const styles = (xml: string) => xml.replace(/(<cellXfs[^>]*><xf numFmtId=)"0"/, '$1"31"');
      const serial = await withCell('<c r="B2" s="0"><v>45366</v></c>', { styles });
      const iso = await withCell('<c r="B2" s="0" t="d"><v>2024-03-15T00:00:00</v></c>', { styles });
      for (const table of [serial, iso]) {
        expect(table.rows[0]?.cells[1]).toEqual({ type: 'date', text: '2024年3月15日', value: '2024-03-15' });
      }
    },
  );

  it.each([
    [8500.5, '"¥"#,##0.00', { type: 'number', text: '¥8,500.50', value: 8500.5, unit: '¥' }],
    [0.125, '0.0%', { type: 'number', text: '12.5%', value: 0.125, unit: '%' }],
    [12.5, '0.0"%"', { type: 'number', text: '12.5%', value: 0.125, unit: '%' }],
    [1234, '#,##0.00"元"', { type: 'number', text: '1,234.00元', value: 1234, unit: '¥' }],
    [12000, '0\\.0,"万"', { type: 'number', text: '1.2万', value: 12000 }],
    [1.2, '0.0"万"', { type: 'number', text: '1.2万', value: 12000 }],
    [12, '0"千元"', { type: 'number', text: '12千元', value: 12000, unit: '¥' }],
    [12, '0"千"', { type: 'number', text: '12千', value: 12000 }],
    [12000, '0,"千元"', { type: 'number', text: '12千元', value: 12000, unit: '¥' }],
    [12, '0"千克"', { type: 'number', text: '12千克', value: 12 }],
    [1.2, '0.0"百万"', { type: 'number', text: '1.2百万', value: 1_200_000 }],
    [1.2, '0.0"千""万""元"', { type: 'number', text: '1.2千万元', value: 12_000_000, unit: '¥' }],
    [-5, '"$"#,##0_);\\("$"#,##0\\)', { type: 'number', text: '($5)', value: -5, unit: '$' }],
    [100305, '[DBNum2][$-804]General', { type: 'number', text: '壹拾万零叁佰零伍', value: 100305 }],
    [1 / 3, 'General', { type: 'number', text: '0.333333333', value: 1 / 3 }],
    [622202123456, 'General', { type: 'number', text: '622202123456', value: 622202123456 }],
    [731, '00000', { type: 'text', text: '00731' }],
    [0.6, '上午/下午h"时"mm"分"', { type: 'text', text: '下午2时24分' }],
    [45366.99, 'yyyy-mm-dd hh:mm', { type: 'date', text: '2024-03-15 23:45', value: '2024-03-15' }],
    [45366, '[DBNum1][$-804]yyyy"年"m"月"d"日"', { type: 'date', text: '二〇二四年三月十五日', value: '2024-03-15' }],
  ])('keeps both the value and the display of %s under %s', async (value, code, cell) => {
    const table = await readSheet([
      ['Name', 'Figure'],
      ['Ann', formatted(value, code)],
    ]);
    expect(table.rows[0]?.cells[1]).toEqual(cell);
  });

  it.each(['xlsx', 'xls'] as const)("shows the short date of an .%s in the sheet's language", async (type) => {
    const read = (heading: string) =>
      readTable(workbook({ Data: sheet([[heading], [formatted(45366, 'm/d/yy')]]) }, { type }), `data.${type}`);
    expect(texts(await read('日期'))).toEqual([['2024/3/15']]);
    expect(texts(await read('Date'))).toEqual([['3/15/2024']]);
  });

  it('keeps a long id that is text, and flags one that was typed as a number', async () => {
    const table = await readSheet([
      ['姓名', '身份证号'],
      ['甲', '999999200001011234'],
      ['乙', 999999200001011e3],
    ]);
    expect(lastColumn(table)).toEqual(['999999200001011234', '999999200001011000']);
    expect(notice(table, 'lost_digits')).toMatch(/"身份证号".*row 3/);
  });

  it('reads the visible text of a partly bold link', async () => {
    const link = { t: 's', v: 'ann@example.com', l: { Target: 'mailto:other@example.com' } } as const;
    const runs = '<r><rPr><b/></rPr><t>ann</t></r><r><t>@example.com</t></r>';
    const bytes = patched(
      workbook({
        Data: sheet([
          ['Name', 'Mail'],
          ['Ann', link],
        ]),
      }),
      {
        sharedStrings: (xml) => xml.replace('<t>ann@example.com</t>', runs),
      },
    );
    expect(texts(await readTable(bytes, 'data.xlsx'))).toEqual([['Ann', 'ann@example.com']]);
  });

  it.each(['#DIV/0!', '#N/A', '#SPILL!'])('keeps the error %s as text and says where it is', async (error) => {
    const table = await withCell(`<c r="B2" t="e"><f>1/0</f><v>${error}</v></c>`);
    expect(lastColumn(table)).toEqual([error]);
    expect(notice(table, 'error_cells')).toMatch(/"Pay".*row 2/);
  });

  it.each(['<c r="B2"><f>C1*2</f></c>', '<c r="B2"><f>C1*2</f><v></v></c>', '<c r="B2" t="str"><f>C1*2</f></c>'])(
    'never takes a formula without a result for zero: %s',
    async (xml) => {
      const table = await withCell(xml);
      expect(table.rows[0]?.cells[1]).toEqual({ type: 'text', text: '=C1*2', flaw: 'uncomputed' });
      expect(notice(table, 'uncomputed_formulas')).toMatch(/"Pay".*row 2/);
    },
  );

  it('believes a stored zero unless the workbook asks to be calculated on opening', async () => {
    const cell = '<c r="B2"><f>C1*2</f><v>0</v></c>';
    expect(lastColumn(await withCell(cell))).toEqual([0]);
    const recalculate = (xml: string) => xml.replace('</workbook>', '<calcPr fullCalcOnLoad="1"/></workbook>');
    expect(codes(await withCell(cell, { workbook: recalculate }))).toEqual(['uncomputed_formulas']);
  });

  it('keeps hidden rows and columns, and says so', async () => {
    const hiding = { ...people, '!rows': [{}, {}, { hidden: true }], '!cols': [{}, { hidden: true }] };
    const table = await readTable(workbook({ Data: hiding }), 'data.xlsx');
    expect(table.rows.map((row) => row.hidden)).toEqual([undefined, true]);
    expect(notice(table, 'hidden_rows')).toContain('row 3');
    expect(notice(table, 'hidden_columns')).toContain('"Pay"');
  });
});

describe('sheets of a workbook', () => {
  const sheets = {
    Old: people,
    Empty: sheet([]),
    说明: sheet([['请勿修改']]),
    Staff: people,
    More: sheet([['A'], [7]]),
  };
  const bytes = workbook(sheets, { hidden: ['Old'] });

  it('reads the first visible sheet of data and names the others', async () => {
    const table = await readTable(bytes, 'data.xlsx');
    expect(table.sheet).toBe('Staff');
    expect(notice(table, 'other_sheets')).toContain('"Old" (hidden), "说明" and "More"');
  });

  it('reads the sheet that is asked for, in any letter case', async () => {
    const table = await readTable(bytes, 'data.xlsx', { sheet: 'more' });
    expect([table.sheet, values(table), table.notices]).toEqual(['More', [[7]], []]);
  });

  it('is not misled by the range that a sheet declares', async () => {
    for (const range of ['A1:XFD1048576', 'A1']) {
      const declare = (xml: string) => xml.replace(/<dimension ref="[^"]*"/, `<dimension ref="${range}"`);
      const table = await readTable(patched(workbook({ people }), { 'worksheets/sheet1': declare }), 'data.xlsx');
      expect(lastColumn(table)).toEqual([1, 2]);
    }
  });
});
