import { read, utils } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { fileOf } from '../../support/files';
import { agentApp, call, contacts, finds, ordersCsv, step, writes } from '../../support/scripted-agent';
import { office } from '../../support/servers/mcp-servers';

const orders = { 'orders.csv': ordersCsv };
const total = call('query_table', { table: 'orders.csv', select: ['sum(Amount)'] });
const rowsIn = (bytes) => utils.sheet_to_json(Object.values(read(bytes).Sheets)[0], { header: 1 });

describe('open-ended work', () => {
  it('looks two people up, and writes their addresses into a document', async () => {
    const request = 'Look up the addresses of Alice Moreno and Ben Okafor, and list them in addresses.docx';
    const list = ({ results }) =>
      writes(
        'addresses.docx',
        `# Addresses\n\n${results.map((text) => `- ${/\d+ \w+ (?:Street|Road)/.exec(text)}`).join('\n')}`,
      );
    const { work, requests } = await agentApp({
      config: { mcp_servers: [contacts] },
      steps: [
        step('Find Alice', 'contacts__find_person'),
        step('Find Ben', 'contacts__find_person'),
        step('Write the list', 'write_document', [1, 2]),
      ],
      turns: [finds('Alice Moreno', 'Ben Okafor'), list],
    });
    const task = await work(request);
    expect(task).toMatchObject({ verdict: 'passed', answer: null, understanding: { intent: 'open' } });
    expect(task.texts['addresses.docx']).toMatch(/12 Example Street[\s\S]*48 Sample Road/);
    expect(task.plan).toMatchObject([
      { id: 's1', tool: 'contacts__find_person', status: 'done', reason: 'It is the tool to find alice.' },
      { id: 's2', status: 'done' },
      { id: 's3', tool: 'write_document', status: 'done', needs: ['s1', 's2'] },
      { id: 'reply', status: 'done' },
    ]);
    expect(task.plan[2].output_tokens).toBeGreaterThan(0);
    expect(requests.filter(({ prompt }) => !prompt.includes(request))).toEqual([]);
  });

  it('takes the branch that a computed total decides, and does not require the other', async () => {
    const { work } = await agentApp({
      understood: {
        requirements: ['Over budget', 'Within budget'].map((value) => ({
          kind: 'contains',
          quote: `write "${value}"`,
          value,
        })),
      },
      turns: [total, ({ results }) => writes('result.docx', /175/.test(results[0]) ? 'Over budget' : 'Within budget')],
    });
    const task = await work(
      'If the total amount is over 150, write "Over budget" in result.docx, else write "Within budget".',
      orders,
    );
    expect([task.verdict, task.texts['result.docx'].trim()]).toEqual(['passed', 'Over budget']);
  });

  it('makes a file, edits it, and reviews the edited bytes', async () => {
    const { work } = await agentApp({
      understood: { requirements: ['Room 4', 'Room 9'].map((value) => ({ kind: 'contains', quote: value, value })) },
      turns: [
        writes('memo.docx', '# Memo\n\nThe weekly meeting is held in Room 4.'),
        call('edit_file', { file: 'memo.docx', change: 'Replace "Room 4" with "Room 9"' }),
      ],
    });
    const task = await work(
      'Create memo.docx saying that the weekly meeting is in Room 4, then change Room 4 to Room 9 in it.',
    );
    expect([task.verdict, Object.keys(task.texts)]).toEqual(['passed', ['memo.docx']]);
    expect(task.texts['memo.docx']).toContain('held in Room 9.');
    expect(task.quality.checks.map(({ id }) => id)).toEqual(expect.arrayContaining(['edits', 'contains:Room 9']));
  });

  it('sorts a table by code, and places it without retyping it', async () => {
    const { work } = await agentApp({
      turns: [
        call('query_table', { table: 'orders.csv', sort: ['Amount desc'] }),
        writes('orders.docx', '# Orders\n\n{{table1}}'),
      ],
    });
    const task = await work('Make a Word table of the orders, sorted by amount from highest to lowest', orders);
    expect(task.texts['orders.docx']).toMatch(/Desk.*90[\s\S]*Chair.*60[\s\S]*Lamp.*25/);
    expect(task.verdict).toBe('passed');
    expect(task.quality.checks.find(({ id }) => id.startsWith('order:'))).toMatchObject({ status: 'pass', by: 'code' });
  });

  it('makes three files under the names that were asked for', async () => {
    const { work, bytesOf } = await agentApp({
      turns: [
        call('query_table', { table: 'orders.csv', group_by: ['Region'], select: ['sum(Amount)'] }),
        {
          calls: [
            ['write_document', { filename: '简报.docx', content: '# 订单简报\n\nEast 区域的订单金额为 150。' }],
            ['write_sheet', { filename: '汇总.xlsx', content: '{{table1}}' }],
            ['write_deck', { filename: '汇报.pptx', content: '# 订单汇报\n\n## 各区域金额\n\n{{table1}}' }],
          ],
        },
      ],
    });
    const task = await work('按区域汇总金额，生成三个文件：简报.docx、汇总.xlsx 和 汇报.pptx', orders);
    expect([task.verdict, Object.keys(task.texts)]).toEqual(['passed', ['简报.docx', '汇总.xlsx', '汇报.pptx']]);
    expect(rowsIn(await bytesOf(task.artifacts[1].file_id)).slice(1, 3)).toEqual([
      ['East', 150],
      ['West', 25],
    ]);
  });

  it('changes an uploaded workbook in place with what it looked up, as its next version', async () => {
    const { work, bytesOf } = await agentApp({
      config: { mcp_servers: [office] },
      turns: [
        call('office__stock', { sku: 'A-100' }),
        call('edit_file', { file: 'stock.xlsx', change: 'Set Units to 42 where Item is A-100' }),
      ],
      edits: () => ({
        edits: [
          { op: 'set_where', column: 'Units', value: 42, where: [{ column: 'Item', test: 'is', value: 'A-100' }] },
        ],
      }),
    });
    const workbook = await fileOf('xlsx', '| Item | Units |\n|---|---|\n| A-100 | 5 |\n| B-200 | 7 |', '');
    const task = await work('Look up the stock of A-100, and update its units in stock.xlsx', {
      'stock.xlsx': workbook,
    });
    expect(task).toMatchObject({
      verdict: 'passed',
      artifacts: [{ filename: 'stock.xlsx', version: 2, previous: task.inputs[0].file_id }],
    });
    expect(rowsIn(await bytesOf(task.artifacts[0].file_id)).slice(1)).toEqual([
      ['A-100', 42],
      ['B-200', 7],
    ]);
  });

  it('answers a question about a file, with no file and with its figure checked', async () => {
    const { work } = await agentApp({ turns: [total, 'The orders come to 175 in all.'] });
    const task = await work('What is the total amount?', orders);
    expect(task).toMatchObject({
      status: 'done',
      verdict: 'passed',
      answer: 'The orders come to 175 in all.',
      artifacts: [],
    });
    expect(task.quality.checks.find(({ id }) => id === 'figures').detail).toContain('1 checked');
  });
});
