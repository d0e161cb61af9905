import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { download, openComposer, test, wordText } from './fixtures';

test('a task asks for its data, waits through a restart, and writes only once it is approved', async ({
  page,
  octavo,
  expectedErrors,
}, testInfo) => {
  expectedErrors.push(/ERR_CONNECTION|ERR_EMPTY_RESPONSE/);
  await openComposer(page);
  await page.getByLabel('Your request').fill('Make a sales chart');
  await page.getByRole('button', { name: 'Make the file' }).click();
  const question = page.getByRole('region', { name: 'Octavo has a question' });
  await expect(question.getByRole('button', { name: 'Send' })).toBeDisabled();

  const config = testInfo.outputPath('config.yaml');
  writeFileSync(config, 'tool_permissions: { write_docx: ask }');
  await octavo.kill();
  await octavo.start({ OCTAVO_CONFIG: config });
  await question.locator('input[type=file]').setInputFiles('public/samples/sales.xlsx');
  await question.getByRole('button', { name: 'Send' }).click();

  const approval = page.getByRole('region', { name: 'Octavo needs your approval' });
  await expect(approval.getByText('write_docx', { exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Download', exact: true })).toHaveCount(0);
  await expectAccessible(page);
  await approval.getByRole('button', { name: 'Approve' }).click();

  expect(wordText((await download(page)).bytes)).toMatch(/sales/i);
  await expect(page.getByRole('region', { name: 'Your replies' })).toContainText(/attached a file.*You approved it/);
});
