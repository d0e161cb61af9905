import { describe, expect, it } from 'vitest';
import { fileOf } from '../../support/files';
import { agentApp, call, contacts, finds, ordersCsv, step, writes } from '../../support/scripted-agent';
import { judgeReply, kindOf } from '../../support/scripted-writer';
import { office } from '../../support/servers/mcp-servers';

const open = { intent: 'open' };
const request = 'Write note.md to say that the office is closed on Friday';
const content = 'The office is closed on Friday.';
const note = writes('note.md', content);

describe('the agent’s loop', () => {
  it('drops a planned step whose tool does not exist, skips one that is not taken, and adds one that is', async () => {
    const { work } = await agentApp({
      steps: [step('Ring round', 'telephone'), step('Add up', 'calculate', [1])],
      turns: [{ ...note, text: 'Only the note is needed.' }],
    });
    const task = await work(request, {}, open);
    expect(task.said('step_dropped')).toEqual([expect.stringContaining('telephone')]);
    expect(task.plan.slice(0, 2)).toMatchObject([
      { tool: 'calculate', status: 'skipped', needs: [] },
      { tool: 'write_document', status: 'done', reason: 'Only the note is needed.' },
    ]);
  });

  it('completes arguments that lack only their closing bracket, and notes it in the trace', async () => {
    const { work } = await agentApp({
      turns: [call('write_document', JSON.stringify({ filename: 'note.md', content }).slice(0, -1))],
    });
    const task = await work(request, {}, open);
    expect([task.verdict, task.texts['note.md']]).toEqual(['passed', expect.stringContaining(content)]);
    expect(task.trace.map(({ node }) => node)).toContain('mended');
  });

  it('never makes a call that was cut off inside its content', async () => {
    const cut = call('write_document', '{"filename":"note.md","content":"The office is clo');
    const { work, turns } = await agentApp({ turns: [cut, note] });
    const task = await work(request, {}, open);
    expect(turns()[1].results).toEqual([expect.stringContaining('cut off')]);
    expect(task).toMatchObject({ verdict: 'passed', errors: [], plan: [{ attempts: 2, status: 'done' }, {}] });
  });

  it('does not take an answer that was cut off', async () => {
    const { work } = await agentApp({
      turns: [{ text: 'The largest order is the', finish: 'length' }, 'The largest order is the Desk.'],
    });
    expect((await work('Which order is the largest?', { 'orders.csv': ordersCsv })).answer).toBe(
      'The largest order is the Desk.',
    );
  });

  it('stops a model that repeats a failing call, and fails when nothing was made', async () => {
    const { work, turns } = await agentApp({ turns: Array(9).fill(call('read_file', { file: 'gone.txt' })) });
    const task = await work(request, {}, open);
    expect(task).toMatchObject({
      status: 'failed',
      error: { message: expect.stringMatching(/kept repeating.*gone\.txt/) },
    });
    expect(turns()).toHaveLength(3);
  });

  it('stops at the step limit, and does not pass what was made by then', async () => {
    const sums = [1, 2, 3, 4].map((n) => call('calculate', { expressions: [`${n}+1`] }));
    const { work, turns } = await agentApp({ config: { limits: { max_steps: 2 } }, turns: [note, ...sums] });
    const task = await work(request, {}, open);
    expect([task.verdict, task.failed, turns().length]).toEqual(['needs_review', ['steps'], 3]);
  });

  it('nudges a model that calls no tool, and then offers the tools in the prompt, as the server may have dropped them', async () => {
    const inWords = { json: { name: 'write_document', arguments: { filename: 'note.md', content } } };
    const { work, turns } = await agentApp({ turns: [content, content, inWords] });
    expect((await work(request, {}, open)).verdict).toBe('passed');
    expect(turns().map(({ tools }) => tools.length > 0)).toEqual([true, true, false, false]);
  });

  it('tells a model that only claims to have written the file, and takes the file that it then writes', async () => {
    const { work, turns } = await agentApp({
      turns: [call('calculate', { expressions: ['1+1'] }), 'I have written note.md.', note],
    });
    const task = await work(request, {}, open);
    expect(turns()[2].prompt).toMatch(/failed review[\s\S]*note\.md/);
    expect(task).toMatchObject({ verdict: 'passed', quality: { rounds: 2, repaired: [{ id: 'delivery' }] } });
  });

  it('fails before any judge when no file comes, and asks the model afresh on a retry', async () => {
    let isWilling = false;
    const { work, retry, requests } = await agentApp({ turns: [() => (isWilling ? note : 'Done!'), 'Done!'] });
    const failed = await work(request, {}, open);
    expect(failed).toMatchObject({ status: 'failed', answer: null, error: { code: 'bad_reply' } });
    expect(requests.map(kindOf)).not.toContain('judge');
    isWilling = true;
    expect((await retry(failed)).verdict).toBe('passed');
  });

  it('repeats no finished turn or look-up when the last step fails once', async () => {
    let isDown = true;
    const { work, retry, turns } = await agentApp({
      config: { mcp_servers: [office] },
      turns: [
        call('office__stock', { sku: 'A-100' }),
        () => (isDown ? { status: 401 } : writes('stock.md', 'A-100 has 42 units in stock.')),
      ],
    });
    const failed = await work('Look up the stock of A-100, and write it in stock.md');
    expect(failed.error.code).toBe('model_failed');
    isDown = false;
    const task = await retry(failed);
    expect([task.verdict, turns().map(({ results }) => results.length)]).toEqual(['passed', [0, 1, 1, 2]]);
    expect(task.trace.filter(({ detail }) => detail.startsWith('office__stock'))).toHaveLength(1);
  });

  it('works through structured replies where the server takes no tools', async () => {
    const refusal = { status: 400, body: { error: { message: 'this model does not support tools' } } };
    const asText = ({ tools, body }) =>
      tools.length > 0
        ? refusal
        : JSON.stringify(body.messages).includes('Wrote note.md')
          ? 'DONE'
          : { json: { name: 'write_document', arguments: { filename: 'note.md', content } } };
    const task = await (await agentApp({ turns: [asText, asText] })).work(request, {}, open);
    expect([task.verdict, task.texts['note.md']]).toEqual(['passed', expect.stringContaining(content)]);
  });

  it('runs again on shorter excerpts when the server has less room than it seemed to', async () => {
    const long = Array.from(
      { length: 900 },
      (_, at) => `Clause ${at + 1} says that the tenant keeps the garden tidy.`,
    ).join('\n\n');
    const tooLong = { status: 400, body: { error: { code: 'context_length_exceeded', message: 'Too many tokens.' } } };
    const { work } = await agentApp({
      turns: [({ prompt }) => (prompt.length > 6000 ? tooLong : 'The tenant keeps the garden tidy.')],
    });
    const task = await work('Who keeps the garden tidy?', { 'lease.txt': long });
    expect([task.answer, task.trace.some(({ node }) => node === 'shrink')]).toEqual([
      'The tenant keeps the garden tidy.',
      true,
    ]);
    expect(task.said('excerpted')).toEqual([expect.stringContaining('lease.txt')]);
  });

  it('does not let a new file replace the user’s own', async () => {
    const { work, turns } = await agentApp({ turns: [writes('lease.docx', content)] });
    const task = await work(
      'Tidy lease.docx',
      { 'lease.docx': await fileOf('docx', 'The rent is due monthly.') },
      open,
    );
    expect([task.artifacts, turns()[1].results]).toEqual([[], [expect.stringContaining('edit_file')]]);
  });
});

describe('the review of the agent’s work', () => {
  const orders = { 'orders.csv': ordersCsv };
  const ask = 'Write the total amount in total.md';
  const states = (figure) => writes('total.md', `The orders came to ${figure} in all.`);

  it('finds a sum that the model did in its head, and delivers the repair', async () => {
    const { work } = await agentApp({
      turns: [states(185), 'DONE', call('calculate', { expressions: ['90+25+60'] }), states(175)],
    });
    const task = await work(ask, orders, open);
    expect(task).toMatchObject({ verdict: 'passed', quality: { repaired: [{ id: 'figures' }] } });
    expect(task.texts['total.md']).toContain('175');
  });

  it('takes a chart’s title as the judge’s evidence, with the mark that the judge was shown', async () => {
    const chart = writes('chart.docx', '# Orders\n\n{{table1}}\n\n{{chart bar table1 Item, Amount: Desks lead}}');
    const judge = (asked) => judgeReply(asked, () => ({ quote: '(chart) Desks lead' }));
    const { work } = await agentApp({ turns: [call('query_table', { table: 'orders.csv' }), chart], judge });
    expect((await work('Chart the orders', orders, open)).verdict).toBe('passed');
  });

  it('flags an answer whose figure has no source', async () => {
    const { work } = await agentApp({ turns: Array(3).fill('The orders come to 185 in all.') });
    expect(await work('What is the total amount?', orders)).toMatchObject({
      verdict: 'needs_review',
      failed: ['figures'],
    });
  });

  it.each([
    ['a calculation on a mistyped figure', [call('calculate', { expressions: ['90+35+60'] }), states(185)]],
    ['the model’s own file, read back', [states(202), call('read_file', { file: 'total.md' })]],
  ])('does not take %s for a source', async (_, turns) => {
    expect((await (await agentApp({ turns })).work(ask, orders, open)).failed).toEqual(['figures']);
  });

  it('finds a missing file among several, a table out of order and an invented address', async () => {
    const table =
      '# Orders\n\n| Item | Amount |\n|---|---|\n| Lamp | 25 |\n| Desk | 90 |\n\nWrite to sales@example.com for more.';
    const { work } = await agentApp({ turns: [writes('list.docx', table)] });
    const task = await work('List the orders sorted by amount, highest first. Save as list.docx and list.xlsx', orders);
    expect(task.failed).toEqual(['delivery', 'order:amount', 'contacts']);
  });

  it('hears of a person who was not found, even when the next one is', async () => {
    const { work, turns } = await agentApp({
      config: { mcp_servers: [contacts] },
      turns: [
        finds('Zed Nobody'),
        finds('Ben Okafor'),
        writes('list.md', '- Zed Nobody: [[address]]\n- Ben Okafor: 48 Sample Road'),
      ],
    });
    const task = await work('Look up the addresses of Zed Nobody and Ben Okafor, and write list.md');
    expect(turns()[1].results[0]).toContain('Zed Nobody');
    expect(task).toMatchObject({
      verdict: 'needs_review',
      failed: ['steps'],
      errors: [expect.stringContaining('Zed Nobody')],
    });
    expect(task.said('blanks')).toEqual(['Blanks to fill in: address.']);
  });

  it.each([
    ['A-100 has 42 units in stock.', []],
    ['A-100 had 420 units in stock.', ['figures']],
  ])('reviews and delivers the file that a server wrote: %s', async (text, failed) => {
    const { work } = await agentApp({
      config: { mcp_servers: [office] },
      turns: [call('office__stock', { sku: 'A-100' }), call('office__save', { path: 'stock.txt', text })],
    });
    const task = await work('Look up the stock of A-100, and save it as stock.txt');
    expect([task.texts['stock.txt'].trim(), task.failed]).toEqual([text, failed]);
  });

  it('reports a server that is missing, and works without it', async () => {
    const { work } = await agentApp({
      config: { mcp_servers: [{ name: 'gone', command: 'no-such-program' }] },
      turns: [note],
    });
    const task = await work(request, {}, open);
    expect([task.verdict, task.said('server_skipped')]).toEqual([
      'passed',
      [expect.stringContaining('no-such-program')],
    ]);
  });
});
