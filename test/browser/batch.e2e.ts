import { expect, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { startModelServer } from '../support/model-server';
import { offerTemplate, staffRows, staffSheet } from './batch-files';
import { download, openComposer, test, wordText } from './fixtures';

async function startBatch(page: Page, rows: string[][]): Promise<void> {
  await openComposer(page);
  await page.locator('input[type=file]').setInputFiles([staffSheet(rows), await offerTemplate()]);
  await page.getByRole('button', { name: 'Make the files' }).click();
}

async function useCorrectedSheet(page: Page, rows: string[][]): Promise<void> {
  const picking = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Use a corrected sheet' }).click();
  await (await picking).setFiles(staffSheet(rows, 'corrected.csv'));
}

test('the sample makes one invoice for each order, not for each row', async ({ page }) => {
  await openComposer(page);
  await page.getByRole('button', { name: /^An invoice for every order/ }).click();
  await expect(page.getByRole('heading', { name: 'Ready to send' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Steps' })).toContainText('3 of 3 steps done');

  const files = unzipSync((await download(page, 'Download all')).bytes);
  const invoices = [1, 2, 3, 4, 5].map((number) => `SO-2026-100${number}.docx`);
  expect(Object.keys(files).sort()).toEqual([...invoices, 'manifest.csv']);
  expect(wordText(files['SO-2026-1002.docx'])).toMatch(/Office chair.*Filing cabinet.*\$2,578\.00/s);
  expect((await download(page, 'manifest.csv')).bytes.toString()).toContain('SO-2026-1005.docx');
});

test.describe('on a phone set to Chinese', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 390, height: 844 } });

  test('the sample gives a ZIP of contracts, and each row its own file under its Chinese name', async ({ page }) => {
    await openComposer(page);
    await page.getByRole('button', { name: /^每位员工一份劳动合同/ }).click();
    await expect(page.getByRole('heading', { name: '可以直接发送' })).toBeVisible();
    await expect(page.getByRole('region', { name: '各行结果' }).getByRole('listitem')).toHaveCount(12);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);

    const zip = await download(page, '全部下载');
    const own = await download(page, '下载 示例乙丑.docx');
    expect([zip.filename, own.filename]).toEqual(['劳动合同模板.zip', '示例乙丑.docx']);
    expect(wordText(own.bytes)).toContain('17,150.00');
    expect(own.bytes.equals(unzipSync(zip.bytes)['示例乙丑.docx'])).toBe(true);
  });
});

test('a bad row is listed first, and a corrected sheet makes its document', async ({ page }) => {
  const sound = staffRows(25);
  await startBatch(page, sound.with(22, ['Person 23', '']));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('offer.docx + staff.csv');
  await expect(page.getByRole('region', { name: 'Your file' })).toContainText(
    '1 document could not be made: column "Salary" is blank',
  );
  const rows = page.getByRole('region', { name: 'Rows' }).getByRole('listitem');
  await expect(rows).toHaveCount(20);
  await expect(rows.first()).toHaveText(/Row 24.*Person 23.*"Salary" is blank/);
  await expect(rows.first().getByRole('link', { name: /^Download/ })).toHaveCount(0);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows).toHaveCount(25);
  await expect(rows.last()).toContainText('Person 25');

  await useCorrectedSheet(page, sound);
  await expect(page.getByRole('heading', { name: 'Ready to send' })).toBeVisible();
  await expect(page.getByText('Files kept from the earlier run: 24. Made now: 1.')).toBeVisible();
  await expect(rows.first()).toHaveText(/Row 2Person 1$/);
  await expect(page.getByRole('link', { name: 'manifest.csv' })).toHaveCount(1);
  const files = unzipSync((await download(page, 'Download all')).bytes);
  expect(wordText(files['Person 23.docx'])).toContain('Dear Person 23, your salary is 5023.');

  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Files kept from the earlier run: 25. Made now: 0.')).toBeVisible();
});

test('a batch with no sound row says what each lacks, and takes a corrected sheet', async ({ page }) => {
  await startBatch(
    page,
    staffRows(7).map(([name]) => [name, '']),
  );
  const outcome = page.getByRole('region', { name: 'Octavo cannot use this request or file' });
  await outcome.getByRole('button', { name: 'Show 2 more' }).click();
  await expect(outcome.getByRole('listitem')).toHaveText(
    staffRows(7).map(([name], index) => `Row ${index + 2} (${name}): column "Salary" is blank`),
  );

  await outcome.getByRole('link', { name: 'Edit the request' }).click();
  await expect(page.getByRole('button', { name: 'Remove offer.docx' })).toBeVisible();
  await expect(page.getByLabel('Your request')).toHaveValue('');
  await page.goBack();
  await useCorrectedSheet(page, staffRows(7));
  await expect(page.getByRole('heading', { name: 'Ready to send' })).toBeVisible();
});

test('a joined file is offered beside the ZIP, and an unusable sheet does not bring back old errors', async ({
  page,
}) => {
  await page.route('**/api/tasks', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), join: true } }),
  );
  await startBatch(page, staffRows(3).with(1, ['Person 2', '']));
  expect(wordText((await download(page, 'offer (all).docx')).bytes)).toMatch(/Person 1.*Person 3/s);

  await useCorrectedSheet(page, []);
  const outcome = page.getByRole('region', { name: 'Octavo cannot use this request or file' });
  await expect(outcome).toContainText('corrected.csv');
  await expect(outcome.getByRole('listitem')).toHaveCount(0);
  await useCorrectedSheet(page, staffRows(3));
  await expect(page.getByRole('heading', { name: 'Ready to send' })).toBeVisible();
  expect(wordText((await download(page, 'offer (all).docx')).bytes)).toContain('Person 2');
});

test('a template asks for its sheet, and sets aside a format that it cannot take', async ({ page }) => {
  await openComposer(page);
  await page.locator('input[type=file]').setInputFiles(await offerTemplate());
  await page.getByRole('button', { name: 'Make the file' }).click();
  await expect(page.locator('form').getByRole('alert')).toHaveText(
    /^Say what to do with offer\.docx, .* or attach the sheet whose rows should fill it\.$/,
  );

  await page.getByLabel('Format').selectOption('PowerPoint');
  await page.locator('input[type=file]').setInputFiles(staffSheet(staffRows(2)));
  await expect(page.getByLabel('Format').getByRole('option')).toHaveText(['Automatic', 'Word', 'PDF']);
  await page.getByRole('button', { name: 'Make the files' }).click();
  expect(wordText((await download(page, 'Download Person 2.docx')).bytes)).toContain('5002');
});

test('a large batch shows its counts while it runs', async ({ page }) => {
  await startBatch(page, staffRows(40_000).with(0, ['Person 1', '']));
  const working = page.getByRole('region', { name: 'Working' });
  await expect(working).toContainText(/[1-9][\d,]* of 40,000 documents made1 could not be madeAbout .* left/);
  await expect(page.getByRole('region', { name: 'Your file' })).toContainText('39,999 documents');
});

test('a field that the model matched needs review until the user says that it is right', async ({ page, octavo }) => {
  const model = await startModelServer(() => ({ json: { pairs: [{ field: 'Salary', column: 'Pay' }] } }));
  try {
    await octavo.kill();
    await octavo.start({ PROVIDER: 'openai', OPENAI_BASE_URL: model.url });
    await openComposer(page);
    const sheet = { name: 'staff.csv', mimeType: 'text/csv', buffer: Buffer.from('Name,Pay\nAda,5000\n') };
    await page.locator('input[type=file]').setInputFiles([sheet, await offerTemplate()]);
    await page.getByRole('button', { name: 'Make the files' }).click();
    await expect(page.getByRole('region', { name: 'Your file' })).toContainText('Salary ← Pay');
    await page.getByRole('button', { name: 'The columns are right' }).click();
    await expect(page.getByRole('heading', { name: 'Ready to send' })).toBeVisible();
    expect(model.requests).toHaveLength(1);
  } finally {
    await model.close();
  }
});
