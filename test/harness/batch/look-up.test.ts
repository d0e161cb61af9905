import { describe, expect, it } from 'vitest';
import { batchApp } from '../../support/batch';
import { call, contacts, finds, scriptedAgent } from '../../support/scripted-agent';
import { kindOf } from '../../support/scripted-writer';
import { unruly } from '../../support/servers/mcp-servers';
import { docxTemplate } from '../../support/templates';

const request = 'Fill the template for each person, and look up each address in contacts';
const staff = (...names) => `name,Bonus\n${names.map((name, at) => `${name},${100 + at}`).join('\n')}\n`;
const letter = docxTemplate(['Dear {{name}}, of {{address}}: your bonus is {{Bonus}}.']);

const findsRow = ({ prompt }) => finds(/^name: (.+)$/m.exec(prompt)[1]);
const reports = ({ results }) =>
  call('report_values', { values: [/\d+ \w+ (?:Street|Road)/.exec(results[0])?.[0] ?? '-'] });

function lookUpApp({ server = contacts, turns = [findsRow, reports], ...script } = {}) {
  const agent = scriptedAgent({ turns, ...script });
  const wanted = { json: { names: ['address'] } };
  return batchApp({
    config: { mcp_servers: [server] },
    script: (asked) => (asked.system.startsWith('You name the values') ? wanted : agent(asked)),
  });
}

describe('a batch with a look-up', () => {
  it('runs the loop once a row, fills the template by code, and holds back a row that was not found', async () => {
    const { run, retry, requests } = await lookUpApp();
    const attach = { 'letter.docx': letter, 'staff.csv': staff('Alice Moreno', 'Zed Nobody', 'Ben Okafor') };
    const task = await run(request, attach);
    expect(task.text('Alice Moreno.docx')).toBe('Dear Alice Moreno, of 12 Example Street: your bonus is 100.');
    expect(task.text('Ben Okafor.docx')).toContain('48 Sample Road');
    expect(task).toMatchObject({
      done: 2,
      total: 3,
      errors: [expect.stringMatching(/Zed Nobody.*address/)],
      quality: { verdict: 'needs_review' },
    });
    expect(task.plan[0].input_tokens).toBe(task.usage.input_tokens);
    expect(requests).toHaveLength(6);

    await retry(task);
    expect(requests.slice(6).map(({ prompt }) => prompt.includes('Zed Nobody'))).toEqual([true, true]);
  });

  it('takes no value that the tool did not give', async () => {
    const invents = call('report_values', { values: ['1 Invented Way'] });
    const { run } = await lookUpApp({ turns: [findsRow, invents, invents, invents] });
    const task = await run(request, { 'letter.docx': letter, 'staff.csv': staff('Alice Moreno') });
    expect([task.files, task.notice('not_found')]).toEqual([{}, expect.stringContaining('2')]);
  });

  it.each([
    ['2 Example Street', '12 Example Street', false],
    ['12.5', '125', false],
    ['500', 'balance: -500', false],
    ['500', '1,500', false],
    ['1,500', '1,500.75', false],
    ['lee@example.com', 'ann.lee@example.com', false],
    ['(blank)', 'address: (blank)', false],
    ['null', '{"address":null}', false],
    ['1 Invented Way', 'Nobody matches "1 Invented Way".', false],
    ['12 Example Street, Leeds', '{"address":"12 Example Street\\nLeeds"}', true],
    ['文一路12号', '地址为文一路12号。', true],
    ['+44 (0)20 7946-0000', 'Ann,+44 (0)20 7946-0000,Leeds.', true],
  ])('takes %s from the result %s: %s', async (value, text, isTaken) => {
    const turns = [call('odd__reply', { result: { content: text } }), call('report_values', { values: [value] })];
    const { run } = await lookUpApp({ server: unruly(), turns });
    const task = await run(request, { 'letter.docx': letter, 'staff.csv': staff('Alice Moreno') });
    expect(Object.keys(task.files).includes('Alice Moreno.docx')).toBe(isTaken);
  });

  it('drafts one wording for a sentence, with a place for what is looked up', async () => {
    const write = () => '# Bonus letter\n\nDear {{name}} of {{address}}, your bonus for the year is {{Bonus}}.';
    const { run, requests } = await lookUpApp({ write });
    const task = await run('Write a bonus letter for each employee, and look up their address in contacts', {
      'staff.csv': staff('Alice Moreno', 'Ben Okafor'),
    });
    expect([task.quality.verdict, task.text('Ben Okafor.docx')]).toEqual([
      'passed',
      expect.stringContaining('of 48 Sample Road'),
    ]);
    expect(requests.filter(({ system }) => system.startsWith('You write'))).toHaveLength(1);
  });

  it('is refused before any model call when every tool needs an approval', async () => {
    const { run, requests } = await lookUpApp({ server: { ...contacts, permission: 'ask' } });
    const task = await run(request, { 'letter.docx': letter, 'staff.csv': staff('Alice Moreno') });
    expect([task.error.code, requests.map(kindOf)]).toEqual(['forbidden', []]);
  });
});
