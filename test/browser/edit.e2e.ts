import { expect } from '@playwright/test';
import { offerTemplate } from './batch-files';
import { download, expectPreview, openComposer, test, wordText } from './fixtures';

test('a file is changed twice, each time as a new version', async ({ page }) => {
  await openComposer(page);
  await page.locator('input[type=file]').setInputFiles(await offerTemplate());
  await page.getByLabel('Your request').fill('Replace "Dear" with "Hello"');
  await page.getByRole('button', { name: 'Make the file' }).click();
  await expect(page.getByText(/Word · Version 2/)).toBeVisible();

  await page.getByRole('link', { name: 'Change it' }).click();
  await expect(page.getByLabel('Attached files')).toContainText('offer.docx');
  await page.getByLabel('Your request').fill('Replace "your salary" with "your pay"');
  await page.getByRole('button', { name: 'Make the file' }).click();
  await expect(page.getByText(/Word · Version 3/)).toBeVisible();
  expect(wordText((await download(page)).bytes)).toContain('Hello {{Name}}, your pay is');
  await page.getByRole('button', { name: 'The original' }).click();
  await expectPreview(page, 'Dear {{Name}}, your salary is');

  await page.getByRole('link', { name: 'Follows an earlier task' }).click();
  await expect(page.getByText(/Word · Version 2/)).toBeVisible();
});

test('a file, a format and a theme are enough to convert it', async ({ page }) => {
  await openComposer(page);
  const notes = { name: 'notes.md', mimeType: 'text/markdown', buffer: Buffer.from('# Notes\n\nThe **first** line.') };
  await page.locator('input[type=file]').setInputFiles(notes);
  await page.getByLabel('Format').selectOption('Word');
  await page.getByLabel('Theme').selectOption('Academic');
  await page.getByRole('button', { name: 'Make the file' }).click();
  const { filename, bytes } = await download(page);
  expect([filename, wordText(bytes)]).toEqual(['notes.docx', expect.stringContaining('The first line.')]);
});
