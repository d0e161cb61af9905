import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readFile } from '@/lib/documents/read/read-file';
import { toText } from '@/lib/documents/to-text';
import { queryTableTool } from '@/lib/tools/agent/query-table';
import { writeDeckTool } from '@/lib/tools/agent/write-deck';
import { writeDocumentTool } from '@/lib/tools/agent/write-document';
import { writeSheetTool } from '@/lib/tools/agent/write-sheet';
import { landscape } from '@/test/support/pictures';
import { salesCsv } from '@/test/support/sheets';
import { contextWith, faultsOf, resultOf, write } from './writing-context';

const sales =
  'Region,Revenue,Share\nWest,"$2,493.50",32.0%\nEast,"$3,510.20",45.1%\nR&D <A> *x* {{table2}},$578.00,7.4%';
const context = {
  tables: { table1: await resultOf(sales), table2: await resultOf('姓名,部门\n张伟,研发部\n李娜,=1+1') },
  files: { 'hills.png': landscape(120, 60).bytes, 'notes.txt': 'text' },
};
const doc = (content, filename = 'memo.docx', more = {}) =>
  write(writeDocumentTool, filename, content, { ...context, ...more });
const reread = async (made) => (await readFile((await made).file)).document;
const first = (document, type) => document.blocks.find((block) => block.type === type);

describe('write_document', () => {
  const everything =
    '# Review\n## Sales\nBy [[name]]:\n{{table1}}\n{{chart bar table1: East leads}}\n![Hills](hills.png)\n- One\n- 二';

  it.each(['docx', 'pdf', 'md', 'txt', 'pptx', 'xlsx'])(
    'writes a .%s that review reopens and finds whole',
    async (format) => {
      const { file, kind, text } = await doc(everything, `review.${format}`);
      expect([kind, file.filename, file.format]).toEqual(['written', `review.${format}`, format]);
      expect(text).toMatch(new RegExp(`^Wrote review\\.${format}: \\d+ (?:page|word|slide|table)`));
      expect(await faultsOf(file)).toEqual(format === 'txt' ? [expect.stringMatching(/picture/)] : []);
    },
  );

  it('is governed by the permission of the format that it really writes', () => {
    expect(writeDocumentTool.uses({ filename: 'a' })).toEqual(['write_docx']);
    expect(writeDocumentTool.uses({ filename: 'a.PDF ' })).toEqual(['write_pdf']);
    expect(writeDeckTool.uses({ filename: 'a.docx' })).toEqual(['write_docx']);
    expect(writeSheetTool.uses({})).toEqual(['write_xlsx']);
  });

  it.each([
    ['季度 总结', '季度 总结.docx'],
    ['Plan v1.2', 'Plan v1.2.docx'],
    ['../out/a?b.MD', 'a b.md'],
    ['C:\\Users\\me\\con.txt', '_con.txt'],
  ])('names %s as %s, and never by a path', async (asked, filename) => {
    expect((await doc('Hello', asked)).file.filename).toBe(filename);
  });

  it('refuses a format that it cannot write, and content that is empty', async () => {
    await expect(doc('a,b', 'list.rtf')).rejects.toThrow(/cannot write \.rtf.*list\.docx/);
    await expect(doc('')).rejects.toThrow(/content.*whole text/);
    await expect(doc('```markdown\n \n```')).rejects.toThrow(/empty/);
  });

  it('takes the opening heading for the title, and closes the gaps between levels', async () => {
    const document = await reread(doc('# Plan\n### Aim\nx\n##### Detail\ny\n# Cost\nz'));
    expect(document.title).toBe('Plan');
    expect(document.blocks.flatMap(({ level }) => level ?? [])).toEqual([1, 2, 1]);
  });

  it('invents no title for a note, and takes none from the first of several sections', async () => {
    expect(toText(await reread(doc('Approved.')))).toBe('Approved.');
    expect(toText(await reread(doc('## A\nx\n## B\ny')))).toBe('# A\nx\n# B\ny');
  });

  it('follows the language of its own words, not of the task or of a placed table', async () => {
    expect((await doc('# 通知\n请准时参加。')).file.document.language).toBe('zh');
    expect((await doc('# Staff\n{{table2}}', 'a.md', { language: 'zh' })).file.document.language).toBe('en');
  });

  it('applies the look, and sets a letter out as one', async () => {
    const letter = '# 感谢信\n\n尊敬的王经理：\n\n感谢支持。\n\n市场部';
    const document = await reread(doc(letter, 'a.docx', { look: { issuer: '示例公司' } }));
    expect(document.issuer).toBe('示例公司');
    expect(document.blocks.at(-1)).toMatchObject({ align: 'right' });
  });

  it('rules and lists each blank, and leaves other tags as text', async () => {
    const made = await doc('From [[name]] on [[date]], [[name]] and {{client}}. `{{table9}}`');
    expect(made.blanks).toEqual(['name', 'date']);
    expect(toText(await reread(made))).toBe('From ________ on ________, ________ and {{client}}. {{table9}}');
  });

  it.each([
    [String.raw`# Plan\n\nSay \"hi\".\nthen go`, 'Plan\nSay "hi".\nthen go'],
    ['```markdown\n# Plan\n\nGo.\n```', 'Plan\nGo.'],
    [String.raw`Saved in C:\new\notes today`, String.raw`Saved in C:\new\notes today`],
    ['End each line with `\\n`.', String.raw`End each line with \n.`],
    ['```\na\n```\nthen\n```\nb\n```', 'a\nthen\nb'],
  ])('undoes only the wrapping of %j', async (content, text) => {
    expect(toText((await doc(content, 'a.txt')).file.document)).toBe(text);
  });

  it('keeps a formula as typed, and says that it does not work here', async () => {
    const made = await doc('| a | b |\n|---|---|\n| x | =A2*B2*C2 |');
    expect(first(await reread(made), 'table').rows).toEqual([['x', '=A2*B2*C2']]);
    expect(made.text).toContain('only in .xlsx');
  });

  it('gives a file or a clear refusal for any jumble of its own syntax', async () => {
    const lines = [
      '# T',
      '## S',
      '### s',
      '{{table1}}',
      '{{table2}}',
      '{{chart pie: F}}',
      '{{chart line table1: F}}',
      '![](hills.png)',
      '| a | b |',
      '|---|---|',
      '| x | 12 |',
      '| Total | =SUM(B2:B2) |',
      '- p',
      '',
      '---',
      '```',
      'Notes: n',
      '[[x]] \u0007',
    ];
    const content = fc.array(fc.constantFrom(...lines), { minLength: 1, maxLength: 10 }).map((some) => some.join('\n'));
    const holds = async (text, format) => {
      const made = await doc(text, `a.${format}`).catch((error) => {
        expect(error.code).toBe('invalid_input');
      });
      if (!made) return;
      expect(made.file.degraded).toBeNull();
      expect(toText(made.file.document)).not.toContain('\uFDD0');
      if (toText(made.file.document).trim()) expect(await faultsOf(made.file)).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(content, fc.constantFrom('docx', 'pptx', 'xlsx', 'xlsx'), holds), {
      seed: 7,
      numRuns: 40,
    });
  });
});

describe('what code places', () => {
  it('copies a whole result in its order, as displayed, with its text as text', async () => {
    const made = await doc('Sales: {{ Table1 }}');
    const rows = [
      ['West', '$2,493.50', '32.0%'],
      ['East', '$3,510.20', '45.1%'],
      ['R&D <A> *x* {{table2}}', '$578.00', '7.4%'],
    ];
    const table = first(await reread(made), 'table');
    expect([table.rows, made.placed]).toEqual([rows, rows]);
    expect(table.columns.map(({ align }) => align)).toEqual(['left', 'right', 'right']);
  });

  it('takes a header typed over a result and rows typed under it, which do not count as placed', async () => {
    const made = await doc('| Name | Team |\n|---|---|\n{{table2}}\n| Total | 2 |');
    const [table, ...others] = made.file.document.blocks;
    expect([table.columns.map(({ title }) => title), table.total, others]).toEqual([
      ['Name', 'Team'],
      ['Total', '2'],
      [],
    ]);
    expect(made.placed).toHaveLength(2);
  });

  it('does not pass an error value in silence', async () => {
    const table1 = await resultOf('部门,金额\n甲,12\n乙,#N/A');
    const { file } = await doc('# 汇总\n{{table1}}', 'a.docx', { tables: { table1 } });
    expect(await faultsOf(file)).toEqual([expect.stringContaining('“金额”中有错误值')]);
  });

  it('closes a query’s groups with their total, unless the model adds rows, and leaves it out of a chart', async () => {
    const query = { table: 'sales.csv', group_by: ['Region'], select: ['Revenue = sum([Revenue])'] };
    const { table } = await queryTableTool.run(query, contextWith({ files: { 'sales.csv': salesCsv } }));
    const more = { tables: { table1: table.table } };
    for (const filename of ['a.docx', 'a.xlsx']) {
      const made = await doc('{{table1}}\n{{chart pie: East leads}}', filename, more);
      const document = await reread(made);
      expect([first(document, 'table').total, made.placed.at(-1)]).toEqual(Array(2).fill(['Total', '6,000']));
      expect(first(document, 'chart').categories).toEqual(['East', 'West']);
    }
    const csv = await doc('{{table1}}', 'a.csv', more);
    expect(Buffer.from(csv.file.bytes).toString()).toMatch(/West,"2,490"\s*$/);
    const own = await doc('{{table1}}\n| Target | 7,000 |', 'a.md', more);
    expect(toText(own.file.document)).toMatch(/2,490\nTarget \| 7,000$/);
  });

  it('draws sorted bars from the values of the cells', async () => {
    const chart = first(await reread(doc('{{chart bar table1: East leads}}')), 'chart');
    expect(chart).toMatchObject({
      kind: 'bar',
      title: 'East leads',
      series: [{ name: 'Revenue', values: [3510.2, 2493.5, 578] }],
    });
    expect(chart.categories.slice(0, 2)).toEqual(['East', 'West']);
  });

  it('draws the columns that are named, from the table above, in time order and without its total', async () => {
    const table =
      '| 月份 | 人数 | 计划 | 实际 |\n|-|-|-|-|\n| 1月 | 3 | 2万 | 1.5万 |\n| 2月 | 4 | 3万 | 4万 |\n| 3月 | 4 | 1万 | 1万 |\n| 合计 | 11 | 6万 | 6.5万 |';
    const { file } = await doc(`${table}\n{{chart bar 计划, 实际：2 月超额完成}}`);
    expect(first(file.document, 'chart')).toMatchObject({
      categories: ['1月', '2月', '3月'],
      series: [{ values: [20_000, 30_000, 10_000] }, { values: [15_000, 40_000, 10_000] }],
    });
    const shares = await doc('{{chart pie table1 Share: East leads}}');
    expect(first(shares.file.document, 'chart')).toMatchObject({ kind: 'pie', format: { percent: true, decimals: 1 } });
  });

  it('places a picture of the workspace, though its extension is mistaken', async () => {
    const image = first(await reread(doc('Text ![Hills](hills.jpg) here')), 'image');
    expect([image.alt, image.picture.width]).toEqual(['Hills', 120]);
  });

  it.each([
    ['{{table7}}', /no table "table7".*table1, table2/],
    ['The total is {{table1}} in all.', /line of its own/],
    ['{{table1.total}}', /whole result/],
    ['{{sales.xlsx}}', /query_table/],
    ['{{table1}}\n| a | b |', /cell for each column: Region, Revenue, Share/],
    ['{{chart bar: Up}}', /no table above/],
    ['{{chart bar table1}}', /needs a title/],
    ['{{chart bar table2: Up}}', /column of numbers/],
    ['| a | b |\n|-|-|\n| x | 1 |\n| y | |\n{{chart bar: Up}}', /"b" has no number for y/],
    ['![a](https://example.com/hills.png)', /no picture.*The pictures are: hills\.png\.$/],
    ['![a](notes.txt)', /no picture "notes\.txt"/],
  ])('tells the model how to mend %j', async (content, message) => {
    await expect(doc(content)).rejects.toThrow(message);
  });
});
