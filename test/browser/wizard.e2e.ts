import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { scriptedWriter } from '../support/scripted-writer';
import { expectAccessible } from './accessibility';
import { offerTemplate, staffRows, staffSheet } from './batch-files';
import { download, expectPreview, test, wordText } from './fixtures';
import { withModel } from './with-model';

async function give(page, file, shown) {
  const picking = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await picking).setFiles(file);
  await expect(page.getByText(shown, { exact: true })).toBeVisible();
}
const goOn = (page) => page.getByRole('button', { name: 'Continue' }).click();

test('a batch is set up step by step, with a column to match and a bad row to mend', async ({ page }) => {
  const sheet = (pay) => ({
    ...staffSheet([]),
    buffer: Buffer.from(`Staff list,,\nName,Pay,Team\nAda,5100,Sales\nBo,${pay},Sales\nCy,5300,Stores`),
  });
  await page.goto('/fill');
  await give(page, sheet(''), '3 rows, 3 columns');
  await expectAccessible(page);
  await goOn(page);
  await give(page, await offerTemplate(), 'Salary');
  await page.getByLabel('Keep this template for next time').click();
  await expect(page.getByLabel('Templates that you kept')).toContainText('offer.docx');
  await goOn(page);

  await expect(page.getByRole('radio', { name: 'Row 2' })).toBeChecked();
  await expect(page.getByText('No column has this name.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Continue' })).toBeDisabled();
  await expectAccessible(page);
  await page.getByLabel('Column for Salary').selectOption('Pay');
  await page.reload();
  await expect(page.getByLabel('1 row has no Pay')).not.toBeChecked();
  await goOn(page);

  await expect(page.getByText('1 of 3 documents cannot be made.')).toBeVisible();
  await page.getByRole('button', { name: /Row 5/ }).click();
  await expectPreview(page, 'Dear Cy, your salary is 5300.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Problems (1)' }).click();
  await expect(page.getByRole('region', { name: 'Row 4' })).toContainText('"Pay" is blank');
  await page.getByRole('button', { name: 'Make 2 documents' }).click();

  await expect(page.getByRole('region', { name: 'Your file' })).toContainText('1 document could not be made');
  await expectPreview(page, 'Dear Ada');
  await expectAccessible(page);
  const picking = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Use a corrected sheet' }).click();
  await (await picking).setFiles(sheet('5200'));
  await expect(page.getByRole('heading', { name: 'Ready to send' })).toBeVisible();
  expect(wordText(unzipSync((await download(page, 'Download all')).bytes)['Bo.docx'])).toContain('salary is 5200');
  await page.getByRole('link', { name: 'Trace of row 4' }).click();
  await page.getByRole('button', { name: /Make its file/ }).click();
  await expect(page.getByText('Bo.docx')).toBeVisible();

  await page.goto('/files?view=templates');
  await page.getByRole('link', { name: 'Use in a batch' }).click();
  await give(page, staffSheet(staffRows(2)), '2 rows, 3 columns');
  await goOn(page);
  await expect(page.getByLabel('Keep this template for next time')).toBeChecked();
});

test('the samples give an invoice for each order, once the rows are gathered', async ({ page }) => {
  await page.goto('/fill');
  for (const name of ['orders.xlsx', 'invoice-template.docx']) {
    await page.getByRole('button', { name: 'Use an invented sample' }).click();
    await expect(page.getByText(name)).toBeVisible();
    await goOn(page);
  }
  await goOn(page);
  await page.getByLabel('Gather rows').selectOption('Order number');
  await page.getByRole('button', { name: 'SO-2026-1002.docx' }).click();
  await expectPreview(page, '$2,578.00');
  await expect(page.getByRole('button', { name: 'Make 5 documents' })).toBeEnabled();
});

test('a batch can be described in place of a template', async ({ page, octavo }) => {
  const model = await withModel(octavo, scriptedWriter({ write: () => 'Thank you for your careful work this year.' }));
  await page.goto('/fill');
  await give(page, staffSheet(staffRows(2)), '2 rows, 3 columns');
  await goOn(page);
  await page.getByRole('button', { name: 'Describe it' }).click();
  await page.getByRole('textbox', { name: 'Describe it' }).fill('Write a thank-you note to ');
  await page.getByRole('button', { name: 'Name', exact: true }).click();
  await page.getByLabel('Write each document afresh').check();
  await expectAccessible(page);
  await goOn(page);
  await expect(page.getByLabel('Column for Name')).toHaveValue('Name');
  await goOn(page);
  await page.getByRole('button', { name: 'Make 2 documents' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Write a thank-you note to {Name}');
  const files = unzipSync((await download(page, 'Download all')).bytes);
  expect(wordText(files['Person 2.docx'])).toContain('your careful work');
  await model.close();
});

test('a batch of 10,000 rows is previewed, made and searched a page at a time', async ({ page }) => {
  await page.goto('/fill');
  await give(page, staffSheet(staffRows(10_000)), '10,000 rows, 3 columns');
  await goOn(page);
  await give(page, await offerTemplate(), 'Salary');
  await goOn(page);
  await goOn(page);
  await page.getByLabel('Find a row').fill('Person 9876');
  await expectPreview(page, 'Dear Person 9876');
  await page.getByRole('button', { name: 'Make 10,000 documents' }).click();

  await expect(page.getByRole('heading', { name: 'Ready to send' })).toBeVisible();
  const rows = page.getByRole('region', { name: 'Rows' }).getByRole('listitem');
  await expect(rows).toHaveCount(20);
  await page.getByLabel('Find a row').fill('Person 9999');
  await expect(rows).toHaveCount(1);
  await rows.getByRole('button', { name: 'Person 9999' }).click();
  await expectPreview(page, 'your salary is 14999');
});
