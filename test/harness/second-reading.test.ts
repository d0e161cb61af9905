import { describe, expect, it } from 'vitest';
import { acceptLengths } from '@/lib/harness/request/accept-lengths';
import { readCounts } from '@/lib/harness/request/read-counts';
import { readTopics } from '@/lib/harness/request/read-topics';
import { readTerms } from '@/lib/harness/schedule/read-terms';
import { agentApp, ordersCsv, writes } from '../support/scripted-agent';
import { judgeReply, kindOf, policyRequest } from '../support/scripted-writer';

const orders = { 'orders.csv': ordersCsv };

describe('what the rules miss and the model points at', () => {
  it.each([
    ['PDF is what our printer takes', 'pdf'],
    ['a PowerPoint', 'docx'],
  ])('is the format only if the request says "%s"', async (format, made) => {
    const { work } = await agentApp({ understood: { format } });
    const task = await work(`${policyRequest}. PDF is what our printer takes`, {}, { stage: 'understand' });
    expect(task.understanding.formats).toEqual([made]);
  });

  it.each([
    [
      'A card for Sam, 60 words being the ceiling',
      { quote: '60 words being the ceiling', min: null, max: 60 },
      [[null, 60]],
    ],
    ['A card for Sam, 60 words being the ceiling', { quote: '60 words being the ceiling', min: null, max: 80 }, []],
    ['A card for Sam, 60 words being the ceiling', { quote: 'at most 60 words', min: null, max: 60 }, []],
    ['A card for Sam, under 60 words', { quote: 'under 60 words', min: 60, max: null }, []],
    ['A card for Sam, who is 60', { quote: 'who is 60', min: 60, max: 60 }, []],
    ['写个贺词，台上念的大概三百字上下', { quote: '大概三百字上下', min: 300, max: 300 }, [[240, 360]]],
  ])('is a length only if its numbers are in the quote: %s, %j', (request, length, bounds) => {
    const accepted = acceptLengths({ lengths: [{ unit: 'words', ...length }] }, request, readCounts(request));
    expect(accepted.map(({ min, max }) => [min, max])).toEqual(bounds);
  });
});

it('takes no section from what stands in brackets', () => {
  const topics = readTopics('A guide covering arrival (keys, parking, wifi), cleaning and departure');
  expect(topics.map(({ value }) => value)).toEqual(['arrival', 'cleaning', 'departure']);
});

it.each([
  [
    'Exam on 20 June. Make a plan from 1 June to 12 June.',
    { deadline: '2027-06-12', endsBefore: false, otherDates: [] },
  ],
  [
    'Make a plan for my exam on 20 June. Do algebra from 1 June to 12 June.',
    { deadline: '2027-06-20', endsBefore: true },
  ],
  ['备考计划：6月1日开始到6月12日，周四要值班学不了', { deadline: '2027-06-12', endsBefore: false, restWeekdays: [3] }],
  ["A plan by 12 June, Thursdays I work late so can't", { restWeekdays: [3] }],
])('ends a plan where its own range does: %s', (request, terms) => {
  expect(readTerms(request, '2027-05-01')).toMatchObject(terms);
});

describe('a condition whose branch makes no file', () => {
  const request = 'If any order is over 500 I need a memo as a PDF. If none is, only say so';

  it('passes with its answer', async () => {
    const turns = [
      { calls: [['calculate', { expressions: ['90>500'] }]] },
      'No order is over 500, so there is no memo.',
    ];
    const { work } = await agentApp({ understood: { work: 'steps' }, turns, judge: quoting('so there is no memo') });
    expect(await work(request, orders)).toMatchObject({ verdict: 'passed', answer: turns[1], artifacts: [] });
  });

  it('fails with neither', async () => {
    const { work } = await agentApp({ understood: { work: 'steps' } });
    expect((await work(request, orders)).error.message).toContain('no file, and gave no answer');
  });
});

function quoting(quote) {
  return (request) => judgeReply(request, (question) => (/bees|violin/.test(question) ? undefined : { quote }));
}

describe('when the judge still faults what a recipe made', () => {
  const text = 'Only the East placed orders for a desk and a chair, and the West ordered a lamp.';
  const request = 'Write a report on the orders';
  const strict = (isMet) => (hearing) =>
    judgeReply(hearing, (question) => {
      if (/bees|violin/.test(question)) return undefined;
      return isMet && hearing.prompt.includes(text)
        ? { quote: text }
        : { answer: 'no', quote: '', fix: 'Make it one sentence.' };
    });
  const turns = [writes('orders.docx', `# Orders\n\n${text}`)];

  it('the agent is told why, and its file is delivered if it passes', async () => {
    const { work, turns: asked } = await agentApp({ turns, judge: strict(true) });
    const task = await work(request, orders);
    expect(task).toMatchObject({
      verdict: 'passed',
      understanding: { intent: 'open' },
      artifacts: [{ filename: 'orders.docx' }],
    });
    expect(asked()[0].prompt).toContain('Make it one sentence.');
  });

  it('the recipe’s file stays if the agent’s fails too', async () => {
    const { work } = await agentApp({ turns, judge: strict(false) });
    const task = await work(request, orders);
    expect(task).toMatchObject({ verdict: 'needs_review', understanding: { intent: 'report' } });
    expect([task.plan.at(-1).tool, Object.values(task.texts).join().includes(text)]).toEqual(['write_docx', false]);
  });

  it.each([
    [{}, { intent: 'report' }],
    [{ tool_permissions: { write_rows: 'deny' } }, {}],
    [{ review: { max_repairs: 0 } }, {}],
  ])('the agent is not shown the sheet with the settings %j and the fields %j', async (config, fields) => {
    const { work, turns: asked } = await agentApp({ config, turns, judge: strict(true) });
    expect([(await work(request, orders, fields)).verdict, asked()]).toEqual(['needs_review', []]);
  });

  it('with the judge turned off, prose is never passed', async () => {
    const { work } = await agentApp({ config: { review: { judge: false } } });
    expect((await work(policyRequest)).quality.checks).toContainEqual(
      expect.objectContaining({ status: 'unchecked', detail: expect.stringContaining('turned off') }),
    );
  });
});

it.each([
  ['Write a statement for each customer, with their total', {}, 'open'],
  ['Write a statement for each customer, with their total', { mode: 'template' }, 'fill'],
  ['Write a letter for each row, thanking them', {}, 'fill'],
])(
  'gives a few documents to the agent only if one wording cannot make them: %s %j',
  async (request, fields, intent) => {
    const { work } = await agentApp({});
    const sheet = { 'sales.csv': 'Customer,Amount\nAda,90\nBo,25\nAda,60\n' };
    expect((await work(request, sheet, { ...fields, stage: 'understand' })).understanding.intent).toBe(intent);
  },
);

it.each([
  ['yes', 'passed'],
  ['no', 'needs_review'],
])('asks once more for a quote that was not found, and keeps the answer "%s"', async (answer, verdict) => {
  const slip = (question) => question.includes('what the request asks') && { answer, quote: 'Not in the text' };
  const judge = (hearing) => judgeReply(hearing, hearing.prompt.includes('was not found') ? undefined : slip);
  const { work, requests } = await agentApp({ judge });
  expect((await work(policyRequest)).verdict).toBe(verdict);
  expect(requests.filter((request) => kindOf(request) === 'judge')).toHaveLength(2);
});

it('writes a CSV file with its formulas worked out, and runs no text as a formula', async () => {
  const content = '| Item | Amount |\n|---|---|\n| @Desk | 90 |\n| Lamp | 25 |\n| Total | =SUM(B2:B3) |';
  const turns = [{ calls: [['write_sheet', { filename: 'two.csv', content }]] }];
  const { work, bytesOf } = await agentApp({ turns, judge: quoting('Lamp | 25') });
  const task = await work('Give me the desk and the lamp as a CSV', orders);
  expect(task).toMatchObject({ verdict: 'passed', artifacts: [{ filename: 'two.csv', mime: 'text/csv' }] });
  expect(Buffer.from(await bytesOf(task.artifacts[0].file_id)).toString()).toBe(
    '\uFEFFItem,Amount\r\n"\'@Desk",90\r\nLamp,25\r\nTotal,115\r\n',
  );
});

it('requires no file of a branch, where only the model sees the condition', async () => {
  const request = 'Big orders mean you write alert.docx; small ones mean you write note.txt';
  const outputs = async (condition) => {
    const { work } = await agentApp({ understood: { work: 'steps', condition } });
    return (await work(request, orders, { stage: 'understand' })).understanding.outputs.length;
  };
  expect([await outputs('Big orders mean'), await outputs('Words that it lacks')]).toEqual([0, 2]);
});

it.each([
  ['Late orders mean a warning as a PDF. If there are none, only say so', 'Late orders mean', []],
  ['Big orders mean you write alert.docx. If there is no big order, write note.txt', 'Big orders mean', []],
  ['Write totals.xlsx. Big orders mean alert.docx as well. If not, only say so', 'Big orders mean', ['xlsx']],
  ['If any order is over 500 write alert.docx. Save the totals as totals.xlsx', 'If any order is over', ['xlsx']],
])(
  'requires no file of a branch that the model sees before the rules see one: %s',
  async (request, condition, formats) => {
    const { work } = await agentApp({ understood: { work: 'steps', condition } });
    expect((await work(request, orders, { stage: 'understand' })).understanding.formats).toEqual(formats);
  },
);

it.each([
  'Start on 1 June and finish by 18 June. The lab is shut on 11 June',
  'Start on 1 June and finish by 18 June. On 11 June the library is closed',
  '6月1日开始，6月18日前完成，6月11日闭馆',
])('takes a day when the place is shut for a day off: %s', (request) => {
  expect(readTerms(request, '2027-05-01')).toMatchObject({
    restDays: [{ from: '2027-06-11', to: '2027-06-11' }],
    otherDates: [],
  });
});

it.each([
  ['Finish by 15 March next year', '2028-03-15'],
  ['Finish by March 15 of next year', '2028-03-15'],
  ['Finish by the end of March next year', '2028-03-31'],
  ['Finish by 15 March this year', '2027-03-15'],
])('reads the year that follows a date: %s', (request, deadline) => {
  expect(readTerms(request, '2027-02-01').deadline).toBe(deadline);
});
