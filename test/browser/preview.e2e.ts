import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { download, expectPreview, openComposer, test, wordText } from './fixtures';

test('a report shows its pages, opens a figure’s cells, and is repeated on a new sheet', async ({ page }) => {
  await openComposer(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Sales report/ }).click();
  const figures = page.getByRole('region', { name: 'Where the figures come from' });
  const figure = await figures.getByRole('listitem').first().locator('span').first().innerText();
  await expectPreview(page, figure);
  await expect(figures).toContainText(/· sum\(Revenue\)Orders.*· count\(rows\)Orders.*· avg\(Revenue\)Orders/);
  await expectAccessible(page);

  await figures
    .getByRole('button', { name: /[A-Z]\d+:[A-Z]\d+/ })
    .first()
    .click();
  await expect(page.getByTitle('Preview of sales.xlsx')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Zoom in' })).toBeVisible();

  const picking = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Repeat on a new sheet' }).click();
  const buffer = Buffer.from('Date,Region,Revenue\n2027-01-04,East,4000\n2027-01-05,West,321');
  await (await picking).setFiles({ name: 'week.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('link', { name: 'Repeats an earlier task' })).toBeVisible();
  expect(wordText((await download(page)).bytes)).toContain('4,321');
});

test('slides and a PDF are drawn, and no file’s markup runs', async ({ page }) => {
  const content =
    '## Notes\n\n<script>document.title = "ran"</script><img src="/api/health?seen" onerror="document.title = \'ran\'">';
  const seen = [];
  page.on('request', (request) => request.url().includes('seen') && seen.push(request.url()));
  for (const format of ['pptx', 'pdf', 'md']) {
    const task = await (await page.request.post('/api/tasks', { data: { message: 'Markup', content, format } })).json();
    await page.goto(`/task/${task.task_id}`);
    await expectPreview(page, 'Markup');
    await expect(page.locator('figure iframe')).toHaveAttribute('sandbox', 'allow-scripts');
  }
  const file = { name: 'raw.md', mimeType: 'text/markdown', buffer: Buffer.from(content) };
  const { file_id } = await (await page.request.post('/api/artifacts', { multipart: { file } })).json();
  await page.goto(`/files?open=${file_id}`);
  await expectPreview(page, '<script>document.title');
  const frame = page.frames()[1];
  expect([await frame.title(), seen]).toEqual(['', []]);
  // Even a script that did run could reach neither the dashboard nor the API.
  expect(await frame.evaluate(() => window.origin)).toBe('null');
});
