import { expect } from '@playwright/test';
import { download, openComposer, test } from './fixtures';

test('a file shows its date, stays while it is kept, and then says that it has expired', async ({ page, octavo }) => {
  const restartWith = async (days: string) => {
    await octavo.kill();
    await octavo.start({ OCTAVO_EXPIRE_DAYS: days });
  };
  await restartWith('7');
  await openComposer(page);
  const notes = { name: 'notes.md', mimeType: 'text/markdown', buffer: Buffer.from('# Notes\n\nThe first line.') };
  await page.locator('input[type=file]').setInputFiles(notes);
  await page.getByLabel('Format').selectOption('Word');
  await page.getByRole('button', { name: 'Make the file' }).click();
  await expect(page.getByText(/^Expires \w+ \d/)).toBeVisible();
  await page.getByRole('button', { name: 'Keep', exact: true }).click();
  await expect(page.getByText('Kept, and will not expire')).toBeVisible();
  expect((await download(page)).filename).toBe('notes.docx');

  const address = page.url();
  const reopenWith = async (days: string) => {
    await page.goto('about:blank');
    await restartWith(days);
    await page.goto(address);
  };
  await reopenWith('0.0000001');
  await page.getByRole('button', { name: 'Stop keeping' }).click();
  await expect(page.getByText(/^Expires \w+ \d/)).toBeVisible();
  await reopenWith('0');
  await expect(page.getByText(/^This file expired on .*, and was deleted\.$/)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Download', exact: true })).toHaveCount(0);
  await expect(page.getByText('Ready to send')).toHaveCount(0);
});
