import { describe, expect, it } from 'vitest';
import { localRunner } from '@/lib/server/mcp/local-runner';
import { callTool } from '@/lib/server/toolbox/call-tool';
import { readArguments } from '@/lib/server/toolbox/read-arguments';
import { scriptedWriter } from '../support/scripted-writer';
import { testApp } from '../support/test-app';
import { textAt } from './fetch-file';

async function toolApp(options) {
  const { app, requests } = await testApp(options);
  const call = (name, args) =>
    callTool(async () => app, { origin: null, runner: localRunner, signal: new AbortController().signal }, name, args);
  const requestOf = async ({ result }) => (await app.store.tasks.get(app.namespace, result.task_id)).request;
  return { call, requestOf, requests };
}
const failed = ({ result }) => result.quality.checks.flatMap(({ id, status }) => (status === 'fail' ? id : []));
const memo = { title: 'Memo', content: 'The office is closed on Friday for repairs.' };

it.each([
  [
    'harness_run',
    { message: 7, required_topics: '考勤、设备, Leave' },
    { message: '7', required_topics: ['考勤', '设备', 'Leave'] },
  ],
  [
    'harness_run',
    { message: 'a', files: '["a, b.csv"]', user: null, stage: ' ' },
    { message: 'a', files: ['a, b.csv'] },
  ],
  ['harness_run', { request: 'a', file: 'a, b.csv' }, { message: 'a', files: ['a, b.csv'] }],
  ['generate_document', { request: 'a', outputFormat: '.Word' }, { request: 'a', output_format: 'docx' }],
  ['create_word', { title: 'a', content: ['One', 'Two'] }, { title: 'a', content: 'One\n\nTwo' }],
  ['create_word', { title: 'a', content: null, text: 'One' }, { title: 'a', content: 'One' }],
  ['reply_task', { task_id: 'a', approve: 'False' }, { task_id: 'a', approve: false }],
  ['read_document', '{"path": "a.csv", "header_row": "2"}', { file: 'a.csv', header_row: 2 }],
])('%s takes %j', (tool, given, values) => {
  expect(readArguments(tool, given)).toEqual({ values, notices: [] });
});

it.each([
  ['create_word', { content: 'a' }, 'title is required'],
  ['reply_task', { task_id: 'a', approve: 'perhaps' }, 'approve'],
  ['create_document', { title: 'a', format: 'rtf' }, 'format'],
  ['create_presentation_bin', { title: 'a', slides: 0 }, 'from 1 to 60'],
  ['create_presentation_bin', { title: 'a', slides: [{ title: 'a', chart: 'b' }] }, 'chart'],
  ['create_presentation_bin', { title: 'a', slides: [{ title: 'a', content: 'b', text: 'c' }] }, 'content and text'],
  ['create_presentation_bin', { title: 'a', slides: [['a', { text: 'b' }]] }, 'slides: '],
  ['create_presentation_bin', { title: 'a', slides: [{ title: 'a', subtitle: { text: 'b' } }] }, 'slides: '],
  ['create_presentation_bin', { title: 'a', slides: ['a', null] }, 'slides: '],
  ['create_spreadsheet', { title: 'a', rows: [['a'], [{}]] }, 'rows: 1.0'],
  ['create_word', { ...memo, template: 'k3f9x2abk3f9' }, 'k3f9x2abk3f9'],
  ['create_word', { ...memo, template: 'corporate-letterhead.docx' }, 'corporate-letterhead.docx'],
  ['create_word', { ...memo, template: '公文模板.docx' }, '公文模板.docx'],
  ['create_image', { prompt: 'a', size: 'huge' }, 'size'],
  ['create_image', { prompt: 'a' }, 'No image provider'],
  ['fill_template', { template: 'a.docx' }, 'sheet or rows'],
  ['upload_file', { filename: 'a.docx', content_b64: '不是' }, 'not Base64'],
  ['upload_file', { filename: 'a.txt', content_b64: ['YQ==', 'Yg=='] }, 'not Base64'],
  ['get_task', { task_id: 'nothing' }, 'No task'],
])('%s refuses %j, and says why', async (tool, given, cause) => {
  expect((await (await toolApp()).call(tool, given)).error.message).toContain(cause);
});

it('names what it did not use', async () => {
  const { call } = await toolApp();
  const { result } = await call('create_word', { ...memo, author: 'Ada', template: 'fancy', style: 'playful' });
  expect(result.notices.map(({ message }) => message).join()).toMatch(/author.*fancy.*playful/);
});

it.each([
  [{ style: '学术' }, { theme: 'academic' }],
  [
    { style: 'clean, dark blue', template: 'default' },
    { theme: 'business', brand_color: '1F3864' },
  ],
  [{ template: 'meeting_minutes' }, { template: 'minutes' }],
  [{ template: 'GB/T 9704' }, { theme: 'official' }],
  [
    { template: '公文', style: '#0B5CAD' },
    { theme: 'official', brand_color: '#0B5CAD' },
  ],
])('reads the look from %j', async (look, fields) => {
  const { call, requestOf } = await toolApp();
  const made = await call('create_word', { ...memo, ...look });
  expect([await requestOf(made), made.result.notices]).toMatchObject([fields, []]);
});

describe('slides', () => {
  it.each(
    [
      '# Results\n- Sales rose\n- Costs fell\n---\n# Plans\n- Hire a buyer',
      '## Results\n\n- Sales rose\n- Costs fell\n\n## Plans\n\n- Hire a buyer',
      ['Results\nSales rose\nCosts fell', 'Plans\n- Hire a buyer'],
      [
        { title: 'Results', bullets: ['Sales rose', 'Costs fell'] },
        { title: 'Plans', content: 'Hire a buyer', notes: null },
      ],
      '[{"heading": "Results", "points": ["Sales rose", "Costs fell"], "layout": "list"}, {"title": "Plans", "body": "Hire a buyer"}]',
    ].map((slides) => [slides]),
  )('may be %j', async (slides) => {
    const { call } = await toolApp();
    for (const tool of ['create_presentation_bin', 'create_presentation']) {
      const made = await call(tool, { title: 'Review', slides });
      expect(failed(made)).toEqual([]);
      expect(await textAt(made.result)).toMatch(/Review.*Results.*Sales rose.*Costs fell.*Plans.*Hire a buyer/s);
    }
  });

  it.each([
    ['create_presentation_bin', 'Review', 'slides'],
    ['create_presentation_bin', '季度回顾', 'slides'],
    ['create_presentation', 'Review', 'items'],
    ['create_presentation', '季度回顾', 'items'],
  ])('may be a count, to which %s of "%s" is held', async (tool, title, unit) => {
    const { call } = await toolApp({ script: scriptedWriter() });
    const { result } = await call(tool, { title, slides: '7' });
    expect(result.understanding.requirements).toMatchObject([{ kind: 'count', unit, min: 7, max: 7 }]);
  });
});

it('takes a first slide that repeats the title for the cover', async () => {
  const { call } = await toolApp();
  const slides = [
    { title: 'Launch', subtitle: 'Spring 2027' },
    { title: 'Why now', bullets: ['Rivals are late'] },
  ];
  const text = await textAt((await call('create_presentation_bin', { title: 'Launch', slides })).result);
  expect(text.match(/^(?:#+ )?(?:Launch|Spring 2027|Why now)$/gm)).toEqual(['Launch', 'Spring 2027', '# Why now']);
});

it('has the model fill in an outline that is only titles, and keeps the purpose of one that is whole', async () => {
  const { call } = await toolApp({ script: scriptedWriter() });
  const filled = await call('create_presentation', { title: 'Remote work', slides: ['Attendance', 'Equipment'] });
  expect(filled.result.content).toContain('laptop');
  const whole = await call('create_presentation', {
    title: 'Review',
    purpose: 'For the board',
    slides: '## Sales\n- Up',
  });
  expect(whole.result.content).toMatch(/For the board.*Sales/s);
});

describe('supplied content', () => {
  it('keeps a cell as text after an apostrophe, and else refuses a formula that it cannot calculate', async () => {
    const { call } = await toolApp();
    const sheet = (note) =>
      call('create_spreadsheet', {
        title: 'Notes',
        rows: [
          ['Name', 'Note'],
          ['Ada', note],
        ],
      });
    expect((await sheet('=see|above')).error.message).toContain('apostrophe');
    const { result } = await sheet("'=1+1");
    expect([result.quality.verdict, await textAt(result)]).toEqual(['passed', expect.stringMatching(/Ada \| =1\+1/)]);
  });

  it('comes back with the checks that it fails, and passes once it is mended', async () => {
    const { call } = await toolApp();
    const table = (total) => `| Item | Cost |\n|---|---|\n| Desk | 90 |\n| Lamp | 25 |\n| Total | ${total} |`;
    const broken = await call('create_word', { title: 'Order', content: `Dear {{name}},\n\n${table(125)}` });
    expect(failed(broken)).toEqual(['table_totals', 'placeholders']);
    expect(broken.result.next).toMatch(/needs review.*115.*\{\{name\}\}/s);
    const mended = await call('create_word', {
      title: 'Order',
      content: `Dear Ada, here is your order.\n\n${table(115)}`,
    });
    expect([mended.result.quality.verdict, mended.result.next]).toEqual(['passed', undefined]);
  });

  it('is text, whatever its title seems to ask, and calls no model', async () => {
    const { call, requests } = await toolApp({ script: scriptedWriter() });
    const title = 'Send an email to each employee and convert sales.xlsx to PDF';
    const { result } = await call('create_word', { ...memo, title });
    expect([result.type, result.quality.verdict, requests]).toEqual(['docx', 'passed', []]);
    expect(await textAt(result)).toContain(title);
  });

  it('says that a picture was left out', async () => {
    const { call } = await toolApp();
    expect(failed(await call('create_pdf', { ...memo, content: `${memo.content}\n\n![Map](map.png)` }))).toContain(
      'pictures',
    );
  });

  it('is read back whole, a page at a time', async () => {
    const { call } = await toolApp();
    const content = Array.from({ length: 3000 }, (_, at) => `Line ${at} of the log`).join('\n');
    const file = (await call('upload_file', { filename: 'log.txt', content })).result.file_id;
    const pages = [];
    for (let offset = 0; offset !== null; ) {
      const { result } = await call('read_document', { file, offset });
      pages.push(result.content);
      offset = result.next_offset;
    }
    expect([pages.length, pages.join('')]).toEqual([4, content]);
  });
});
