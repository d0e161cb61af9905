import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { batchApp, contract, names, staffCsv } from '../../support/batch';
import { needsProgram } from '../../support/outside';
import { docxTemplate, pptxTemplate, table } from '../../support/templates';
import { idsWith } from '../../support/test-app';
import { formatted, patched, sheet, workbook } from '../../tables/read/sheets';

const fill = async (...args) => (await batchApp()).fill(...args);
const failure = ({ quality }) => quality.checks.find(({ status }) => status === 'fail')?.detail;

describe('a template and a sheet', () => {
  it('give one file a row with only that row’s values, and need no model', async () => {
    const task = await fill(contract, staffCsv);
    expect(task).toMatchObject({ status: 'done', done: 5, total: 5, errors: [], quality: { verdict: 'passed' } });
    expect(Object.keys(task.files)).toEqual(names.map((name) => `${name}.docx`));
    for (const [at, name] of names.entries()) {
      const text = task.text(`${name}.docx`);
      expect(text).toContain(`部门：第${at + 1}研究所，月薪 ${8100 + at} 元`);
      expect(names.filter((other) => text.includes(other))).toEqual([name]);
    }
    expect(task.manifest[1]).toMatchObject({ row: '3', name: '李四', file: '李四.docx', status: 'ok' });
  });

  it('are a batch whatever the request says, and fill a deck too', async () => {
    const { run } = await batchApp();
    const task = await run('请处理', { '奖状.pptx': pptxTemplate(['{{姓名}}']), '名单.csv': staffCsv });
    expect(task.understanding).toMatchObject({ intent: 'fill', formats: ['pptx'] });
    expect(task.text('王五.pptx')).toContain('王五');
  });

  it('give the same files from threads as without them', async () => {
    const rows = (count) =>
      `name,部门,月薪\n${Array.from({ length: count }, (_, at) => `N${at},D${at},${at}`).join('\n')}`;
    const [few, many] = [await fill(contract, rows(3)), await fill(contract, rows(1201))];
    expect(many).toMatchObject({ done: 1201, quality: { verdict: 'passed' } });
    expect(many.files['N2.docx']).toEqual(few.files['N2.docx']);
    expect(many.manifest.map(({ name }) => name)).toEqual(Array.from({ length: 1201 }, (_, at) => `N${at}`));
    expect(many.text('N1200.docx')).toContain('D1200，月薪 1200 元');
  });

  it('fill the samples that the README names', async () => {
    const { run } = await batchApp();
    const samples = (...files) =>
      Object.fromEntries(files.map((name) => [name, readFileSync(`public/samples/${name}`)]));
    const contracts = await run('生成合同', samples('劳动合同模板.docx', '员工名单.xlsx'));
    const invoices = await run('One invoice for each order', samples('invoice-template.docx', 'orders.xlsx'));
    expect([contracts, invoices].map(({ done, quality, notices }) => [done, quality.verdict, notices])).toEqual([
      [12, 'passed', []],
      [5, 'passed', []],
    ]);
  });
});

describe('fields', () => {
  it('match columns despite case, spaces and width', async () => {
    const task = await fill(
      docxTemplate(['{{First_Name}}/{{ＩＤ 号}}/{{月薪(元)}}']),
      'first name,id号,月薪（元）\nAda,00731,5\n',
    );
    expect(task.text('Ada.docx')).toContain('Ada/00731/5');
  });

  it.each([
    ['in the text', docxTemplate(['{{name}} {{薪}}']), {}, /field "薪".*"name", "部门", "月薪".*--map "薪=月薪"/],
    ['in a condition', docxTemplate(['{{#试用期}}x{{/试用期}}']), {}, /field "试用期"/],
    [
      'in a table row’s condition',
      docxTemplate(['{name}', table([[['{#bonsu}Bonus'], ['yes{/bonsu}']]])]),
      {},
      /field "bonsu"/,
    ],
    ['in the file name', contract, { name: '{工号}.docx' }, /field "工号"/],
    ['in an option', contract, { allow_blank: ['奖金'] }, /--allow-blank names "奖金"/],
    ['that --map names', contract, { map: { 奖金: '月薪' } }, /--map names the field "奖金"/],
  ])('stop the batch when one %s is unknown', async (_, template, fields, message) => {
    const task = await fill(template, staffCsv, fields);
    expect(task).toMatchObject({ status: 'failed', artifacts: [], error: { code: 'invalid_input' } });
    expect(task.error.message).toMatch(message);
  });

  it('are proposed by a model from names alone, and need review until the user confirms them', async () => {
    const script = () => ({ json: { pairs: [{ field: 'salary', column: '月薪' }] } });
    const { fill, retry, requests } = await batchApp({ script });
    const task = await fill(docxTemplate(['{{name}}: {{salary}}']), staffCsv);
    expect(task.text('张三.docx')).toContain('张三: 8100');
    expect([task.quality.verdict, idsWith(task, 'unchecked')]).toEqual(['needs_review', ['mapping']]);
    expect(JSON.stringify(requests)).not.toMatch(/张三|研究所|8100/);

    expect((await retry(task, { accept_mapping: true })).quality.verdict).toBe('passed');
    expect((await retry(task, { map: { salary: '部门' } })).text('张三.docx')).toContain('张三: 第1研究所');
    expect(requests).toHaveLength(1);
  });

  it('stay unknown when the model has no match, or fails', async () => {
    for (const reply of [{ json: { pairs: [{ field: 'bonus', column: '' }] } }, { status: 401 }]) {
      const task = await (await batchApp({ script: () => reply })).fill(docxTemplate(['{{name}} {{bonus}}']), staffCsv);
      expect(task.error.message).toContain('No column matches the field "bonus"');
    }
  });

  it('take {name} from the first column of text when none is headed so, and say it', async () => {
    const task = await fill(contract, '工号,员工,部门,月薪\n007,周八,财务,1\n');
    expect(task.text('周八.docx')).toContain('乙方：周八');
    expect(task.notice('name_column')).toContain('"员工"');
  });
});

describe('rows', () => {
  const withBlank = staffCsv.replace(',8101', ',');

  it('with a blank are named by row and column before anything is made, and the others go on', async () => {
    const { app, fill } = await batchApp();
    const task = await fill(contract, withBlank);
    expect(task).toMatchObject({ status: 'done', done: 4, total: 5, quality: { verdict: 'needs_review' } });
    expect(task.errors).toEqual(['Row 3 (李四): column "月薪" is blank']);
    expect(task.files).not.toHaveProperty(['李四.docx']);
    expect(task.manifest[1]).toMatchObject({ row: '3', file: '', status: 'failed', note: 'column "月薪" is blank' });
    const nodes = (await app.store.tasks.trace(app.namespace, task.task_id)).map(({ node }) => node);
    expect(nodes.filter((node) => ['bad_row', 'step:make'].includes(node))).toEqual(['bad_row', 'step:make']);
  });

  it('may be blank where that is allowed, inside a condition, or in an unused column', async () => {
    const conditional = docxTemplate(['{{name}}{{#月薪}}：{{月薪}}{{/月薪}}{{^月薪}}：面议{{/月薪}}']);
    const tasks = [
      await fill(contract, withBlank, { allow_blank: ['月薪'] }),
      await fill(conditional, withBlank),
      await fill(docxTemplate(['{{name}}']), withBlank),
    ];
    expect(tasks.map(({ quality }) => quality.verdict)).toEqual(['passed', 'passed', 'passed']);
    expect(tasks[1].text('李四.docx')).toContain('李四：面议');
  });

  it('fail the task when none is sound', async () => {
    const task = await fill(contract, 'name,部门,月薪\n张三,财务,\n李四,人事,\n');
    expect(task).toMatchObject({ status: 'failed', error: { code: 'invalid_input' } });
    expect(task.errors).toHaveLength(2);
  });

  it('with an id that Excel has rounded are held back; hidden and total rows are left out with a notice', async () => {
    const rows = [
      ['姓名', '身份证号', '月薪'],
      ['张三', '999999200001011234', 1],
      ['李四', 999999200001011000, 2],
      ['王五', '999999200001011235', 4],
      ['合计', '', 7],
    ];
    const bytes = workbook({ 名单: { ...sheet(rows), '!rows': [{}, {}, {}, { hidden: true }] } });
    const task = await (await batchApp()).run('fill', { 't.docx': docxTemplate(['{{身份证号}}']), 'rows.xlsx': bytes });
    expect(Object.keys(task.files)).toEqual(['张三.docx']);
    expect(task.errors).toEqual([expect.stringMatching(/^Row 3 \(李四\): column "身份证号"/)]);
    expect(task.notice('hidden_rows')).toContain('row 4. Hidden rows were left out');
    expect(task.notices.map(({ message }) => message).join()).toContain('合计');
  });

  it('make one document for each group, which a bad or keyless row does not spoil for the others', async () => {
    const invoice = docxTemplate([
      '{{单号}} {{客户}}',
      table([[['{{#rows}}{{品名}}'], ['{{金额}}{{/rows}}']]]),
      '{{金额 | sum | rmb}}',
    ]);
    const rows = '单号,客户,品名,金额\nA1,甲,笔,60000\nB2,乙,纸,5\nA1,,墨,40000\nB2,丙,砚,6\nC3,丁,尺,7\n,,胶,8\n';
    const task = await fill(invoice, rows, { group_by: '单号' });
    expect(Object.keys(task.files)).toEqual(['A1.docx']);
    expect(task.text('A1.docx')).toMatch(/A1 甲\n笔\n60000\n墨\n40000\n壹拾万元整/);
    expect(task.manifest.map(({ row, status }) => [row, status])).toEqual([
      ['2 4', 'ok'],
      ['3 5', 'failed'],
      ['6', 'failed'],
      ['7', 'failed'],
    ]);
    expect(task.errors[1]).toContain('in row 7 is blank, so that row may belong to this document');
    expect((await fill(invoice, rows, { allow_blank: ['单号', '客户'] })).notice('not_grouped')).toContain(
      '--group-by',
    );
  });

  it('need review when a format reads a column that is in doubt, but not when its text is copied', async () => {
    const rows = 'name,start\nAda,03/04/2024\nBo,05/06/2024\n';
    expect((await fill(docxTemplate(['{{start}}']), rows)).quality.verdict).toBe('passed');
    expect((await fill(docxTemplate(['{{start | date}}']), rows)).quality?.verdict).not.toBe('passed');
  });

  it('are all made when the request picks some, and the task then needs review', async () => {
    const { run } = await batchApp();
    const task = await run('为第2研究所的员工生成合同', { 't.docx': contract, 'rows.csv': staffCsv });
    expect([task.done, idsWith(task, 'unchecked')]).toEqual([5, ['selection']]);
  });

  it('are blank where a format hides their number', async () => {
    const bytes = workbook({
      Data: sheet([
        ['name', 'pay'],
        ['Ada', formatted(5, '0')],
        ['Bo', formatted(6, ';;;')],
      ]),
    });
    const task = await (await batchApp()).run('fill', { 't.docx': docxTemplate(['{{pay}}']), 'rows.xlsx': bytes });
    expect(task.errors).toEqual(['Row 3 (Bo): column "pay" is blank']);
  });

  it.each([
    ['rows that an invoice should gather', ['{{order}} {{pay | sum}}'], 'order,pay\nA1,1\nA1,2\nB2,3\n', 'grouping'],
    ['two lists side by side', ['{{姓名}}'], '姓名,工资,,姓名,工资\n甲一,1,,丙三,3\n乙二,2,,丁四,4\n', 'source'],
    ['a cell that stands in for a value', ['{{team}}'], 'name,team\nAda,Sales\nBo,同上\n', 'source'],
    ['a tag that has lost a brace', ['{{name}} {pay}}'], 'name,pay\nAda,1\n', 'template'],
  ])('need review with %s', async (_, body, rows, id) => {
    const task = await fill(docxTemplate(body), rows);
    expect([task.quality.verdict, [...idsWith(task, 'fail'), ...idsWith(task, 'unchecked')]]).toEqual([
      'needs_review',
      [id],
    ]);
  });

  it.each([
    [
      'gaps',
      '{{name}}{{#trial}} at {{pay}}{{/trial}}',
      'name,trial,pay\nAda,yes,\nBo,,\n',
      '(1 in all): "pay" in row 2',
    ],
    ['condition_values', '{{name}}{{#bonus}}!{{/bonus}}', 'name,bonus\nAda,$5.00\nBo,$0.00\n', '"$0.00" in row 3'],
  ])('pass with a %s notice where the text may not be what was meant', async (code, text, rows, message) => {
    const task = await fill(docxTemplate([text]), rows);
    expect([task.quality.verdict, task.notice(code)]).toEqual(['passed', expect.stringContaining(message)]);
  });

  it('need review where single braces hold a heading beside double ones, and each such tag is named', async () => {
    const rows = '姓名,部门,月薪,试用期\n张三,研发部,1,3个月\n';
    const body = ['{{姓名}}：{部门}，{月薪|rmb}，{部门}，{其他}', '{#试用期}｛试用期｝{/试用期}'];
    const task = await fill(docxTemplate(body), rows, { language: 'zh' });
    expect([task.quality.verdict, idsWith(task, 'fail')]).toEqual(['needs_review', ['template']]);
    expect(failure(task)).toContain('{部门}、{月薪|rmb}、{#试用期}、｛试用期｝、{/试用期} 按普通文字保留');
    expect(failure(task)).toContain('请改为 {{部门}}、{{月薪|rmb}}、{{#试用期}}、{{试用期}}、{{/试用期}}。');
    expect((await fill(docxTemplate(['{{姓名}} {其他} {"月薪": 1}']), rows)).quality.verdict).toBe('passed');
  });

  it('need review where a date would be copied as its day number, but not where a format shows it', async () => {
    const bytes = workbook({
      Data: sheet([
        ['name', 'start'],
        ['Ada', formatted(46357, 'yyyy-mm-dd')],
        ['Bo', 46371],
      ]),
    });
    const { run } = await batchApp();
    const withTag = (tag) => run('fill', { 't.docx': docxTemplate([tag]), 'rows.xlsx': bytes });
    const [copied, shown, unused] = [
      await withTag('{{start}}'),
      await withTag('{{start | date}}'),
      await withTag('{{name}}'),
    ];
    expect([copied, shown, unused].map(({ quality }) => quality.verdict)).toEqual(['needs_review', 'passed', 'passed']);
    expect(failure(copied)).toContain('in row 3, which was copied as a number (46371)');
    expect(copied.notice('date_serials')).toContain('Only a tag with the date format takes 46371 for 2026-12-15');
    expect(shown.text('Bo.docx')).toContain('15 December 2026');
    expect(unused.notice('date_serials')).toBeUndefined();
  });

  it.each([
    ['月薪{{pay}}元。', ['6000元', '7000', '0.8万元'], '"元" stands twice: column "pay" has it in rows 2 and 4'],
    ['{{#name}}试用{{pay}} 个月内{{/name}}', ['3', '三个月'], '"个月" stands twice: column "pay" has it in row 3'],
    ['￥{{pay}}', ['¥5.00'], '"¥" stands twice'],
    ['within {{pay}} days', ['5 days'], '"days" stands twice'],
    ['{{pay | rmb}}元整', ['100'], 'the format of "pay" gives "壹佰元整"'],
  ])('need review where %s repeats the unit of its value', async (text, cells, message) => {
    const rows = `name,pay\n${cells.map((cell, at) => `n${at},${cell}`).join('\n')}\n`;
    const task = await fill(docxTemplate([text]), rows);
    expect([task.quality.verdict, failure(task)]).toEqual(['needs_review', expect.stringContaining(message)]);
  });

  it.each([
    [['{{pay}}元'], '2.8万'],
    [['{{pay | number}}元'], '6000元'],
    [['{{pay}}', '元旦放假'], '6000元'],
    [['{{^name}}{{pay}}元{{/name}}'], '6000元'],
    [['期限：{{pay}}　年薪：面议'], '3年'],
    [['{{pay}}班主任'], '三年级1班'],
    [['{{pay}}年会'], '2024年'],
    [['{{pay}} in May'], '5 Berlin'],
  ])('pass where %j does not repeat the unit of %s', async (body, cell) => {
    expect((await fill(docxTemplate(body), `name,pay\nAda,${cell}\n`)).quality.verdict).toBe('passed');
  });

  it('leave out a class’s statistics, and are named by the pupil', async () => {
    const marks = '学生姓名,分数\n甲一,90\n乙二,50\n丙三,71\n平均分,70\n最高分,90\n及格率,67%\n';
    expect(Object.keys((await fill(docxTemplate(['{{分数}}']), marks)).files)).toEqual([
      '甲一.docx',
      '乙二.docx',
      '丙三.docx',
    ]);
    expect(Object.keys((await fill(docxTemplate(['{{分数}}']), '班级,学生姓名,分数\n一班,甲一,90\n')).files)).toEqual([
      '甲一.docx',
    ]);
  });

  it('warn when a condition’s cell says no', async () => {
    const task = await fill(docxTemplate(['{{name}}{{#试用}}有试用期{{/试用}}']), 'name,试用\n张三,是\n李四,否\n');
    expect(task.notice('condition_values')).toContain('"否" in row 3');
  });

  it('name every row whose condition holds only a dash or a slash', async () => {
    const rows = 'name,试用\n甲一,无\n乙二,/\n丙三,——\n丁四,／\n戊五,/\n己六,1-3个月\n';
    const task = await fill(docxTemplate(['{{name}}{{#试用}}试用期为{{试用}}{{/试用}}']), rows, { language: 'zh' });
    expect(task.notice('condition_values')).toContain(
      '第 2 行的“无”，第 3、6 行的“/”，第 4 行的“——”，第 5 行的“／”也算成立',
    );
  });

  it('are named where a font or a run strikes their text through, unless they are hidden', async () => {
    const people = ['name', 'Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name, at) => [name, at || 'pay']);
    const hidden = [{}, {}, {}, {}, {}, {}, { hidden: true }];
    const run = (strike, text) => `<r><rPr>${strike}</rPr><t>${text}</t></r>`;
    const bytes = patched(workbook({ Data: { ...sheet(people), '!rows': hidden } }), {
      styles: () =>
        '<styleSheet><fonts><font/><font><strike/></font><font><strike val="0"/></font></fonts><cellXfs><xf fontId="0"/><xf fontId="1"/><xf fontId="2"/></cellXfs></styleSheet>',
      sharedStrings: (xml) =>
        xml.replace('<t>Cy</t>', run('<strike/>', 'Cy')).replace('<t>Ed</t>', run('<strike val="false"/>', 'Ed')),
      'worksheets/sheet1': (xml) =>
        xml
          .replace(/r="A[37]"/g, '$& s="1"')
          .replace('r="A2"', '$& s="2"')
          .replace(/<c r="A5".*?<\/c>/, `<c r="A5" t="inlineStr"><is>${run('<strike val="true"/>', 'Di')}</is></c>`),
    });
    const task = await (await batchApp()).run('fill', { 't.docx': docxTemplate(['{{pay}}']), 'rows.xlsx': bytes });
    expect([task.done, task.notice('struck_rows')]).toEqual([5, expect.stringContaining('text in rows 3, 4 and 5,')]);
  });
});

describe('file names', () => {
  const template = docxTemplate(['{{marker}}']);

  it('are distinct and safe, and the manifest gives each row its own', async () => {
    const wanted = ['测试甲', '测试甲', 'a/b:c', '测试甲_2', 'ada', 'ADA', '../..', 'CON', '=1+1', '长'.repeat(200)];
    const task = await fill(template, `name,marker\n${wanted.map((name, at) => `${name},m${at}m`).join('\n')}`);
    const files = task.manifest.map(({ file }) => file);
    expect(files.slice(0, 3)).toEqual(['测试甲.docx', '测试甲_2.docx', 'a b c.docx']);
    expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(wanted.length);
    for (const [at, file] of files.entries()) {
      expect(file).toMatch(/^[^./\\:=][^/\\:]{0,80}\.docx$/);
      expect(task.text(file)).toContain(`m${at}m`);
    }
    expect([task.notice('clashing_names'), task.notice('unsafe_names')]).toEqual([
      expect.stringContaining('row 3'),
      expect.stringContaining('row 4'),
    ]);
  });

  it('keep a formula and a code as text in the manifest', async () => {
    const task = await fill(template, 'name,marker\n=1+1,a\n00731,b\n"{{x}},""||""",c\n');
    expect(task.manifest.map(({ name }) => name)).toEqual(["'=1+1", "'00731", '{{x}},"||"']);
  });

  it('follow a pattern with folders and formats, which cannot leave the folder', async () => {
    const rows = 'name,marker,day\nAda,R/D,2024-03-15\n';
    const task = await fill(template, rows, { name: '{marker}/合同_{{name}}_{day | date:"yyyy/mm"}.docx' });
    expect(Object.keys(task.files)).toEqual(['R D/合同_Ada_2024 03.docx']);
    for (const name of ['../{name}.docx', '/tmp/{name}.docx', 'C:\\{name}.docx']) {
      expect((await fill(template, rows, { name })).error.message).toContain('must stay inside');
    }
  });
});

it.each([
  ['a template with no fields', { 't.docx': docxTemplate(['Hello']), 'r.csv': staffCsv }, {}, /t\.docx has no fields/],
  ['a template with no sheet', { 't.docx': contract }, {}, /needs a sheet/],
  [
    'a format that the template cannot take',
    { 't.docx': contract, 'r.csv': staffCsv },
    { format: 'pptx' },
    /\.docx or \.pdf/,
  ],
])('refuses %s', async (_, attach, fields, message) => {
  const { run } = await batchApp();
  expect((await run('fill', attach, fields)).error?.message).toMatch(message);
});

it.runIf(needsProgram('soffice'))(
  'delivers a PDF that clips its value for review, and asks nothing of text that never prints',
  async () => {
    const { app, fill } = await batchApp();
    app.config.childEnv = { PATH: process.env.PATH };
    const oneLineHigh = table([[['{{address}}']]]).replace(
      '<w:tr>',
      '<w:tr><w:trPr><w:trHeight w:val="300" w:hRule="exact"/></w:trPr>',
    );
    const parts = {
      'docProps/core.xml':
        '<cp:coreProperties xmlns:cp="urn:cp" xmlns:dc="urn:dc"><dc:title>{{code}}</dc:title></cp:coreProperties>',
    };
    const long = Array.from({ length: 80 }, (_, at) => `word${at}`).join(' ');
    const task = await fill(
      docxTemplate([oneLineHigh, '{{name}}'], { parts }),
      `name,address,code\nAda,Short,x91\nBo,${long},x92\n`,
      { format: 'pdf' },
    );
    expect(task.manifest.map(({ file, status }) => [file, status])).toEqual([
      ['Ada.pdf', 'ok'],
      ['Bo.pdf', 'needs_review'],
    ]);
    expect(idsWith(task, 'fail')).toEqual(['printing']);
  },
);
