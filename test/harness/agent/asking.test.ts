import { expect, it } from 'vitest';
import { agentApp, call, ordersCsv, writes } from '../../support/scripted-agent';

const orders = { 'orders.csv': ordersCsv };
const request = 'Work out the postage for each order from its weight, and save it as postage.docx';
const question = 'The sheet has no weights. What does each order weigh?';
const understood = { work: 'steps' };

it('waits for data that the files turn out to lack, and works from the answer', async () => {
  const turn = ({ tools }) =>
    tools.includes('ask_user')
      ? call('ask_user', { quote: 'from its weight', question })
      : writes('postage.docx', '# Postage\n\nEach order costs $17 to post.');
  const { work, reply, turns } = await agentApp({ understood, turns: [turn] });
  const waiting = await work(request, orders);
  expect(waiting).toMatchObject({ status: 'waiting', question: { kind: 'clarify', text: question }, artifacts: [] });

  const task = await reply(waiting, { answer: 'All are under the limit, so each costs $17.' });
  expect([task.verdict, task.texts['postage.docx']]).toEqual(['passed', expect.stringContaining('$17')]);
  expect(turns().at(-1).prompt).toContain('each costs $17');
});

it.each([
  { quote: 'words that it lacks', question },
  { quote: 'from its weight', question: '每个订单有多重？' },
])('does not stop for an unsound question: %j', async (args) => {
  const file = writes('postage.docx', '# Postage\n\nThe postage depends on the weight of each order.');
  const { work, turns } = await agentApp({ understood, turns: [call('ask_user', args), file] });
  expect((await work(request, orders)).status).toBe('done');
  expect(turns()[1].results).toEqual([expect.stringContaining('It was not asked')]);
});

it.each([
  ['the caller has set the intent', {}, { intent: 'open' }],
  ['the operator denies it', { tool_permissions: { ask_user: 'deny' } }, {}],
])('offers no way to ask when %s', async (_, config, fields) => {
  const { work, turns } = await agentApp({ understood, config });
  await work(request, orders, fields);
  expect(turns()[0].tools).toContain('query_table');
  expect(turns()[0].tools).not.toContain('ask_user');
});
