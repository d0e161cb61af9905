import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './fixtures';

test('asks for a key, shows that namespace alone, and asks again once the key is revoked', async ({
  page,
  octavo,
  expectedErrors,
}) => {
  expectedErrors.push(/401/);
  const env = { OCTAVO_DATA_DIR: join(octavo.folder, 'data') };
  const bin = join(import.meta.dirname, '../../bin/octavo.mjs');
  const key = (...args) =>
    JSON.parse(execFileSync(process.execPath, [bin, 'key', ...args, '--json'], { env, cwd: octavo.folder }).toString());
  const note = (message, headers = {}) =>
    page.request.post('/api/tasks', { data: { message, content: 'The office is shut.' }, headers });
  await note('A note of the operator');
  const made = key('create', '--namespace', 'hr', '--name', 'Front desk');
  expect(key('list').keys).toEqual([{ ...made, key: undefined }]);
  await note('A note of HR', { authorization: `Bearer ${made.key}` });

  async function signIn(text) {
    await page.getByLabel('Key').fill(text);
    await page.getByRole('button', { name: 'Sign in' }).click();
  }
  await page.goto('/tasks');
  await signIn('wrong');
  await expect(page.getByText('This key is unknown, or was revoked.')).toBeVisible();
  await signIn(made.key);
  await expect(page.getByText('A note of HR', { exact: true })).toBeVisible();
  await expect(page.getByText('A note of the operator')).toBeHidden();

  await page.getByRole('button', { name: 'Sign out of hr' }).click();
  await signIn(made.key);
  await expect(page.getByRole('button', { name: 'Sign out of hr' })).toBeVisible();
  key('revoke', made.id);
  await page.getByRole('link', { name: 'Files' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});
