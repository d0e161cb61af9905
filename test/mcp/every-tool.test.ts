import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { transports } from '../support/mcp-client';
import { landscape } from '../support/pictures';
import { examWork, scriptedPlanner } from '../support/scripted-planner';
import { policyRequest, policySections } from '../support/scripted-writer';
import { salesCsv } from '../support/sheets';
import { docxTemplate, textOfPackage } from '../support/templates';
import { testSettings } from '../support/test-app';
import { bytesAt, textAt } from './fetch-file';
import { startPainter } from './start-painter';

const notice =
  '## 时间\n\n办公室将于3月1日迁至新址，请各部门提前整理物品。\n\n## 要求\n\n- 贵重物品请随身携带\n- 文件请装箱并贴好标签';
const slides = [
  { title: 'Results', bullets: ['Revenue grew in every region', 'Costs held steady'], notes: 'Pause here.' },
  { title: 'Next steps', content: 'Open the second warehouse before the summer.' },
];

describe.each(transports)('the official client over $name', ({ connect }) => {
  const called = new Set();
  async function open(options) {
    const settings = await testSettings(options);
    const { use, call, client } = await connect(settings);
    const noted = (way) => (name, args) => called.add(name) && way(name, args);
    return { ...settings, client, use: noted(use), call: noted(call) };
  }

  it('gets checked files from its own content, with no model', async () => {
    const { use, call, client } = await open();
    const word = await use('create_word', { title: '搬迁通知', content: notice, template: 'notice' });
    expect(word).toMatchObject({ type: 'docx', content: '', status: 'done', quality: { verdict: 'passed' } });
    expect(word).not.toHaveProperty('content_b64');
    expect(word).not.toHaveProperty('manifest');
    expect(textOfPackage(await bytesAt(word.url))).toContain('贵重物品请随身携带');

    const pdf = await call('create_pdf', { title: '搬迁通知', content: notice });
    expect(await textAt(pdf.result)).toContain('文件请装箱并贴好标签');
    expect(pdf.links).toMatchObject([{ type: 'resource_link', name: '搬迁通知.pdf', mimeType: 'application/pdf' }]);
    const { contents } = await client.readResource({ uri: pdf.links[0].uri });
    expect(Buffer.from(contents[0].blob, 'base64').equals(await bytesAt(pdf.result.url))).toBe(true);
    expect((await client.listResources()).resources.map(({ name }) => name)).toEqual(['搬迁通知.pdf', '搬迁通知.docx']);

    const deck = await use('create_presentation_bin', { title: 'Review', slides, style: 'academic' });
    expect(deck.quality.verdict).toBe('passed');
    expect(await textAt(deck)).toMatch(/Results.*Costs held steady.*Pause here.*Next steps.*second warehouse/s);

    const rows = [
      ['Item', 'Price', 'Count', 'Amount'],
      ['Desk', 90, 2, '=B2*C2'],
      ['Lamp', 25, 3, '=B3*C3'],
    ];
    const book = await use('create_spreadsheet', { title: 'Order', rows });
    expect(book.quality.verdict).toBe('passed');
    expect((await use('read_document', { file: book.url })).content).toContain('| Desk | 90 | 2 | 180 |');

    const bytes = await use('get_artifact', { file_id: word.file_id });
    expect(bytes).toMatchObject({ filename: '搬迁通知.docx', mime: word.artifact.mime });
    expect(Buffer.from(bytes.content_b64, 'base64').equals(await bytesAt(word.url))).toBe(true);
    expect((await use('health_check')).content).toMatch(/deepseek: not set/);
  });

  it('fills, reads, edits and checks the user’s files', async () => {
    const { use, folder } = await open();
    writeFileSync(join(folder, 'offer.docx'), docxTemplate(['Dear {{name}}, your staff number is {{number}}.']));
    copyFileSync('public/samples/sales.xlsx', join(folder, 'sales.xlsx'));
    expect((await use('read_document', { file: 'offer.docx' })).fields).toEqual(['name', 'number']);

    const rows = [{ name: 'Ada', number: '007' }, { name: '李明', number: '008' }, { name: 'Bo' }];
    const batch = await use('fill_template', { template: 'offer.docx', rows, name: '{name}.docx' });
    expect(batch).toMatchObject({ type: 'zip', batch: { done: 2, failed: 1 }, quality: { verdict: 'needs_review' } });
    expect(batch.errors).toEqual([expect.stringContaining('number')]);
    expect(textOfPackage(unzipSync(await bytesAt(batch.url))['Ada.docx'])).toContain('your staff number is 007.');

    const edits = [{ op: 'replace', find: 'Dear', with: 'Hello' }];
    const edited = await use('edit_document', { file: `${batch.task_id}-3`, edits });
    expect(await textAt(edited)).toContain('Hello 李明');

    const report = await use('generate_document', {
      request: 'Make a sales report',
      output_format: 'pdf',
      files: ['sales.xlsx'],
    });
    expect(report).toMatchObject({
      type: 'pdf',
      quality: { verdict: 'passed' },
      artifact: { file_id: report.file_id },
    });

    const sheet = await use('upload_file', { filename: 'sales.csv', content: salesCsv });
    const content_b64 = Buffer.from('# Sales\n\n## Summary\n\nRevenue came to 98,765 over the period.').toString(
      'base64',
    );
    const text = await use('upload_file', { filename: 'summary.md', content_b64 });
    const { quality, next } = await use('check_document', {
      file: text.file_id,
      sources: [sheet.file_id],
      required_topics: ['Risks'],
    });
    expect(quality.verdict).toBe('needs_review');
    expect(next).toMatch(/Risks.*98,765|98,765.*Risks/s);
  });

  it('is asked a question, answers it, and cancels another task', async () => {
    const { use } = await open();
    const ask = () => use('harness_run', { message: 'Make a report on sales.csv', format: 'md' });
    const asked = await ask();
    expect(asked).toMatchObject({ status: 'waiting', question: { kind: 'clarify' }, content: asked.question.text });
    expect(asked.next).toContain('reply_task');
    const { file_id } = await use('upload_file', { filename: 'sales.csv', content: salesCsv });
    const done = await use('reply_task', { task_id: asked.task_id, files: [file_id] });
    expect(done).toMatchObject({ status: 'done', type: 'md', content: (await bytesAt(done.url)).toString() });
    expect(await use('get_task', { task_id: asked.task_id })).toMatchObject({ file_id: done.file_id, plan: done.plan });
    expect((await use('cancel_task', { task_id: (await ask()).task_id })).status).toBe('cancelled');
  });

  it('has the model write, plan, paint and chat', async () => {
    const write = ({ system }) => (system.startsWith('You are Octavo') ? 'Which year is it for?' : undefined);
    const { use, requests } = await open({ script: scriptedPlanner(examWork, { write }), env: await startPainter() });
    expect(await use('chat', { message: 'Draft a budget' })).toMatchObject({
      type: 'text',
      content: 'Which year is it for?',
    });

    const text = await use('create_document', { title: 'House Rules', content_spec: policyRequest, format: 'txt' });
    expect(text).toMatchObject({
      type: 'txt',
      artifact: { filename: 'House Rules.txt' },
      quality: { verdict: 'passed' },
    });
    expect(text.content).toContain(policySections.Equipment);

    const outline = (count) =>
      use('create_presentation', { title: 'Remote work', purpose: 'For new staff', slides: count });
    expect(await outline(3)).toMatchObject({
      type: 'md',
      content: expect.stringMatching(/# Attendance/),
      quality: { verdict: 'passed' },
    });
    expect(requests.some(({ prompt }) => prompt.includes('For new staff'))).toBe(true);

    const plan = await use('create_task_plan', {
      goal: 'Pass the statistics exam',
      timeframe: '3 weeks',
      context: '2 hours a day',
    });
    expect(plan.content).toMatch(/Goal.*Timeline.*Phases.*Checklist.*Risks/s);
    expect(plan.content).toMatch(/2 h a day.*Working days: \*\*21\*\*/s);
    expect(plan.understanding.assumptions).toEqual([]);

    const picture = await use('create_image', { prompt: 'A lighthouse', style: 'ink', size: '1792x1024' });
    expect(picture).toMatchObject({ type: 'png', quality: { verdict: 'needs_review' } });
    expect((await bytesAt(picture.url)).equals(Buffer.from(landscape(64, 36).bytes))).toBe(true);

    const task = await use('harness_run', {
      message: policyRequest,
      required_topics: ['Equipment'],
      stage: 'understand',
    });
    expect(task).toMatchObject({ status: 'done', understanding: { intent: 'write' }, artifacts: [] });
  });

  it('has called every tool by now', async () => {
    const { client } = await open();
    expect([...called].sort()).toEqual((await client.listTools()).tools.map(({ name }) => name).sort());
  });
});
