import { describe, expect, it } from 'vitest';
import { fitTurns } from '@/lib/harness/agent/fit-turns';
import { fileOf } from '../../support/files';
import { agentApp, call, ordersCsv, writes } from '../../support/scripted-agent';

const orders = { 'orders.csv': ordersCsv };
const total = call('query_table', { table: 'orders.csv', select: ['sum(Amount)'] });
const edits = (file, change) => call('edit_file', { file, change });
const both = (...turns) => ({ calls: turns.flatMap(({ calls }) => calls) });
const doing = async (request, files, turns, script = {}) =>
  (await agentApp({ turns, ...script })).work(request, files, { intent: 'open' });

describe('an answer', () => {
  const files = {
    'orders.csv': 'Order,Item,Region,Price\nSO-1001,Desk,East,90\nSO-1002,Lamp,West,8.5\nSO-1003,Chair,East,60\n',
    'staff.csv':
      '姓名,金额（万元）,手机,证件号\n张三,120.5,13800138000,990101199003071234\n李四,80,13900139000,99010119910408567X\n',
    'terms.txt': 'The fee is due within 30 days.',
  };
  it.each([
    ['What does the Lamp cost?', 'The Lamp costs $8.50.', []],
    ['What does the Lamp cost?', 'The Lamp costs 60.', ['figures']],
    ['What do they cost?', 'The Desk and Chair cost 90 and 60.', []],
    ['Which is dearest?', 'The Desk. At 90 it is well above the Chair.', []],
    ['张三的证件号是多少？', '是990101199003071234。', []],
    ['张三的证件号是多少？', '是990101199003071235。', ['contacts']],
    ['Which order is the largest?', 'It is SO-1001.', []],
    ['Which order is the largest?', 'It is SO-1010.', ['contacts']],
    ['How many orders are there?', 'There are three orders.', []],
    ['How many orders are there?', 'There are seven orders.', ['figures']],
    ['When is the fee due?', 'It must be paid within 45 days.', ['figures']],
    ['What term do you recommend?', 'I recommend 45 days.', []],
    ['Where is the depot?', 'It is at [[address]].', ['placeholders']],
    ['张三的手机号是多少？', '张三的手机号是 138-0013-8000。', []],
    ['张三的手机号是多少？', '张三的手机号是13900139000。', ['figures']],
    ['张三的金额是多少？', '张三的金额为120.5元。', ['figures']],
    ['张三的金额是多少？', '张三的金额为壹佰贰拾万伍仟元整。', []],
    ['张三的金额是多少？', '张三的金额为壹佰贰拾伍万元整。', ['figures']],
  ])('to “%s”: %s', async (question, answer, failed) => {
    expect((await doing(question, files, [answer])).failed).toEqual(failed);
  });

  it.each([
    ['2025-03-04', '3 April', []],
    ['2025-03-09', '8 April', ['figures']],
  ])('counts only from a day that a source gives: %s', async (day, due, failed) => {
    const turns = [call('calculate', { expressions: [`${day} + 30`] }), `It is due on ${due}.`];
    expect((await doing('What day is 30 days after 4 March?', {}, turns)).failed).toEqual(failed);
  });

  it('reads no more pages at once than a small context holds', async () => {
    const lease = Array.from(
      { length: 900 },
      (_, at) => `Clause ${at + 1} says that the tenant keeps the garden tidy.`,
    );
    const pages = both(...[1, 2, 3, 4, 5, 6].map((page) => call('read_file', { file: 'lease.txt', page })));
    const { work, turns } = await agentApp({
      turns: [pages, 'The tenant does.'],
      env: { OCTAVO_MODEL_CONTEXT: '4096' },
    });
    await work('Who keeps the garden tidy?', { 'lease.txt': lease.join('\n\n') });
    expect([turns()[1].results.length, turns()[1].prompt]).toEqual([2, expect.stringContaining('first 2 calls')]);
  });

  it('stands when the model only says that it has mended the file', async () => {
    const states = (figure) => writes('total.md', `The total is ${figure}.`);
    const turns = [total, states(185), 'It is 175.', states(175)];
    expect(await doing('Write total.md. What is the total?', orders, turns)).toMatchObject({
      verdict: 'passed',
      answer: 'It is 175.',
    });
  });
});

describe('a file that the model typed', () => {
  it.each([
    ['List the orders', '| No. | Item |\n|---|---|\n| 1 | Desk |\n| 2 | Lamp |\n| 3 | Chair |', orders, []],
    ['List the orders', '| Item | Amount |\n|---|---|\n| Desk | 25 |\n| Lamp | 90 |', orders, ['figures']],
    ['List Ann 90, Bob 85', '| Name | Mark |\n|---|---|\n| Ann | 85 |\n| Bob | 90 |', {}, ['figures']],
    ['List Ann 90, Bob 85', '| Name | Mark |\n|---|---|\n| Bob | 85 |\n| Ann | 90 |', {}, []],
    [
      'List rent 900, food 450',
      '| Item | Budget |\n|---|---|\n| Rent | 900 |\n| Food | 450 |\n| Grand total | 1450 |',
      {},
      ['table_totals'],
    ],
    ['List pens 4, pads 7', '| Item | Qty |\n|---|---|\n| Pens | 4 |\n| Pads | 9 |', {}, ['figures']],
  ])('%s: %j', async (request, content, files, failed) => {
    expect((await doing(request, files, [writes('list.md', content)])).failed).toEqual(failed);
  });

  it('needs no full stop after dictated words, unless they break off', async () => {
    const words = 'The office will be closed on Friday for the staff outing and reopens next Monday';
    const failed = async (text) => (await doing(`Write "${words}" in note.txt`, {}, [writes('note.txt', text)])).failed;
    expect([await failed(words), await failed(words.replace(' Monday', ''))]).toEqual([[], ['endings']]);
  });

  it('keeps the rows that code placed, and what an edit worked out from them', async () => {
    const rows = Array.from({ length: 600 }, (_, at) => `Part ${at},${1000 + at * 7}`);
    const turns = [
      call('query_table', { table: 'parts.csv' }),
      call('write_sheet', { filename: 'out.xlsx', content: '{{table1}}' }),
      edits('out.xlsx', 'Add a column of twice the price'),
    ];
    const task = await doing(
      'Make a workbook of the parts, with doubled prices',
      { 'parts.csv': `Part,Price\n${rows.join('\n')}` },
      turns,
      {
        edits: () => ({ edits: [{ op: 'add_column', heading: 'Double', formula: '[Price] * 2' }] }),
      },
    );
    expect([task.failed, task.texts['out.xlsx']]).toEqual([[], expect.stringMatching(/10,?386/)]);
  });
});

describe('an edit by the agent', () => {
  it.each([
    ['Units', 420, 'figures'],
    ['Email', 'ann@example.com', 'contacts'],
  ])('is not borne out by reading it back: %s', async (column, value, failed) => {
    const stock = await fileOf('xlsx', '| Item | Units | Email |\n|---|---|---|\n| Desk | 5 | |\n| Lamp | 7 | |', '');
    const turns = [edits('stock.xlsx', 'Fill in the Desk'), call('read_file', { file: 'stock.xlsx' })];
    const task = await doing('Fill in stock.xlsx', { 'stock.xlsx': stock }, turns, {
      edits: () => ({
        edits: [{ op: 'set_where', column, value, where: [{ column: 'Item', test: 'is', value: 'Desk' }] }],
      }),
    });
    expect(task.failed).toEqual([failed]);
  });

  it.each([
    ['135', []],
    ['145', ['figures']],
  ])('may retype a total as %s only if the rows add up to it', async (sum, failed) => {
    const quote = await fileOf('docx', '| Item | Cost |\n|---|---|\n| Desk | $90 |\n| Lamp | $25 |\n| Total | $115 |');
    const changes = [
      { op: 'replace', find: '$25', with: '$45' },
      { op: 'replace', find: '$115', with: `$${sum}` },
    ];
    const turns = [edits('quote.docx', 'Reprice the lamp')];
    const task = await doing('The lamp in quote.docx now costs $45', { 'quote.docx': quote }, turns, {
      edits: () => ({ edits: changes }),
    });
    expect(task.failed).toEqual(failed);
  });

  it('says so when it was worked out from part of the file', async () => {
    const long = `Tenants give notice.\n\n${`${'The tenant keeps the garden tidy. '.repeat(50)}\n\n`.repeat(100)}`;
    const files = { 'lease.docx': await fileOf('docx', long) };
    const task = await doing('Make lease.docx clearer', files, [edits('lease.docx', 'Make it clearer')], {
      edits: () => ({ edits: [{ op: 'replace', find: 'give notice.', with: 'give notice in writing.' }] }),
    });
    expect(task.said('excerpted')).toContainEqual(expect.stringContaining('the rest needs changing'));
  });
});

describe('a model’s edit', () => {
  it.each([
    ['Tenants give notice in writing.', []],
    ['Tenants must give 45 days of notice.', ['new_terms']],
    ['Tenants give notice to Mr Okafor.', ['names']],
  ])('to “%s” fails %j', async (text, failed) => {
    const files = { 'lease.docx': await fileOf('docx', 'Tenants give notice.') };
    const script = { edits: () => ({ edits: [{ op: 'replace', find: 'Tenants give notice.', with: text }] }) };
    const task = await doing('Make lease.docx clearer', files, [edits('lease.docx', 'Make it clearer')], script);
    expect(task.failed).toEqual(failed);
  });
});

describe('a call that failed', () => {
  const memo = writes('memo.docx', '# Memo\n\nThe room is Oak on Monday.');
  const missed = edits('memo.docx', 'Replace "Oaks" with "Elm"');
  const empty = call('write_document', { filename: 'bob.md' });
  it.each([
    ['another file', [empty, writes('ann.md', 'Thank you, Ann.')], ['steps']],
    ['the same file', [empty, writes('bob.md', 'Thank you, Bob.')], []],
    ['another change', [memo, missed, edits('memo.docx', 'Replace "Monday" with "Friday"')], ['steps']],
    ['a conversion', [memo, missed, call('convert_file', { file: 'memo.docx', format: 'md' })], ['steps']],
    ['the same change', [memo, missed, edits('memo.docx', 'Replace "Oak" with "Elm"')], []],
  ])('and then %s', async (_, turns, failed) => {
    const script = { edits: () => ({ edits: [{ op: 'replace', find: 'Oaks', with: 'Elm' }] }) };
    expect((await doing('Write the notes', {}, turns, script)).failed).toEqual(failed);
  });
});

describe('a repair', () => {
  const states = (name, figure) => writes(name, `The orders came to ${figure} in all.`);

  it('is told of the fault in each file', async () => {
    const mend = ({ prompt }) =>
      both(...['a.md', 'b.md'].filter((name) => prompt.includes(`${name}: 185`)).map((name) => states(name, 175)));
    const turns = [total, both(states('a.md', 185), states('b.md', 185)), 'DONE', mend];
    expect(await doing('Write two notes', orders, turns)).toMatchObject({ verdict: 'passed', quality: { rounds: 2 } });
  });

  it('may query a sheet that is named like the faulty file', async () => {
    const turns = [states('orders.md', 185), 'DONE', total, states('orders.md', 175)];
    expect((await doing('Write up the total', orders, turns)).verdict).toBe('passed');
  });

  it('leaves no copy of the faulty version', async () => {
    const converts = call('convert_file', { file: 'total.md', format: 'docx' });
    const turns = [total, states('total.md', 185), converts, 'DONE', states('total.md', 175), 'DONE', converts];
    const task = await doing('Write up the total', orders, turns);
    expect([task.verdict, task.texts['total.docx']]).toEqual(['passed', expect.stringContaining('175')]);
  });

  it('fails a copy whose original was changed afterwards', async () => {
    const converts = call('convert_file', { file: 'total.docx', format: 'md' });
    const turns = [
      total,
      states('total.docx', 175),
      converts,
      edits('total.docx', 'Replace "in all" with "altogether"'),
    ];
    expect((await doing('Write up the total', orders, turns)).failed).toEqual(['copies']);
  });

  it('may not copy the shortened text that a small context shows of a file', async () => {
    const written = {
      name: 'write_document',
      arguments: { content: 'The office is closed. '.repeat(99) },
      result: 'Wrote it.',
    };
    const { turns } = fitTurns([{ text: '', reasoning: '', calls: [written] }], 200);
    const { content } = turns[0].calls[0].arguments;
    expect(content.length).toBeLessThan(300);
    const task = await doing('Write a note', {}, [writes('note.md', content)]);
    expect([task.status, task.error.message]).toEqual(['failed', expect.stringContaining('only the start')]);
  });
});
