import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { makeAttachment } from '@/eval/harness/make-attachment';
import { report } from '@/eval/harness/report';
import { readResults } from '@/eval/harness/results';
import { runTrial } from '@/eval/harness/run-trial';
import { score } from '@/eval/harness/score';
import { openTap } from '@/eval/harness/tap';
import { languageOf, parseTask, readTasks } from '@/eval/harness/task';
import { loadConfig } from '@/lib/server/config';
import { startModelServer } from '../support/model-server';
import { turnOf, writes } from '../support/scripted-agent';
import { scriptedWriter } from '../support/scripted-writer';
import { tempFolder } from '../support/temp-folder';
import { testSettings } from '../support/test-app';

const taskOf = (expected, request = 'Write a memo') =>
  parseTask({ id: 'en-x', kind: 'writing', request, expect: expected });

it.each([
  ['tuning', 200],
  ['set-aside', 40],
])('has a %s set of %i tasks, half of them Chinese, which nothing passes', async (set, count) => {
  const tasks = readTasks(set);
  expect([new Set(tasks.map(({ id }) => id)).size, tasks.filter((task) => languageOf(task) === 'zh').length]).toEqual([
    count,
    count / 2,
  ]);
  for (const task of tasks) {
    for (const given of Object.values(task.files)) expect((await makeAttachment(given)).length).toBeGreaterThan(0);
    expect(await score(task, { files: [], answer: '', told: '' }), task.id).not.toEqual([]);
  }
});

describe('the score', async () => {
  const markdown =
    '# Stock\n\nToner fell 12.54% to £1,204.50, or 3.2万.\n\n| Item | Count |\n|---|---|\n| Toner | 4 |\n| Paper | 80 |';
  const files = [
    { filename: 'memo.docx', bytes: await makeAttachment({ markdown }) },
    { filename: 'a.xlsx', bytes: await makeAttachment({ sheets: { S: [[2, { formula: 'A1*2', value: 4 }]] } }) },
  ];
  const faults = (...wanted) => score(taskOf({ files: wanted }), { files, answer: '', told: '' });

  it.each([
    [{ has: [['ink', 'TONER']] }, { has: ['ink'] }],
    [{ lacks: ['ink'] }, { lacks: ['paper'] }],
    [{ in_order: ['Toner', 'Paper'] }, { in_order: ['Paper', 'Toner'] }],
    [{ numbers: [12.5, 1204.5, 32_000] }, { numbers: [204.5] }],
    [{ headings: ['Stock'] }, { headings: ['Toner'] }],
    [{ rows: [['Toner', 4]] }, { rows: [['Toner', 80]] }],
    [{ length: [10, 20] }, { length: [1, 9] }],
    [{ name: 'memo' }, { name: 'note' }],
    [{ language: 'en' }, { language: 'zh' }],
    [
      { format: 'xlsx', cells: { 'S!B1': '=A1*2', 'S!A1': 2 } },
      { format: 'xlsx', cells: { 'S!B1': 5 } },
    ],
    [{ format: ['pdf', 'docx'] }, { format: 'pdf' }],
  ])('passes %j, and fails %j', async (right, wrong) => {
    expect(await faults({ format: 'docx', ...right })).toEqual([]);
    expect(await faults({ format: 'docx', ...wrong })).toHaveLength(1);
  });

  it.each([
    ['Which year do you mean?', []],
    ['请把各部门的名称、上月人数和本月人数发给我。', []],
    ['I have made the table.', ['did not ask']],
  ])('tells whether "%s" asks', async (answer, found) => {
    expect(await score(taskOf({ question: true }), { files: [], answer, told: '' })).toEqual(found);
  });

  it('lets no file stand for two', async () => {
    expect(await faults({ format: 'docx' }, { format: 'docx' })).toEqual(['no .docx file']);
  });
});

it('damages one reply in five, in each way, and alike under the same seed', async () => {
  const whole = JSON.stringify({ items: ['Pay 120 now.', 'Then 80.'] });
  const model = await startModelServer(() => whole);
  onTestFinished(model.close);
  async function run(seed) {
    const tap = await openTap(model.url, seed);
    let changed = 0;
    for (let at = 0; at < 200; at++) {
      const body = JSON.stringify({ messages: [{ role: 'user', content: `${at}` }] });
      const { choices } = await (await fetch(`${tap.url}/chat/completions`, { method: 'POST', body })).json();
      if (choices?.[0].message.content !== whole) changed++;
    }
    tap.close();
    expect(changed).toBe(tap.damages.length);
    return tap.damages;
  }
  const damages = await run('a');
  expect([Math.round(damages.length / 20), new Set(damages).size]).toEqual([2, 5]);
  expect([await run('a'), await run(null)]).toEqual([damages, []]);
});

it('gives the loop Octavo’s tools, and scores what they made', async () => {
  const script = (request) => (turnOf(request) === 0 ? writes('memo.docx', '# Memo\n\nThe office is shut.') : 'Done.');
  const { env } = await testSettings({ script });
  const trial = { set: 'tuning', arm: 'loop', seed: null };
  const run = (has) => runTrial(taskOf({ files: [{ format: 'docx', has }] }), trial, loadConfig(env), tempFolder());
  expect(await run(['shut'])).toMatchObject({ faults: [], calls: 2, claim: 'ended' });
  expect((await run(['open'])).faults).toEqual(['memo.docx lacks "open"']);
});

it('saves as it goes, and does nothing twice', async () => {
  const write = () => '# Notice\n\nPlease read this notice, which is about something else entirely.';
  const { env, requests } = await testSettings({ script: scriptedWriter({ write }) });
  const out = tempFolder();
  const [{ id }] = readTasks('tuning').filter(({ kind, id }) => kind === 'writing' && id.startsWith('en'));
  const args = ['eval/harness/run.mjs', '--only', `^${id} `, '--arm', 'octavo', '--out', out];
  const run = () => promisify(execFile)(process.execPath, args, { env });
  const { stdout } = await run();
  const [{ faults }, ...others] = readResults(out);
  expect([stdout.includes(faults[0]), others]).toEqual([true, []]);
  const calls = requests.length;
  expect([(await run()).stdout, requests.length]).toEqual([stdout, calls]);
});

it('counts false passes, and names no failure of the tasks set aside', () => {
  const base = { set: 'set-aside', arm: 'octavo', seed: null, id: 'x', seconds: 1, calls: 2, tokens: 0, characters: 0 };
  const results = [
    ['passed', ['secret']],
    ['failed', ['secret']],
    ['needs_review', []],
    ['passed', []],
    ['passed', []],
  ];
  const text = report(results.map(([claim, faults]) => ({ ...base, claim, faults, damages: [] })));
  expect([text.includes('| octavo | 3 of 5 | 1 | 1 | 2.0 |'), text.includes('secret')]).toEqual([true, false]);
});

it('runs the evaluation of review as its command does', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['eval/review/run.mjs', '^en/01-']);
  expect(stdout).toMatch(/\| All \| [1-9]\d* of \d+/);
});
