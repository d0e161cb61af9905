import { expect } from '@playwright/test';
import { download, openComposer, test, wordText } from './fixtures';

const expenses = [
  ['Finance', 1250],
  ['Finance', 980],
  ['Legal', 2140],
  ['Legal', 1675],
  ['Support', 1420],
  ['Support', 1105],
] as const;
const csv = ['Department,Amount', ...expenses.map((row) => row.join(','))].join('\n');

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('an uploaded CSV and a typed request give a report, which is listed until it is deleted', async ({ page }) => {
  await openComposer(page);
  const request = 'Make a report from this sheet';
  const picking = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Attach files' }).click();
  await (await picking).setFiles(file('expenses.csv', csv));
  await expect(page.getByRole('listitem').filter({ hasText: 'expenses.csv' })).toHaveAttribute('aria-busy', 'false');
  await page.getByLabel('Your request').fill(request);
  await page.keyboard.press('ControlOrMeta+Enter');

  await expect(page.getByRole('heading', { name: request })).toBeVisible();
  await expect(page.getByRole('link', { name: 'expenses.csv' })).toBeVisible();
  const total = expenses.reduce((sum, [, amount]) => sum + amount, 0);
  expect(wordText((await download(page)).bytes)).toContain(total.toLocaleString('en'));

  await page.getByRole('link', { name: 'Start', exact: true }).click();
  await page.getByRole('link', { name: request }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Delete the task and its files' }).click();
  await expect(page.getByText('Your tasks will appear here.')).toBeVisible();
});

test('a dropped sheet becomes a file in the chosen format', async ({ page }) => {
  await openComposer(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'expenses.csv'));
    return dragged;
  }, csv);
  await page.getByLabel('Your request').dispatchEvent('drop', { dataTransfer });
  await page.getByLabel('Your request').fill('Make a report from this sheet');
  await page.getByLabel('Format').selectOption('PDF');
  await page.getByRole('button', { name: 'Make the file' }).click();
  expect((await download(page)).bytes.toString('latin1', 0, 5)).toBe('%PDF-');
});

test('files that cannot be used are refused by name, and the rest can be removed', async ({ page }) => {
  await openComposer(page);
  await page
    .locator('input[type=file]')
    .setInputFiles([file('clip.mp4', 'x'), file('blank.csv', ''), file('notes.md', 'x')]);
  await expect(page.locator('form').getByRole('alert')).toHaveText([/cannot read clip\.mp4/, 'blank.csv is empty.']);
  await page.getByRole('button', { name: 'Remove notes.md' }).click();
  await expect(page.getByRole('list', { name: 'Attached files' })).toBeHidden();
  await page.getByRole('button', { name: 'Make the file' }).click();
  await expect(page.getByText('Say what you need first.')).toBeVisible();
});

test('the embedded model is offered with its size, shows its progress, and is then ready', async ({ page }) => {
  // The download itself is tested against a loopback hub, with the routes.
  const absent = await (await page.request.get('/api/model/pull')).json();
  let now = absent;
  await page.route('**/api/model/pull', (route) => {
    if (route.request().method() === 'POST')
      now = { ...absent, state: 'pulling', stage: 'weights', done: 5e8, total: 2e9 };
    return route.fulfill({ json: now });
  });
  await openComposer(page);
  await expect(page.getByText(/about \d\.\d+ GB/)).toBeVisible();
  await page.getByRole('button', { name: 'Download the model' }).click();
  await expect(page.getByRole('progressbar', { name: 'Downloading the model' })).toBeVisible();
  await expect(page.getByText(/500 MB of 2(\.0+)? GB/)).toBeVisible();

  const model = { provider: 'local', name: absent.name };
  await page.route('**/api/health', (route) => route.fulfill({ json: { status: 'ok', version: '1', model } }));
  now = { ...absent, state: 'installed' };
  await expect(page.getByText(`${absent.name} is ready.`)).toBeVisible();
});
