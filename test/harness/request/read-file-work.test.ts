import { describe, expect, it } from 'vitest';
import { readEdits } from '@/lib/harness/edit/read-edits';
import { asksConversion } from '@/lib/harness/request/read-conversion';
import { asksEdit } from '@/lib/harness/request/read-file-work';
import { readFormats, readTargets } from '@/lib/harness/request/read-formats';
import {
  borrowsLook,
  readColor,
  readContents,
  readCover,
  readTemplate,
  readTheme,
} from '@/lib/harness/request/read-look';

describe('a conversion', () => {
  it.each([
    ['转成 PDF', ['pdf']],
    ['把这个Word文档转换为pdf格式', ['pdf']],
    ['请帮我把它另存为 Excel', ['xlsx']],
    ['把PPT转Word', ['docx']],
    ['Convert this Word file to PDF', ['pdf']],
    ['Please convert   into Markdown and PDF.', ['pdf', 'md']],
    ['Convert this to a slide deck', ['pptx']],
    ['PDF please', ['pdf']],
    ['I need a PDF version of this', ['pdf']],
    ['Convert to PDF, then to Markdown', ['pdf', 'md']],
    ['把这个合同转成PDF，只要PDF', ['pdf']],
    ['Save it as a PDF in the academic style', ['pdf']],
  ])('is asked for by "%s"', (wording, formats) => {
    expect(asksConversion(wording)).toBe(true);
    expect(readTargets(wording)).toEqual(formats);
  });

  it.each([
    'Convert this to PDF and translate it into Chinese',
    'Turn the findings of this report into a PowerPoint for the board',
    '把这份报告做成PPT',
    '转成5页的PPT',
    '转成英文PDF',
    'Make a PDF report',
    'Excel report please',
    '按地区汇总销售额，导出为PDF',
    '写一份如何把Word转成PDF的指南',
  ])('is not asked for by "%s"', (wording) => expect(asksConversion(wording)).toBe(false));
});

describe('an edit', () => {
  it.each([
    ['Replace "2025" with "2026"', false],
    ['In  , delete the second section', false],
    ['Could you make the title bold?', false],
    ['Add a slide on risks after slide 2', false],
    ['把甲方改成“示例公司”', false],
    ['正文首行缩进两个字符，标题居中', false],
    ['在第三条后面增加一条保密条款', false],
    ['Sort by salary, highest first', true],
    ['Add a column with price times quantity', true],
    ['按部门拆分成多个文件', true],
    ['加一行合计', true],
    ['Rename the sheet Summary to Report', true],
    ['把工作表“草稿”改名为“终稿”', true],
    ['把汇总工作表重命名为月报', true],
    ['给研发部的人月薪都涨5%', true],
    ['Raise every price by 5%', true],
    ['筛选出金额大于1000的行', true],
  ])('is asked for by "%s"', (wording, isSheet) => expect(asksEdit(wording, isSheet)).toBe(true));

  it.each([
    ['Write a summary of this, and add a table of the dates', false],
    ['Summarise this and remove the jargon', false],
    ['根据这份材料写一份通知，加上联系人', false],
    ['What did we change in the second quarter?', false],
    ['Make a sales report, and sort the regions by revenue', true],
    ['哪个部门增加最多？', true],
    ['说明销售额上涨5%的原因', true],
    ['按地区汇总销售额并排序', true],
    ['Write a letter saying "replace the lock"', false],
  ])('is not asked for by "%s"', (wording, isSheet) => expect(asksEdit(wording, isSheet)).toBe(false));

  it('is read by rule when every clause is plain', () => {
    expect(readEdits('Replace "A, and B" with "C", then delete slide 2.', false)).toEqual([
      { op: 'replace', find: 'A, and B', with: 'C' },
      { op: 'delete', what: 'slide', at: 2 },
    ]);
    expect(readEdits('把“甲方，乙方”改成“双方”。', false)).toEqual([
      { op: 'replace', find: '甲方，乙方', with: '双方' },
    ]);
    expect(readEdits('按金额从高到低排序，再加一行合计', true)).toEqual([
      { op: 'sort_rows', by: [{ column: '金额', descending: true }] },
      { op: 'add_total', function: 'sum' },
    ]);
    expect(readEdits('Sort by Amount, descending', true)).toEqual([
      { op: 'sort_rows', by: [{ column: 'Amount', descending: true }] },
    ]);
    expect(readEdits('Split by Region, then sort by Team, then sort by Pay descending', true)).toMatchObject([
      { by: [{ column: 'Team' }, { column: 'Pay', descending: true }] },
      { op: 'split' },
    ]);
    expect(readEdits('Split   by Region into files', true)).toEqual([{ op: 'split', by: 'Region', into: 'files' }]);
  });

  it.each([
    [' from high to low', true],
    [', highest first', true],
    [', oldest first', false],
    [' smallest to largest', false],
    [' Z to A', true],
  ])('reads the order in "Sort by Revenue%s"', (order, descending) => {
    expect(readEdits(`Sort by Revenue${order}`, true)).toEqual([
      { op: 'sort_rows', by: [{ column: 'Revenue', descending }] },
    ]);
  });

  it.each([
    ['Sort by Age, oldest first', true],
    ['Sort by age from newest to oldest', false],
    ['Sort by Age, lowest first', false],
  ])('takes the oldest for the highest in "%s"', (wording, descending) => {
    expect(readEdits(wording, true)).toMatchObject([{ by: [{ descending }] }]);
  });

  it.each([
    ['Rename the sheet Draft to Final', 'Draft', 'Final'],
    ['Please rename the Draft tab to Q1 Sales.', 'Draft', 'Q1 Sales'],
    ['Rename sheet "Go to market" to "Plan, and costs"', 'Go to market', 'Plan, and costs'],
    ['把工作表“草稿”改名为“终稿”', '草稿', '终稿'],
    ['将草稿工作表重命名为终稿', '草稿', '终稿'],
  ])('reads the names in "%s"', (wording, sheet, name) => {
    expect(readEdits(wording, true)).toEqual([{ op: 'rename_sheet', sheet, name }]);
  });

  it.each([
    'Rename the sheet Draft to something shorter',
    'Rename the sheet Draft to Final and bold the header',
    '把工作表草稿改名为终稿并加粗标题',
  ])('takes no description for a name in "%s"', (wording) => expect(readEdits(wording, true)).toBeNull());

  it.each(['Delete slides 2, 4 and 6', '删除第2、4页和第6页'])('reads each slide in "%s"', (wording) => {
    expect(readEdits(wording, false)).toEqual([2, 4, 6].map((at) => ({ op: 'delete', what: 'slide', at })));
  });

  it.each([
    '把标题改成年度报告',
    'Replace "A" with "B" in the second paragraph',
    'Replace "A" with "B", and make it bold',
  ])('is left to a model in "%s"', (wording) => expect(readEdits(wording, false)).toBeNull());
});

describe('the look that a request names', () => {
  it('is read in either language', () => {
    expect(['写一份红头通知', 'Write a term paper on bees', 'Write a plan', '写通知，不要红头'].map(readTheme)).toEqual(
      ['official', 'academic', undefined, undefined],
    );
    expect(
      ['整理成会议纪要', 'Draft a rental agreement for a flat', '写一封感谢信', 'Write a poem'].map(readTemplate),
    ).toEqual(['minutes', 'contract', 'letter', undefined]);
    expect(['our brand colour is #0b5cad', '主色用#0B5CAD', 'about order #123456'].map(readColor)).toEqual([
      '0b5cad',
      '0B5CAD',
      undefined,
    ]);
    expect(['要有封面', 'with no cover page', 'with a cover letter'].map(readCover)).toEqual([true, false, undefined]);
    expect(['带目录', '不要目录', '写一份产品目录'].map(readContents)).toEqual([true, false, undefined]);
  });

  it('is not refused by a limit before it', () => {
    expect(readContents('Write a guide of no more than 900 words with a table of contents')).toBe(true);
    expect(readCover('写一份不要超过五页并且带封面的方案')).toBe(true);
  });

  it('borrows a file’s look only when it says so', () => {
    const borrowing = ['on our letterhead', 'in the style of FILE', '按照FILE的格式写一份通知', '套用公司模板'];
    const others = [
      '根据 写一份总结',
      '用Word格式输出',
      '按公文格式写',
      'in the style of a press release',
      '按会议纪要的格式',
    ];
    expect([...borrowing, ...others].filter(borrowsLook)).toEqual(borrowing);
  });

  it('takes a spreadsheet for a format only where one is asked for', () => {
    const wordings = [
      'Make a budget spreadsheet',
      '做一个考勤Excel表',
      'Write a guide to spreadsheets',
      'Summarise this Excel file',
    ];
    expect(wordings.map(readFormats)).toEqual([['xlsx'], ['xlsx'], [], []]);
  });
});
