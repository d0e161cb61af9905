import { describe, expect, it } from 'vitest';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import { findTable } from '@/lib/tools/agent/find-table';
import { previewFile } from '@/lib/tools/agent/preview-file';
import { readFileTool } from '@/lib/tools/agent/read-file';
import { contextWith, grounds, workbook } from './reading-context';

const times = (count, line) => Array.from({ length: count }, (_, at) => line(at));
const staff = `Name,Team,Pay\n${times(300, (at) => `Person${at},${at % 2 ? 'Sales' : 'Support'},${5000 + at}`).join('\n')}`;
const policy = '# Leave\n\nStaff get 25 days.\n\n# Travel\n\nThe limit is $180 a night.\n\nBook early.';

async function pagesOf(file, context) {
  const first = await readFileTool.run({ file }, context);
  const count = Number(/page 1 of (\d+)/.exec(first.text)[1]);
  return Promise.all(times(count, (at) => readFileTool.run({ file, page: at + 1 }, context)));
}

describe('read_file', () => {
  it.each([
    ['English', times(200, (at) => `Clause ${at} costs 1,234.50 in all.`).join(' ')],
    ['Chinese', times(200, (at) => `第${at}条𠮷规定金额`).join('')],
  ])('gives every word of one long %s paragraph, in pages that fit', async (_, text) => {
    const pages = await pagesOf('a.txt', contextWith({ 'a.txt': text }, { room: 200 }));
    expect(pages.length).toBeGreaterThan(3);
    for (const page of pages) expect(estimateTokens(page.text)).toBeLessThanOrEqual(200);
    expect(pages.every(({ source }) => source.isWellFormed())).toBe(true);
    expect(pages.map(({ source }) => source.replaceAll('\n', '')).join('')).toBe(text);
  });

  it('repeats a sheet’s header on each page, and names the last page', async () => {
    const context = contextWith({ 'staff.csv': staff }, { room: 400 });
    const pages = await pagesOf('staff', context);
    for (const { text } of pages) expect(text).toContain('Name | Team | Pay');
    expect(pages.flatMap(({ text }) => text.match(/Person\d+/g))).toHaveLength(300);
    await expect(readFileTool.run({ file: 'staff', page: 99 }, context)).rejects.toThrow(
      `last is page ${pages.length}`,
    );
  });

  it('finds rows and passages, each under its heading', async () => {
    const context = contextWith({ 'staff.csv': staff, 'policy.md': `Intro.\n\n${policy}` });
    const find = (file, words) => readFileTool.run({ file, find: words }, context);
    expect((await find('staff', 'person299 SALES')).source).toBe('Name | Team | Pay\nPerson299 | Sales | 5299');
    expect((await find('policy', 'limit')).source).toBe('# Travel\nThe limit is $180 a night.');
    expect((await find('policy', 'travel')).source).toContain('Book early.');
    expect((await find('policy', 'hotel limit')).text).toContain('only some of the words');
    expect(await find('policy', '999')).toEqual({ text: expect.stringContaining('Nothing in policy.md'), notices: [] });
  });

  it('says what it could not read', async () => {
    const bytes = workbook(
      {
        Pay: [
          ['Name', 'Pay'],
          ['A', 1],
          ['B', 2],
        ],
      },
      [3],
    );
    const { text, notices } = await readFileTool.run({ file: 'a.xlsx' }, contextWith({ 'a.xlsx': bytes }));
    expect(text).toMatch(/Not read: .*hidden/i);
    expect(notices).toMatchObject([{ code: 'unread' }]);
  });
});

describe('previewFile', () => {
  const preview = (name, bytes, tokens) => {
    const context = contextWith({ [name]: bytes });
    return previewFile(context.files.get(name), context, tokens);
  };

  it('shows a small workbook whole, with its title and unit', async () => {
    const bytes = workbook({
      销售: [['单位：万元'], ['部门', '销售额'], ['华东', 120], ['华南', 80]],
      人员: [
        ['姓名', '年龄'],
        ['张三', 30],
      ],
    });
    const outcome = await preview('a.xlsx', bytes, 600);
    for (const part of ['销售, 人员', '销售额 (number, 万元)', '华南 | 80', '张三 | 30'])
      expect(outcome.text).toContain(part);
    expect(outcome.text).not.toContain('more rows');
    expect(grounds(outcome, '华东销售 120 万元。')).toBe(true);
  });

  it.each([60, 150, 400])('shows the outline of a large sheet within %i tokens', async (tokens) => {
    const outcome = await preview('staff.csv', staff, tokens);
    expect(estimateTokens(outcome.text)).toBeLessThanOrEqual(tokens);
    expect(outcome.text).toMatch(/300 rows[\s\S]*There are more rows/);
    expect(outcome.text.includes('Team: Support, Sales')).toBe(tokens > 60);
    expect(grounds(outcome, 'We have 300 staff.')).toBe(true);
  });

  it('passes on the reader’s doubt about a header', async () => {
    const { notices, text } = await preview('a.csv', '2021-01-01,15\n2021-01-02,16\n2021-01-03,17', 400);
    expect(notices.map(({ code }) => code)).toContain('ambiguous');
    expect(text).toContain('looks like a record');
  });

  it('shows a short document whole, and says how much of a long one is left', async () => {
    expect((await preview('a.md', policy, 200)).text).toMatch(/in full[\s\S]*Book early/);
    const { text } = await preview('a.txt', 'A long sentence. '.repeat(500), 100);
    expect(estimateTokens(text)).toBeLessThanOrEqual(100);
    expect(text).toMatch(/only the first \d+ of 8499 characters.*\nA long/);
  });

  it('gives a picture’s size, and refuses a damaged one', async () => {
    const header = Buffer.from('89504e470d0a1a0a0000000d4948445200000028000000140802000000', 'hex');
    expect((await preview('logo.png', header, 100)).text).toContain('40×20');
    await expect(preview('logo.png', 'no picture', 100)).rejects.toThrow('damaged');
  });
});

describe('findTable', () => {
  const book = workbook({
    One: [
      ['a', 'b'],
      ['x', 1],
    ],
    Two: [
      ['c', 'd'],
      ['e', 'f'],
      ['y', 2],
    ],
  });

  it('applies the user’s options only to the sheet that they are about', async () => {
    const files = { 'list.csv': 'g,h\nz,3', 'book.xlsx': book };
    const context = contextWith(files, { sheetOptions: { sheet: 'Two', header_row: 2 } });
    expect((await findTable(context, 'book')).columns).toEqual(['e', 'f']);
    expect((await findTable(context, 'book', 'one')).columns).toEqual(['a', 'b']);
    expect((await findTable(context, 'list.csv', 'Sheet1')).columns).toEqual(['g', 'h']);
  });

  it('reads a file once, and says what there is to choose from', async () => {
    const context = contextWith({ 'book.xlsx': book, 'a.md': policy });
    expect(await findTable(context, 'book.xlsx')).toBe(await findTable(context, 'BOOK'));
    await expect(findTable(context, 'book', 'Three')).rejects.toThrow('Its sheets are: One, Two.');
    await expect(findTable(context, 'a.md')).rejects.toThrow('not a sheet. The tables are: book.xlsx.');
  });
});
