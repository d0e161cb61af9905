import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { getTrace } from '@/lib/server/operations/get-trace';
import { batchApp, draftText, names, staffCsv } from '../../support/batch';
import { isRevision, judgeReply, kindOf, scriptedWriter } from '../../support/scripted-writer';
import { idsWith } from '../../support/test-app';

const sentence = '为{name}生成一份劳动合同，保存到 outputs/contract_{name}.docx';
const zh = { language: 'zh' };

async function draft(write, rows = staffCsv, overrides = {}) {
  const batch = await batchApp({ script: scriptedWriter({ write, ...overrides }) });
  return { ...batch, task: await batch.run(sentence, { 'staff.csv': rows }, zh) };
}

describe('a sentence with no template', () => {
  it('takes two model calls however many rows there are, and no row’s values reach the model', async () => {
    const more = staffCsv + Array.from({ length: 60 }, (_, at) => `人员${at},第9研究所,7000\n`).join('');
    for (const [rows, count] of [
      [staffCsv, 5],
      [more, 65],
    ]) {
      const { task, requests } = await draft(() => draftText, rows);
      expect(task).toMatchObject({ done: count, usage: { model_calls: 2 }, quality: { verdict: 'passed' } });
      expect(requests.map(({ prompt }) => prompt.includes(sentence))).toEqual([true, true]);
      expect(JSON.stringify(requests)).not.toMatch(new RegExp(`${names.join('|')}|人员\\d|研究所|810\\d`));
      expect(task.text('contract_李四.docx')).toMatch(/乙方：李四[\s\S]*在第2研究所工作[\s\S]*工资8101元/);
    }
  });

  it('rules a blank for what neither gives, lists it, and delivers the template for reuse', async () => {
    const { task } = await draft(() => `${draftText}\n\n甲方：{{公司名称}}，乙方签字：{ 姓名 }，部门[[部门]]。{{`);
    expect(task.text('contract_张三.docx')).toMatch(/自________起生效[\s\S]*甲方：________，.*部门第1研究所。/);
    expect(task.text('contract_张三.docx')).not.toMatch(/[{}[\]]/);
    expect(task.notice('blanks')).toMatch(/生效日期、公司名称/);
    expect(task.artifacts.map(({ filename }) => filename)).toEqual(['staff.zip', 'manifest.csv', 'staff（模板）.docx']);
  });

  it('is told which columns have blanks, and may put their wording in a condition', async () => {
    const rows = staffCsv.replace(',8101', ',');
    const conditional = draftText.replace('甲方每月向乙方支付工资{{月薪}}元。', '{{#月薪}}$&{{/月薪}}');
    const { task, requests } = await draft(() => conditional, rows);
    expect(requests[0].prompt).toContain('{{月薪}} (bare number; blank in some rows)');
    expect([task.done, task.quality.verdict]).toEqual([5, 'passed']);
    expect([task.text('contract_张三.docx'), task.text('contract_李四.docx')]).toEqual([
      expect.stringContaining('8100元'),
      expect.not.stringContaining('支付工资'),
    ]);
    expect((await draft(() => conditional.replace('{{/月薪}}', ''), rows)).task.errors).toEqual([
      expect.stringContaining('李四'),
    ]);
  });

  it.each([
    '{{#月薪}}\n有工资。\n{{/月薪}}',
    '{{#if 月薪}}有工资。{{else}}无工资。{{/if}}',
    '{{#rows}}{{部门}}{{/rows}}',
    '{{部门 | upper}}',
  ])('never drops %j from a draft in silence', async (text) => {
    expect(idsWith((await draft(() => `${draftText}\n\n${text}另行约定。`)).task, 'fail')).toContain('tags');
  });

  it('keeps an amount in capitals, and takes a column in brackets for its tag', async () => {
    const { task } = await draft(() => `${draftText}\n\n大写{{月薪|rmb}}，由[部门]发放，见[附件一]。`);
    expect([task.quality.verdict, task.text('contract_张三.docx')]).toEqual([
      'passed',
      expect.stringContaining('大写捌仟壹佰元整，由第1研究所发放，见[附件一]。'),
    ]);
  });

  it('stops before any call when the headings may be a person’s details', async () => {
    const { task, requests } = await draft(() => draftText, staffCsv.replace(/.*\n/, ''));
    expect([task.error.message, requests]).toEqual([expect.stringContaining('looks like a record'), []]);
  });

  it('needs review when the sentence gathers rows, which a draft cannot', async () => {
    const { run } = await batchApp({ script: scriptedWriter({ write: () => draftText }) });
    const task = await run('为{name}生成一份合同，每个部门一份', { 'staff.csv': staffCsv.replace('第2', '第1') }, zh);
    expect(idsWith(task, 'unchecked')).toEqual(['grouping']);
  });

  it('repairs a draft that has no place for the name before any row is filled', async () => {
    const nameless = draftText.replace('{{name}}', '某员工');
    const { task } = await draft((request) => (isRevision(request) ? draftText : nameless));
    expect([task.quality.verdict, task.text('contract_王五.docx')]).toEqual([
      'passed',
      expect.stringContaining('乙方：王五'),
    ]);
    expect(idsWith((await draft(() => nameless)).task, 'fail')).toEqual(['fields']);
  });

  it('needs review when the judge rejects the draft', async () => {
    const judge = (request) =>
      judgeReply(request, (question) =>
        question.includes('what the request asks') ? { answer: 'no', fix: '请重写。' } : undefined,
      );
    expect((await draft(() => draftText, staffCsv, { judge })).task.quality.verdict).toBe('needs_review');
  });

  it('keeps its draft on a retry, so the wording never drifts', async () => {
    const { task, retry, requests } = await draft(() => draftText, staffCsv.replace(',8101', ','));
    const again = await retry(task, { attach: { 'staff.csv': staffCsv } });
    expect([task.done, again.done, requests.length]).toEqual([4, 5, 2]);
    expect(again.files['contract_张三.docx']).toEqual(task.files['contract_张三.docx']);
  });

  it('says that it needs a model when none is set', async () => {
    const task = await (await batchApp()).run(sentence, { 'staff.csv': staffCsv });
    expect(task.error.code).toBe('model_required');
  });
});

describe('a sentence that needs fresh writing', () => {
  const fresh = '根据其部门为{name}写一段个性化的年终评语';
  const nameIn = ({ prompt }) => /^name: (.+)$/m.exec(prompt)[1];
  const comment = (request) => `# ${nameIn(request)}的年终评语\n\n${nameIn(request)}在所在部门工作认真，乐于帮助同事。`;

  it('runs a task for each row under the concurrency limit, and says how many calls that takes', async () => {
    const load = { now: 0, most: 0 };
    async function write(request) {
      load.most = Math.max(load.most, ++load.now);
      await sleep(100);
      load.now--;
      return comment(request);
    }
    const { app, run, requests } = await batchApp({
      script: scriptedWriter({ write }),
      config: { limits: { concurrency: 2, max_model_calls: 4 } },
    });
    const task = await run(fresh, { 'staff.csv': staffCsv }, zh);
    expect(task).toMatchObject({ done: 5, usage: { model_calls: 10 }, quality: { verdict: 'passed' } });
    expect([load.most, task.notice('per_row')]).toEqual([2, expect.stringContaining('10 次模型调用')]);
    expect(task.text('赵六.docx')).toContain('赵六在所在部门');
    for (const { prompt } of requests) expect(names.filter((name) => prompt.includes(name))).toHaveLength(1);
    const nodes = (await getTrace(app, `${task.task_id}-赵六`)).map(({ node }) => node);
    expect(nodes.filter((node) => node === 'row:model')).toHaveLength(2);
  });

  it('goes on past a row that fails or needs review, and a retry writes only those again', async () => {
    let isFlaky = true;
    const trouble = { 李四: { status: 400 }, 王五: '# 评语\n\n这位同事工作认真，乐于帮助同事。' };
    const write = (request) => (isFlaky && trouble[nameIn(request)]) || comment(request);
    const { run, retry, requests } = await batchApp({ script: scriptedWriter({ write }) });
    const task = await run(fresh, { 'staff.csv': staffCsv }, zh);
    expect(task.manifest.map(({ status }) => status)).toEqual(['ok', 'failed', 'needs_review', 'ok', 'ok']);
    expect(idsWith(task, 'fail')).toEqual(['rows', 'reviews']);

    isFlaky = false;
    requests.length = 0;
    expect((await retry(task)).quality.verdict).toBe('passed');
    expect(
      requests
        .filter((request) => kindOf(request) === 'write')
        .map(nameIn)
        .sort(),
    ).toEqual(['李四', '王五']);
  });

  it('stops when the provider refuses one row after another', async () => {
    const { run, requests } = await batchApp({
      script: () => ({ status: 401 }),
      config: { limits: { concurrency: 1 } },
    });
    const task = await run(fresh, {
      'staff.csv': `name\n${Array.from({ length: 40 }, (_, at) => `人员${at}`).join('\n')}`,
    });
    expect([task.error.code, requests.length]).toEqual(['model_failed', 5]);
  });
});
