import { describe, expect, it } from 'vitest';
import { codes, formatted, notice, readCsv, readSheet, texts } from './sheets';

const staff = 'Name,Team,Pay\nAnn,Sales,10\nBob,Ops,20';
const chinese = '姓名,部门,月薪\n张三,销售,5000\n李四,技术,6000';
const names = async (text: string) => texts(await readCsv(text)).map(([name]) => name);

describe('a record is not lost', () => {
  it.each([
    [staff, 'Max,,'],
    [staff, 'Max,,30'],
    [staff, 'Min,,5'],
    [staff, 'Count,,'],
    [staff, '*Cy,Ops,'],
    [chinese, '*王小明,销售,'],
    ['Name,Pay\nAnn,10\nBob,20', 'Max,15'],
    ['Name,Team\nAnn,Sales\nBob,Ops', 'Min,'],
  ])('for a statistic or a note: %j and %s', async (above, line) => {
    const table = await readCsv(`${above}\n${line}`);
    expect([table.rows.length, table.notices]).toEqual([3, []]);
  });

  it.each([
    [staff, '\nMary Jane Smith,,'],
    [staff, '\nJosé de la Cruz,,'],
    [staff, 'Acme Trading and Shipping Co.,,'],
    [chinese, '\n阿卜杜拉·买买提,,'],
    [chinese, '\n北方示例科技有限公司,,'],
    [chinese, '合计,,11000\n王五,,'],
    [chinese, '王小计,销售,7000'],
  ])('where it may be a note or a total, and raises a doubt: %j and %j', async (above, lines) => {
    const table = await readCsv(`${above}\n${lines}`);
    expect(table.rows).toHaveLength(3);
    expect(notice(table, 'ambiguous')).toContain('counted as a record');
  });

  it.each(['Name\nAnn, A\nBob, B', 'Name,,\nAnn,Sales,x\nBob,Ops,y'])('to the header of %j', async (text) => {
    expect(await names(text)).toEqual(['Ann', 'Bob']);
  });

  it.each(['张三\n李四\n王五', 'ann@example.com,Ann\nbob@example.com,Bob'])(
    'in silence where text has no header: %j',
    async (text) => {
      expect(notice(await readCsv(text), 'ambiguous')).toMatch(/Row 1 .* looks like a record/);
    },
  );

  it('from a list of one column', async () => {
    expect(await names('Channel\nEmail\nPhone')).toEqual(['Email', 'Phone']);
    expect(await names('Name\nMax\nMin\n\nAll\nMary Jane Smith')).toEqual(['Max', 'Min', 'All', 'Mary Jane Smith']);
  });
});

describe('no record is made of', () => {
  it.each([
    ['Max,,20\nMin,,10', 'statistic_rows'],
    ['\nFor Internal Use Only,,', 'note_rows'],
    ['* Before tax,unaudited,', 'note_rows'],
  ])('the last lines %j', async (lines, code) => {
    const table = await readCsv(`${staff}\n${lines}`);
    expect([table.rows.length, codes(table)]).toEqual([2, [code]]);
  });

  it.each([
    '员工名单\n姓名\n张三\n李四',
    '名单\n\n姓名\n张三\n李四',
    '姓名\n张三\n李四\n共2人',
    '姓名\n张三\n李四\n合计：2人',
  ])('the heading or head count of %j', async (text) => {
    expect(await names(text)).toEqual(['张三', '李四']);
  });

  it('a header over a column that is mostly blank', async () => {
    expect(await names('Guests,\nName,Table\nAnn,Rose\nBob,\nCy,\nDee,\nEd,\nFay,\nGus,')).toHaveLength(7);
  });
});

it('shows what a format adds to a text', async () => {
  const text = (code: string) => ({ t: 's', v: '王', z: code }) as const;
  const table = await readSheet([
    ['甲', '乙', '丙', '丁'],
    [text('@"先生"'), text('_(* #,##0_);_(* \\(#,##0\\);_(* "-"_);_(@_)'), text('0"@"'), formatted(5, '@')],
  ]);
  expect(texts(table)).toEqual([['王先生', '王', '王', '5']]);
});
