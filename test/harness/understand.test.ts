import { describe, expect, it } from 'vitest';
import { agentApp, ordersCsv, writes } from '../support/scripted-agent';
import { kindOf, policyRequest } from '../support/scripted-writer';
import { office } from '../support/servers/mcp-servers';
import { salesCsv } from '../support/sheets';

const dryRun = { stage: 'understand' };
const sales = { 'sales.csv': salesCsv };

describe('telling intents apart', () => {
  it.each([
    ['Write a remote work policy', {}, 'write'],
    ['写一份通知：如果明天下雨，活动取消', {}, 'write'],
    ['Make a sales report', sales, 'report'],
    ['生成销售报告', sales, 'report'],
    ['Sort by Revenue', sales, 'edit'],
    ['转成 PDF', sales, 'convert'],
    ['给每个人生成一份通知', sales, 'fill'],
    ['Which region sold the most?', sales, 'open'],
    ['哪个区域卖得最好？', sales, 'open'],
    ['如果总收入超过 150，就写一封表扬信，否则写一份整改通知', sales, 'open'],
    ['What is the total? Add it as a last row', sales, 'open'],
    ['Highlight the rows over 1,000', sales, 'edit'],
    ['Compare the two', { ...sales, 'orders.csv': ordersCsv }, 'open'],
  ])('takes "%s" rightly by rule', async (message, attach, intent) => {
    expect((await (await agentApp({})).work(message, attach, dryRun)).understanding.intent).toBe(intent);
  });

  it.each([
    ['steps', 'Get the Desk rows to the auditors’ liking', sales, 'open'],
    ['steps', policyRequest, {}, 'write'],
    ['answer', policyRequest, {}, 'write'],
    ['action', policyRequest, {}, 'write'],
  ])('heeds a model that says %s of "%s" only where that could be so', async (work, message, attach, intent) => {
    const task = await (await agentApp({ understood: { work } })).work(message, attach, dryRun);
    expect(task.understanding.intent).toBe(intent);
  });

  it('names the file as the request does', async () => {
    const task = await (await agentApp({})).work(`${policyRequest}. Save it as wfh-policy.pdf`);
    expect([task.understanding.intent, Object.keys(task.texts)]).toEqual(['write', ['wfh-policy.pdf']]);
  });

  it.each([
    ['Convert sales.csv to Excel and save it as q1.xlsx', 'q1.xlsx'],
    ['把 sales.csv 转成 Word，保存为 一季度.docx', '一季度.docx'],
    ['Sort sales.csv by Revenue and save it as sorted.xlsx', 'sorted.xlsx'],
  ])('names a copy or a new version as asked: %s', async (message, name) => {
    const task = await (await agentApp({})).work(message, sales);
    expect([task.verdict, Object.keys(task.texts)]).toEqual(['passed', [name]]);
  });

  it.each([
    [', with a picture of a desk', /No picture was made.*AGNES_API_KEY/],
    ['. Save it to reports/hr/', /reports\/hr/],
  ])('says what it leaves undone: %s', async (more, said) => {
    const task = await (await agentApp({})).work(policyRequest + more, {}, dryRun);
    expect(task.said('not_done')).toEqual([expect.stringMatching(said)]);
  });

  it('keeps an assumption only in the task’s language', async () => {
    const assumed = async (assumption) =>
      (await (await agentApp({ understood: { assumption } })).work(policyRequest, {}, { ...dryRun, format: 'md' }))
        .understanding.assumptions;
    expect([await assumed('It is for office staff.'), await assumed('适用于全体员工。')]).toEqual([
      ['It is for office staff.'],
      [],
    ]);
  });
});

describe('missing material', () => {
  const request = 'Write up the minutes of our kickoff';
  const missing = { quote: 'our kickoff', question: 'What was decided at the kickoff?' };

  it('is asked for once, and the answer reaches the writer and grounds its figures', async () => {
    const write = () => '# Minutes\n\nThe budget was raised to $4,200 at the meeting.';
    const { work, reply, requests } = await agentApp({ understood: { missing }, outline: () => 'no outline', write });
    const waiting = await work(request);
    expect(waiting).toMatchObject({ status: 'waiting', question: { kind: 'clarify' } });
    const task = await reply(waiting, { answer: 'The budget was raised to $4,200.' });
    expect([task.status, task.failed]).toEqual(['done', []]);
    expect(requests.find((each) => kindOf(each) === 'write').prompt).toMatch(/our kickoff[\s\S]*raised to \$4,200/);
  });

  it('is not asked for on the word of a model that cannot quote the request', async () => {
    const { work } = await agentApp({ understood: { missing } });
    expect((await work(policyRequest)).verdict).toBe('passed');
  });

  it('is asked for by rule, before any model call, when a chart has no data', async () => {
    const { work, requests } = await agentApp({});
    expect([(await work('做一张销售图表')).question.text, requests]).toEqual([expect.stringMatching(/数据/), []]);
  });

  it('gives way to an assumption, which both the user and the writer are told', async () => {
    const assumption = 'The policy is for all staff.';
    const { work, requests } = await agentApp({ understood: { assumption } });
    expect((await work(policyRequest)).understanding.assumptions).toContain(assumption);
    expect(requests.find((each) => kindOf(each) === 'write').system).toContain(assumption);
  });
});

describe('what Octavo cannot do', () => {
  it.each([
    ['Book me a flight to Paris', /cannot.*It writes documents/],
    ['Draw a picture of a cat', /AGNES_API_KEY|ZHIPU_API_KEY/],
    ['帮我订一张去北京的机票', /无法.*可以撰写/],
  ])('is refused, with what it can: %s', async (message, said) => {
    expect((await (await agentApp({})).work(message)).error).toEqual({
      code: 'unsupported',
      message: expect.stringMatching(said),
    });
  });

  it('is refused on the model’s word only when no file is asked for, and otherwise noted', async () => {
    const { work } = await agentApp({ understood: { work: 'impossible', cannot: 'water the plants' } });
    expect((await work('Please water the plants')).error.code).toBe('unsupported');
    expect((await work(`${policyRequest}. Then water the plants`)).said('not_done')).toEqual([
      expect.stringContaining('water the plants'),
    ]);
  });

  it('goes to the agent when an MCP server may do it, and fails if the model only says that it did', async () => {
    const { work } = await agentApp({ config: { mcp_servers: [office] }, turns: Array(5).fill('It has been sent.') });
    expect(await work('Send an email to Ann')).toMatchObject({
      understanding: { intent: 'open' },
      answer: null,
      error: { message: expect.stringMatching(/^Nothing was done/) },
    });
  });
});

describe('a follow-up', () => {
  const shorter = 'The company lends a laptop to each remote employee.';

  it('edits the latest task’s file, and says which', async () => {
    const edits = () => ({ edits: [{ op: 'rewrite', what: 'section', at: 2, text: shorter }] });
    const { work } = await agentApp({ edits });
    const first = await work(policyRequest);
    const task = await work('Make section 2 shorter');
    expect(task).toMatchObject({
      parent: first.task_id,
      verdict: 'passed',
      artifacts: [{ version: 2, previous: first.artifacts[0].file_id }],
    });
    expect(task.understanding.assumptions).toEqual([expect.stringContaining(first.task_id)]);
    expect(Object.values(task.texts)[0]).toMatch(/Attendance[\s\S]*lends a laptop to each[\s\S]*Confidentiality/);
  });

  it('has the agent write a PDF again, since that cannot be edited in place', async () => {
    const { work } = await agentApp({
      turns: [writes('Remote Work Policy.pdf', `# Remote Work Policy\n\n## Equipment\n\n${shorter}`)],
    });
    const first = await work(policyRequest, {}, { format: 'pdf' });
    const task = await work('Make section 2 shorter', {}, { parent: first.task_id });
    expect(task).toMatchObject({ understanding: { intent: 'open' }, artifacts: [{ version: 2 }] });
  });

  it('of a document and a workbook is no batch', async () => {
    const both = {
      calls: [
        writes('a.docx', 'The office is closed on Friday.').calls[0],
        ['write_sheet', { filename: 'b.xlsx', content: 'Day,Open\nFriday,No' }],
      ],
    };
    const { work } = await agentApp({ turns: [both] });
    const first = await work('Write a.docx and b.xlsx on the closure', {}, { intent: 'open' });
    expect((await work('Make it shorter', {}, { parent: first.task_id, ...dryRun })).understanding.intent).toBe('open');
  });

  it('asks for the file when there is no earlier task', async () => {
    expect((await (await agentApp({})).work('Make section 2 shorter')).question.kind).toBe('clarify');
  });
});
