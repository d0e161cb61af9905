import { describe, expect, it } from 'vitest';
import { deleteExperience } from '@/lib/server/operations/delete-experience';
import { listExperience } from '@/lib/server/operations/list-experience';
import { rateTask } from '@/lib/server/operations/rate-task';
import { repeatTask } from '@/lib/server/operations/repeat-task';
import { repeatTaskHere, runTaskHere } from '@/lib/server/operations/run-task-here';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { makeQuery } from '@/lib/tables/query';
import { batchApp } from '../support/batch';
import { isRevision, kindOf, policyRequest, scriptedWriter, sectionOf } from '../support/scripted-writer';
import { salesCsv } from '../support/sheets';
import { docxTemplate } from '../support/templates';
import { idsWith, testApp } from '../support/test-app';

const outlineCalls = (requests) => requests.filter((request) => kindOf(request) === 'outline');

it('reuses the outline of a task that passed, for that user alone', async () => {
  const { run, requests } = await testApp({ script: scriptedWriter() });
  const first = await run(policyRequest, { user: 'a' });
  expect(first.feedback).toEqual({ used: [], recorded: [expect.any(String)] });

  expect((await run(policyRequest, { user: 'a' })).feedback).toEqual({ used: first.feedback.recorded, recorded: [] });
  expect(outlineCalls(requests)).toHaveLength(1);
  expect((await run(policyRequest, { user: 'b' })).feedback.used).toEqual([]);
});

it('shows a similar task the earlier headings, and an unrelated one nothing', async () => {
  const { run, requests } = await testApp({ script: scriptedWriter() });
  await run(policyRequest);
  await run('Write a hybrid work policy covering attendance, equipment and confidentiality');
  await run('Write a guide to onboarding');
  const hinted = outlineCalls(requests).map(({ prompt }) => prompt.includes('Attendance; Equipment'));
  expect(hinted).toEqual([false, true, false]);
});

it('records nothing from a task that did not pass, and retires an outline that harms', async () => {
  let empty = false;
  const { run } = await testApp({ script: scriptedWriter({ write: () => (empty ? '' : undefined) }) });
  await run(policyRequest);
  empty = true;
  expect((await run(policyRequest)).feedback.used).toHaveLength(1);
  expect((await run(policyRequest)).feedback).toEqual({ used: [], recorded: [] });
});

it('remembers a report’s plan for fresh rows, but never a plan that holds a row’s values', async () => {
  const east = makeQuery({
    aggregate: 'sum',
    measure: 'Revenue',
    filters: [{ column: 'Region', test: 'is', value: 'East' }],
  });
  const queries = ({ prompt }) => (prompt.includes('How did') ? { json: { scope: [], queries: [east] } } : undefined);
  const { run } = await testApp({ script: scriptedWriter({ queries }) });
  const attach = { 'sales.csv': salesCsv };
  const first = await run('Report on this', { attach });
  const next = await run('Report on this', { attach: { 'sales.csv': salesCsv.replace('1200', '2200') } });
  expect(next.feedback.used).toEqual(first.feedback.recorded);
  expect(next.text).toContain('7,000');

  expect(await run('How did the East do?', { attach })).toMatchObject({
    quality: { verdict: 'passed' },
    feedback: { recorded: [] },
  });
});

it('keeps a report’s breakdown from week to week, and still adds what a thinner sheet could not show', async () => {
  const { run } = await testApp();
  const headings = async (rows) =>
    (await run('a.csv', { attach: { 'a.csv': `Date,Region,Team,Sales\n${rows}` } })).text.match(/^## .+/gm);
  await headings('2025-01-01,East,Red,1\n2025-01-01,East,Blue,2\n2025-01-01,East,Red,3\n');
  const rows = ['East,Red', 'West,Blue', 'North,Red', 'East,Blue', 'West,Red'].map(
    (cells, index) => `2025-0${index + 1}-01,${cells},5`,
  );
  expect(await headings(rows.join('\n'))).toEqual([
    '## Summary',
    '## Sales trend by month',
    '## Sales by team',
    '## Sales by region',
  ]);
});

describe('a correction', () => {
  const note = 'Always say that questions go to the People team.';
  const write = (request) =>
    sectionOf(request) === 'Equipment' && request.prompt.includes(note)
      ? 'Questions about a lent laptop or any other equipment go to the People team.'
      : undefined;

  it('changes the next similar task’s result, is shown and scored, and reaches no other user, scope or namespace', async () => {
    const { app, run } = await testApp({ script: scriptedWriter({ write }) });
    const first = await run(policyRequest, { user: 'a' });
    const { feedback } = await rateTask(app, first.task_id, { rating: -1, note });
    const id = feedback.recorded.at(-1);

    const next = await run('Write a hybrid work policy covering attendance, equipment and confidentiality', {
      user: 'a',
    });
    expect([first.text.includes('People team'), next.text.includes('People team')]).toEqual([false, true]);
    expect(next.feedback.used).toEqual([id]);
    expect(next.notices).toContainEqual({ code: 'experience', message: expect.stringContaining(note) });
    expect((await listExperience(app, { user: 'a' })).entries).toMatchObject([
      { kind: 'outline', task_id: next.task_id },
      { id, kind: 'correction', text: note, helped: 1, task_id: first.task_id },
      { kind: 'outline', harmed: 1, retired: true },
    ]);

    const elsewhere = { ...app, namespace: 'other' };
    const others = [
      await run(policyRequest, { user: 'b' }),
      await run(policyRequest, { user: 'a', scope: 'legal' }),
      await runTaskHere(elsewhere, { message: policyRequest, user: 'a' }),
      await run('Write a guide to onboarding', { user: 'a' }),
    ];
    expect(others.flatMap((task) => task.feedback.used)).toEqual([]);
    expect(others[0].text).not.toContain('People team');
    expect((await listExperience(app, { user: 'b' })).entries.map(({ kind }) => kind)).toEqual(['outline']);
    await expect(deleteExperience(elsewhere, id)).rejects.toMatchObject({ code: 'not_found' });
    await expect(deleteExperience(app, id, { user: 'b' })).rejects.toMatchObject({ code: 'not_found' });

    await deleteExperience(app, id);
    expect((await run(policyRequest, { user: 'a' })).text).not.toContain('People team');
  });

  it('changes a report with no model, where rules can read it, and is not claimed where they cannot', async () => {
    const { app, run } = await testApp();
    const attach = { 'sales.csv': salesCsv };
    const first = await run('Make a report', { attach });
    await rateTask(app, first.task_id, { rating: -1, note: 'Make it friendlier' });
    expect((await run('Make a report', { attach })).feedback.used).toEqual([]);
    await rateTask(app, first.task_id, { rating: -1, note: 'Lead with Cost, not Revenue' });
    const headingOf = ({ text }) => text.match(/^## .+/gm)[1];
    expect([headingOf(first), headingOf(await run('Make a report', { attach }))]).toEqual([
      '## Revenue trend by month',
      '## Cost trend by month',
    ]);
  });

  it('counts a task’s rating once, however often it is given or changed', async () => {
    const { app, run } = await testApp({ script: scriptedWriter() });
    const { task_id } = await run(policyRequest);
    for (const rating of [-1, -1, 1]) await rateTask(app, task_id, { rating });
    expect((await listExperience(app, {})).entries).toMatchObject([{ helped: 1, harmed: 0 }]);
  });
});

it('leaves one note of a repair that worked, with none of the text, and reminds the next task', async () => {
  const write = (request) =>
    sectionOf(request) === 'Equipment' && !isRevision(request)
      ? 'Last year 4,312 laptops were lost by staff who worked from home offices.'
      : undefined;
  const { app, run, requests } = await testApp({ script: scriptedWriter({ write }) });
  await run(policyRequest);
  requests.length = 0;
  await run(policyRequest);
  const notes = (await listExperience(app, {})).entries.filter(({ kind }) => kind === 'repair');
  expect(notes).toMatchObject([{ text: expect.not.stringContaining('4,312'), helped: 1 }]);
  expect(requests.find(sectionOf).prompt).toContain(notes[0].text);
});

it('remembers a column mapping that passed, and needs neither the option nor a model the next time', async () => {
  const { fill } = await batchApp();
  const template = docxTemplate(['{{name}} earns {{pay}}']);
  const first = await fill(template, 'name,Salary\nAnn,10\n', { map: { pay: 'Salary' } });
  const next = await fill(template, 'Salary,name\n20,Bob\n');
  expect([next.text('Bob.docx'), next.feedback.used, next.quality.verdict]).toEqual([
    'Bob earns 20',
    first.feedback.recorded,
    'passed',
  ]);
  expect((await fill(template, 'Salary,name\n20,Bob\n', { user: 'b' })).error.message).toContain('"pay"');
});

describe('a repeat', () => {
  const east = { scope: [{ column: 'Region', test: 'is', value: 'East' }], queries: [] };

  async function repeated(sheet) {
    const { app, run, requests } = await testApp({ script: scriptedWriter({ queries: () => ({ json: east }) }) });
    const first = await run('Report on week1.csv, for the East only', { attach: { 'week1.csv': salesCsv } });
    requests.length = 0;
    const { file_id } = await uploadFile(app, 'week2.csv', Buffer.from(sheet));
    const task = await repeatTaskHere(app, first.task_id, { files: [file_id] });
    const { bytes } = await app.store.artifacts.read(app.namespace, task.artifacts[0].file_id);
    return { app, first, task, file_id, text: Buffer.from(bytes).toString(), kinds: requests.map(kindOf) };
  }

  it('keeps the plan and the layout, has fresh figures, and makes no planning call', async () => {
    const { app, first, task, file_id, text, kinds } = await repeated(salesCsv.replace('1200', '2200'));
    expect(kinds).toEqual(['write', 'judge']);
    expect(text.match(/^## .+/gm)).toEqual(first.text.match(/^## .+/gm));
    expect([first.text.includes('3,510'), text.includes('3,510'), text.includes('4,510')]).toEqual([true, false, true]);
    expect(task).toMatchObject({
      repeat_of: first.task_id,
      quality: { verdict: 'passed' },
      inputs: [{ filename: 'week2.csv' }],
    });
    await expect(repeatTask({ ...app, namespace: 'other' }, first.task_id, { files: [file_id] })).rejects.toMatchObject(
      { code: 'not_found' },
    );
  });

  it('flags a column that is gone, one that is new, and a filter that no longer fits', async () => {
    const { task } = await repeated(salesCsv.replace('Region', 'Area'));
    expect(idsWith(task, 'fail')).toEqual(['columns', 'queries']);
    expect(task.notices).toContainEqual({ code: 'new_columns', message: expect.stringContaining('Area') });
  });

  it('is refused for a task with no sheet', async () => {
    const { app, run } = await testApp({ script: scriptedWriter() });
    const { file_id } = await uploadFile(app, 'a.csv', Buffer.from(salesCsv));
    await expect(repeatTask(app, (await run(policyRequest)).task_id, { files: [file_id] })).rejects.toMatchObject({
      code: 'unsupported',
    });
  });
});
