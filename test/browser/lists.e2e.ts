import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { expectPreview, test } from './fixtures';

async function makeMemo(page, title) {
  const data = { title, content: 'The office is closed on Friday for repairs.' };
  return (await (await page.request.post('/api/tools/create_word', { data })).json()).result;
}

test('10,000 tasks are searched, filtered and paged, and a reload keeps the place', async ({ page, octavo }) => {
  await page.goto('/tasks');
  await expect(page.getByRole('heading', { name: 'No tasks yet' })).toBeVisible();
  await makeMemo(page, 'The first memo');
  const db = createClient({ url: `file:${join(octavo.folder, 'data', 'octavo.db')}`, timeout: 10_000 });
  await db.execute(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
    INSERT INTO Task (id, namespace, status, request, progress, finishedAt)
    SELECT 'copy' || i, namespace, iif(i = 77, 'cancelled', status), json_set(request, '$.message', 'Copy ' || i), progress, finishedAt
    FROM n, (SELECT * FROM Task)`);
  db.close();

  await page.reload();
  const tasks = page.getByRole('list', { name: 'Tasks' }).getByRole('listitem');
  await expect(tasks).toHaveCount(20);
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(tasks.first()).toContainText('Copy 9980');
  await page.reload();
  await expect(tasks.first()).toContainText('Copy 9980');
  await expectAccessible(page);
  await page.getByLabel('State').selectOption('Cancelled');
  await expect(tasks).toHaveText([/Copy 77/]);
  await page.getByRole('searchbox').fill('FIRST memo');
  await page.getByRole('button', { name: 'Show everything' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await page.getByRole('searchbox').fill('FIRST memo');
  await expect(tasks).toHaveText([/The first memo.docx/]);
});

test('a file is found, previewed, archived, restored and deleted', async ({ page }) => {
  const { url } = await makeMemo(page, 'Closure');
  await makeMemo(page, 'Parking');
  await page.goto('/files');
  await page.getByRole('searchbox').fill('clos');
  const file = page.getByRole('list', { name: 'Files' }).getByRole('listitem');
  await expect(file).toHaveCount(1);
  await file.getByRole('button', { name: 'Closure.docx', exact: true }).press('Enter');
  await expectPreview(page, 'closed on Friday');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await file.getByRole('button', { name: 'Archive Closure.docx' }).click();
  await expect(file).toContainText('Archived');
  await file.getByRole('button', { name: /^Restore/ }).click();
  await expect(file).toContainText('Available');
  await file.getByRole('button', { name: 'Delete Closure.docx' }).click();
  await expectAccessible(page);
  await file.getByRole('button', { name: 'Delete for good' }).click();
  await expect(file).toContainText('Expired or deleted');
  expect((await page.request.get(url)).status()).toBe(410);
});

test('the API can be tried from its page', async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/);
  await page.goto('/docs');
  await page.getByRole('button', { name: /Start a task/ }).click();
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  const answer = page.getByRole('region', { name: 'Response' });
  const { task_id } = JSON.parse(await answer.innerText());
  await expectAccessible(page);

  await page.getByRole('button', { name: /Read a task/ }).click();
  for (const [id, says] of [
    [task_id, 'Office notice'],
    ['nothing', 'not_found'],
  ]) {
    await page.getByLabel('id', { exact: true }).fill(id);
    await page.getByRole('button', { name: 'Send', exact: true }).click();
    await expect(answer).toContainText(says);
  }
});

test.describe('in the dark, on a phone set to Chinese', () => {
  test.use({ locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 390, height: 844 } });

  test('every page fits and can be read', async ({ page }) => {
    const { task_id } = await makeMemo(page, '一份标题很长很长的通知，用来确认每个页面都不会被它撑宽');
    for (const path of [
      '/',
      '/fill',
      '/tasks',
      '/files',
      '/experience',
      '/status',
      '/docs?open=createTask',
      `/task/${task_id}`,
      `/trace/${task_id}?open=0`,
    ]) {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.getByText(/加载中|正在打开/)).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(390);
      await expectAccessible(page);
    }
  });
});
