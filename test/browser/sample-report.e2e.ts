import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { expect } from '@playwright/test';
import { download, openComposer, test, wordText } from './fixtures';

function totalOf(sample: string, column: string): string {
  const [sheet = {}] = Object.values(
    read(readFileSync(join(import.meta.dirname, '../../public/samples', sample))).Sheets,
  );
  const rows = utils.sheet_to_json<Record<string, unknown>>(sheet);
  expect(rows).toHaveLength(1000);
  return rows.reduce((sum, row) => sum + Number(row[column]), 0).toLocaleString('en');
}

test('one click gives a checked Word report, which outlasts a crash of the server', async ({ page, octavo }) => {
  await openComposer(page);
  await page.getByRole('button', { name: /^Sales report/ }).click();

  const verdict = page.getByRole('heading', { name: 'Ready to send' });
  await expect(verdict).toBeVisible();
  await expect(page.getByRole('list', { name: 'Progress' }).getByRole('img', { name: 'Done' })).toHaveCount(8);
  const accuracy = page.getByRole('region', { name: 'Scores' }).locator('dt:text-is("Accuracy") + dd');
  await expect(accuracy).toHaveText('100%');

  const graph = page.getByRole('region', { name: 'Steps' });
  const { plan } = await (await page.request.get(page.url().replace('/task/', '/api/tasks/'))).json();
  expect(plan.length).toBeGreaterThan(3);
  await expect(graph.getByRole('button', { name: /^Done/ })).toHaveCount(plan.length);
  await expect(graph.locator('.react-flow__edge')).toHaveCount(
    plan.flatMap(({ needs }: { needs: string[] }) => needs).length,
  );
  await graph.getByRole('button', { name: plan.at(-1).title }).focus();
  await expect(graph).toContainText(plan.at(-1).reason);

  const first = await download(page);
  expect(first.filename).toMatch(/\.docx$/);
  expect(wordText(first.bytes)).toContain(totalOf('sales.xlsx', 'Revenue'));

  await octavo.kill();
  await octavo.start();
  await page.reload();
  await expect(verdict).toBeVisible();
  await expect(graph.getByRole('button')).toHaveCount(plan.length);
  expect((await download(page)).bytes.equals(first.bytes)).toBe(true);

  await graph.getByRole('button').first().hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(0);
});

test.describe('on a phone set to Chinese', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 390, height: 844 } });

  test('the sample is Chinese and fits the screen, and a change of language is remembered', async ({ page }) => {
    await openComposer(page);
    await page.getByRole('button', { name: /^销售分析报告/ }).click();
    await expect(page.getByRole('heading', { name: '可以直接发送' })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    const { filename, bytes } = await download(page, '下载');
    expect(filename).toMatch(/\p{Script=Han}.*\.docx$/u);
    expect(wordText(bytes)).toContain(totalOf('销售明细.xlsx', '销售额'));

    await page.getByRole('button', { name: 'English' }).click();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Ready to send' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});
