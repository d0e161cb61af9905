import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lettersOf } from '@/lib/core/text';
import { checkPackage } from '@/lib/documents/package/check-package';
import { loadSheets } from '@/lib/documents/read/sheet/load-sheets';
import { countSheetLosses } from '@/lib/documents/read/sheet/losses';
import { readSheets } from '@/lib/documents/read/sheet/read-sheets';
import { sheetsToWorkbook } from '@/lib/documents/read/sheet/sheets-to-workbook';
import { textsIn } from '@/lib/documents/texts-in';
import { business } from '@/lib/documents/themes/business';
import type { Document } from '@/lib/documents/tree';
import { cleanDocument } from '@/lib/documents/write/clean-document';
import { type Look, writeDocument } from '@/lib/documents/write/write-document';
import { writeWorkbook } from '@/lib/documents/write/xlsx/write-workbook';
import { needsSetting } from '../../support/outside';
import { formatted, patched, sheet, workbook } from '../../tables/read/sheets';
import { anyDocument } from '../any-document';
import { asReadBack } from '../as-read-back';
import { gallery } from '../gallery';
import { awkwardCharts, chineseReport } from '../samples';
import { partOf, reread } from '../write/xlsx-cells';

const named = (bytes: Uint8Array, filename = 'book.xlsx') => ({ filename, bytes });
const csv = (text: string) => named(Buffer.from(text), 'staff.csv');
const outline = ({ blocks }: Document) => blocks.map((block) => [block.type, ...textsIn(block).filter(Boolean)]);
const convert = async (file: ReturnType<typeof named>) => {
  const { workbook: model, losses } = await sheetsToWorkbook(file);
  return { bytes: writeWorkbook(model, business).bytes, losses };
};

describe('a workbook of ours', () => {
  async function expectSame(document: Document, look: Look = {}) {
    const { bytes } = await writeDocument(document, 'xlsx', look);
    const { document: found, losses } = await readSheets(named(bytes));
    const wording = ({ title, subtitle, issuer, reference, header, footer, blocks }: Document) => ({
      lines: [title, subtitle, issuer, reference, header, footer],
      blocks: blocks.flatMap((block) =>
        block.type === 'break'
          ? []
          : [
              block.type === 'notes' ? 'paragraph' : block.type,
              'level' in block && block.level,
              'caption' in block && block.caption,
              ...textsIn(block).map(lettersOf),
            ].filter(Boolean),
      ),
    });
    expect(checkPackage(bytes)).toEqual([]);
    expect(wording(found)).toEqual(wording(asReadBack(cleanDocument(document).document)));
    expect(losses.filter(({ isContent }) => isContent)).toEqual([]);
  }

  it.each([...gallery, { name: 'awkward charts', document: awkwardCharts, look: {} }])(
    'gives back every block of $name, in order',
    ({ document, look }) => expectSame(document, look),
  );

  it('gives back every block of any document', async () => {
    await fc.assert(
      fc.asyncProperty(anyDocument, (document) => expectSame(document)),
      { seed: 5, numRuns: 40, endOnFailure: true },
    );
  }, 60_000);

  it('gives back the figures of its charts, and the numbers of its lists', async () => {
    const list = {
      type: 'list',
      ordered: true,
      start: 3,
      marker: { counter: 'chinese', before: '第', after: '条' },
      items: [{ content: [{ text: '甲' }] }],
    } as const;
    const blocks = [
      ...chineseReport.blocks.filter(({ type }) => type === 'chart'),
      { ...list, items: [{ content: [{ text: '甲' }] }] },
    ];
    const { document } = await readSheets(named((await writeDocument({ ...chineseReport, blocks }, 'xlsx')).bytes));
    expect(document.blocks).toMatchObject(
      blocks.map((block) =>
        block.type === 'chart' ? { kind: block.kind, categories: block.categories, series: block.series } : block,
      ),
    );
  });
});

describe('a sheet', () => {
  it('keeps its title, the lines around its table, its groups of headings and its total', async () => {
    const rows = [
      ['工资表'],
      ['部门：销售部', null, '单位：元'],
      ['姓名', '收入'],
      [null, '工资', '奖金'],
      ['甲', formatted(1200.5, '#,##0.00'), 3],
      ['乙', 800, 4],
      ['合计', 2000.5, 7],
      ['注：含税。'],
    ];
    const { document } = await readSheets(named(workbook({ 三月: sheet(rows, ['A1:C1', 'A3:A4', 'B3:C3']) })));
    expect(document).toMatchObject({ title: '工资表', language: 'zh' });
    expect(outline(document)).toEqual([
      ['heading', '三月'],
      ['paragraph', '部门：销售部\u2003单位：元'],
      ['table', '姓名 | 收入 工资 | 收入 奖金', '甲 | 1,200.50 | 3', '乙 | 800 | 4', '合计 | 2000.5 | 7'],
      ['paragraph', '注：含税。'],
    ]);
    expect(document.blocks[2]).toMatchObject({
      total: ['合计', '2000.5', '7'],
      columns: [{ align: 'left' }, { align: 'right' }, {}],
    });
  });

  it('is parted where a second table starts, and not at a blank row among records', async () => {
    const { document } = await readSheets(csv('Name,Pay\nAnn,1\n\nBob,2\n\nBy team\nTeam,Size,Pay\nEast,2,3'));
    expect(outline(document)).toEqual([
      ['heading', 'staff'],
      ['table', 'Name | Pay', 'Ann | 1', 'Bob | 2'],
      ['paragraph', 'By team'],
      ['table', 'Team | Size | Pay', 'East | 2 | 3'],
    ]);
  });

  it('comes out as paragraphs or a form when it is no table', async () => {
    const notes = sheet([['Fill in one row for each person.'], ['Ask the office if you are unsure.']]);
    const { document } = await readSheets(
      named(
        workbook({
          Notes: notes,
          Form: sheet([
            ['Name:', 'Ann'],
            ['Age:', 30],
            ['Team:', 'East'],
          ]),
        }),
      ),
    );
    expect(document.blocks).toMatchObject([
      { text: 'Notes' },
      { type: 'paragraph' },
      { type: 'paragraph' },
      { text: 'Form' },
      {
        look: 'form',
        rows: [
          ['Age:', '30'],
          ['Team:', 'East'],
        ],
      },
    ]);
  });

  it('loses no cell, however its cells are strewn', async () => {
    const cell = fc.constantFrom(null, null, null, 'word', 'Note: ', '合计', 1);
    const keepsAll = fc.asyncProperty(fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 9 }), async (given) => {
      let count = 1000;
      const rows = [...given, ['end']].map((row) =>
        row.map((value) => (value === null || value === '合计' ? value : value === 1 ? ++count : `${value}${++count}`)),
      );
      const { document } = await readSheets(named(workbook({ Data: sheet(rows) })));
      const all = [document.title, ...document.blocks.flatMap(textsIn)].join(' ');
      expect(rows.flat().filter((value) => value !== null && !all.includes(String(value)))).toEqual([]);
    });
    await fc.assert(keepsAll, { seed: 2, numRuns: 150 });
  }, 60_000);

  it.each(['xlsx', 'xls'] as const)(
    'in an .%s file says what is hidden, and that comments are left out',
    async (type) => {
      const data = sheet([
        ['Name', 'Secret', 'Pay'],
        ['Ann', 'x', { t: 'n', v: 2, c: [{ a: 'HR', t: 'Check' }] }],
      ]);
      data['!cols'] = [{ wch: 9 }, { wch: 9, hidden: true }];
      const file = named(workbook({ Data: data, Old: sheet([['a']]) }, { hidden: ['Old'], type }), `book.${type}`);
      const { document, losses } = await readSheets(file);
      expect(outline(document)).toEqual([
        ['heading', 'Data'],
        ['table', 'Name | Pay', 'Ann | 2'],
      ]);
      expect(
        losses
          .filter(({ isContent }) => isContent)
          .map(({ code }) => code)
          .sort(),
      ).toEqual(['comments', 'hidden_columns', 'hidden_sheets']);
      expect(outline((await readSheets(file, { sheet: 'old' })).document)).toEqual([
        ['heading', 'Old'],
        ['paragraph', 'a'],
      ]);
    },
  );

  it('shows a formula that has no result, and says so', async () => {
    const bytes = patched(
      workbook({
        Data: sheet([
          ['a', 'b'],
          [1, { t: 'n', v: 9, f: 'A2*2' }],
        ]),
      }),
      { 'worksheets/sheet1': (xml) => xml.replace('<v>9</v>', '') },
    );
    const { document, losses } = await readSheets(named(bytes));
    expect(outline(document)[1]).toContain('1 | =A2*2');
    expect(losses).toMatchObject([{ code: 'uncomputed', isContent: true }]);
  });

  it.each([
    ['&CConfidential - Page &P of &N', 'Confidential'],
    ['&LR&&D&R&8内部资料 第 &P 页，共 &N 页', 'R&D 内部资料'],
    ['&CHomepage &P+1', 'Homepage'],
    ['&CPage &P of &N', undefined],
  ])('keeps the words beside the page number in %s', async (codes, footer) => {
    const margins = `<headerFooter><oddFooter>${codes.replaceAll('&', '&amp;')}</oddFooter></headerFooter>`;
    const bytes = patched(workbook({ A: sheet([['a']]) }), {
      'worksheets/sheet1': (xml) => xml.replace('</worksheet>', (end) => margins + end),
    });
    expect((await readSheets(named(bytes))).document.footer).toBe(footer);
  });

  it('takes the header that it is given, and names the cause when it cannot be read', async () => {
    expect(outline((await readSheets(csv('a,b\nc,d\ne,f'), { header_row: 2 })).document).at(-1)).toEqual([
      'table',
      'c | d',
      'e | f',
    ]);
    await expect(readSheets(csv('\n'))).rejects.toThrow('staff.csv is empty');
    await expect(readSheets(named(Buffer.from('PK\u0003\u0004 cut short')))).rejects.toThrow('book.xlsx is damaged');
    await expect(readSheets(named(workbook({ A: sheet([['a']]) })), { sheet: 'B' })).rejects.toThrow(
      'no sheet named "B"',
    );
  });
});

describe('converting to a workbook', () => {
  it('types the columns of a CSV in place, and leaves codes and formulas as text', async () => {
    const { bytes, losses } = await convert(
      csv('Staff list\nId,Start,Pay,Note\n00731,2024-03-05,"1,200.50",=1+1\n00732,2024-03-06,0.123456789,'),
    );
    const cells = reread(bytes).Sheets.staff ?? {};
    expect([cells.A1, cells.A3, cells.B3, cells.C3, cells.D3, cells.C4]).toMatchObject([
      { v: 'Staff list' },
      { v: '00731' },
      { v: 45356 },
      { v: 1200.5, w: '1,200.50' },
      { v: '=1+1' },
      { w: '0.123456789' },
    ]);
    expect(partOf(bytes, 'worksheets/sheet1')).toMatch(/ySplit="2".*<autoFilter ref="A2:D4"/);
    expect(losses).toEqual([]);
  });

  it('says when the dates of a CSV can be read in two ways', async () => {
    expect((await convert(csv('Name,Start\nAnn,1/2/2024'))).losses).toMatchObject([
      { code: 'ambiguous', isContent: true },
    ]);
  });

  it('keeps every sheet of an .xls, hidden or not, with exact values', async () => {
    const bytes = workbook(
      {
        Data: sheet([
          ['a', 'b'],
          [formatted(1 / 3, '0.0%'), true],
        ]),
        Old: sheet([['x']]),
      },
      { hidden: ['Old'], type: 'xls' },
    );
    const book = reread((await convert(named(bytes, 'old.xls'))).bytes);
    expect(book.Workbook?.Sheets).toMatchObject([
      { name: 'Data', Hidden: 0 },
      { name: 'Old', Hidden: 1 },
    ]);
    expect(book.Sheets.Data).toMatchObject({ A2: { v: 1 / 3, w: '33.3%' }, B2: { v: true } });
  });

  it('never merges a line of text into a merge beside it', async () => {
    const rows = [[null, null, 'Seal'], ['Staff list'], [], ['Name', 'Team', 'Pay'], ['Ann', 'East', 1]];
    const { bytes } = await convert(named(workbook({ Data: sheet(rows, ['C1:C2']) })));
    expect(partOf(bytes, 'worksheets/sheet1').match(/<mergeCell [^>]*>/g)).toEqual(['<mergeCell ref="C1:C2"/>']);
  });

  it('keeps a formula only when it gives its stored result', async () => {
    const rows = [
      ['a', 'b', 'c'],
      [2, { t: 'n', v: 4, f: 'A2*2' } as const, { t: 'n', v: 45000, f: 'TODAY()' } as const],
    ];
    const { bytes, losses } = await convert(named(workbook({ Data: sheet(rows) })));
    const { B2, C2 } = reread(bytes).Sheets.Data ?? {};
    expect([B2.f, B2.v, C2.f, C2.v]).toEqual(['A2*2', 4, undefined, 45000]);
    expect(losses.map(({ code }) => code)).toEqual(['formulas', 'styling']);
  });
});

const corpus = needsSetting('OCTAVO_CORPUS');

describe.skipIf(!corpus)('a real sheet', () => {
  const folder = join(corpus ?? '', 'sheets');
  const names = corpus ? readdirSync(folder).filter((name) => /\.(?:xlsx?|[ct]sv)$/.test(name)) : [];
  const shownIn = async (file: ReturnType<typeof named>) =>
    (await loadSheets(file, {}, countSheetLosses(), () => false)).sheets.flatMap(({ hidden, grid }) =>
      grid.rows.flatMap((row) =>
        row.cells.flatMap(({ text }, at) =>
          text && !hidden && !row.hidden && !grid.hiddenColumns.has(at) ? text : [],
        ),
      ),
    );

  it.each(names)('%s is read whole, and shows the same when converted', async (name) => {
    const file = named(readFileSync(join(folder, name)), name);
    const { document } = await readSheets(file);
    const all = [document.title, ...document.blocks.flatMap(textsIn)].join('\n');
    const shown = await shownIn(file);
    expect(shown.filter((text) => !all.includes(text))).toEqual([]);
    const { bytes } = await convert(file);
    expect(checkPackage(bytes)).toEqual([]);
    expect(await shownIn(named(bytes))).toEqual(shown);
  });
});
