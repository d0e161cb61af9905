import { expect, it } from 'vitest';
import { makeQuery } from '@/lib/tables/query';
import { kindOf, policyRequest, scriptedWriter } from '../support/scripted-writer';
import { salesCsv } from '../support/sheets';
import { testApp } from '../support/test-app';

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
