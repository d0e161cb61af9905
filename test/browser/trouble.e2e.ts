import { expect } from '@playwright/test';
import { startModelServer } from '../support/model-server';
import { openComposer, test } from './fixtures';

test('a writing request with no model shows how to get one, and can be edited', async ({ page }) => {
  await openComposer(page);
  await expect(page.getByText('conversions and plain edits work now.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Remote work policy Needs a model' })).toBeDisabled();

  const request = 'Write a <b>travel</b> policy';
  await page.getByLabel('Your request').fill(request);
  await page.getByRole('button', { name: 'Make the file' }).click();
  const outcome = page.getByRole('region', { name: 'This request needs a model' });
  await expect(outcome).toContainText('.env');
  await expect(outcome).toContainText('model pull');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(request);
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Understand' }).getByRole('img', { name: 'Failed' }),
  ).toBeVisible();
  await expect(page.getByRole('link', { name: 'Download' })).toBeHidden();

  await outcome.getByRole('link', { name: 'Edit the request' }).click();
  await expect(page.getByLabel('Your request')).toHaveValue(request);
});

test('a task can be cancelled and retried, and its page rides out a stopped server', async ({
  page,
  octavo,
  expectedErrors,
}) => {
  const silentModel = await startModelServer(() => new Promise(() => {}));
  try {
    await octavo.kill();
    await octavo.start({ PROVIDER: 'openai', OPENAI_BASE_URL: silentModel.url });
    await openComposer(page);
    await page.getByRole('button', { name: /^Remote work policy/ }).click();
    await expect(page.locator('[aria-current=step]')).toHaveText('Understand');
    await page.getByRole('button', { name: 'Cancel' }).click();
    await page.getByRole('region', { name: 'Cancelled' }).getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('heading', { name: 'Working', exact: true })).toBeVisible();

    expectedErrors.push(/net::ERR_/);
    await octavo.kill();
    const banner = page.getByText('Octavo cannot be reached');
    await expect(banner).toBeVisible();
    await octavo.start({ PROVIDER: 'openai', OPENAI_BASE_URL: silentModel.url });
    await expect(banner).toBeHidden();
    await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
  } finally {
    await silentModel.close();
  }
});

test('an unknown task says so', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  await page.goto('/task/nosuchid');
  await expect(page.getByRole('heading', { name: 'There is no such task' })).toBeVisible();
});
