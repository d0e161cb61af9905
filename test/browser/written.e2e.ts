import { expect } from '@playwright/test';
import { isRevision, policyRequest, policySections, scriptedWriter, sectionOf } from '../support/scripted-writer';
import { expectAccessible } from './accessibility';
import { download, expectPreview, openComposer, test, wordText } from './fixtures';
import { withModel } from './with-model';

const invented = 'Write to desk@example.com for one.';
const script = scriptedWriter({
  understand: () => ({
    json: {
      subject: 'the_user',
      requirements: [],
      missing: { quote: 'attendance', question: 'When does the day start?' },
    },
  }),
  write: (request) =>
    sectionOf(request) === 'Equipment' && !isRevision(request) ? `${policySections.Equipment} ${invented}` : undefined,
});

test('a document is asked about, written, repaired, rated and traced', async ({ page, octavo }) => {
  const model = await withModel(octavo, script);
  await openComposer(page);
  await page.getByLabel('Your request').fill(policyRequest);
  await page.getByRole('button', { name: 'Make the file' }).click();

  await expect(page.getByText('When does the day start?')).toBeVisible();
  await page.getByLabel('Your answer').fill('At 9:00');
  await page.reload();
  await expect(page.getByLabel('Your answer')).toHaveValue('At 9:00');
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await page.getByLabel('Your answer').press('Control+Enter');

  const repairs = page.getByRole('region', { name: 'Caught and mended' });
  await expect(repairs.locator('del')).toHaveText(invented);
  await expect(repairs).toContainText('Repair 1 · Equipment');
  await expectPreview(page, 'lends each remote employee a laptop');
  const text = wordText((await download(page)).bytes);
  expect([text.includes(policySections.Equipment), text.includes(invented)]).toEqual([true, false]);

  await page.getByRole('button', { name: 'Not quite' }).click();
  await page.getByLabel('What should Octavo do next time?').fill('Name the IT desk');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Similar tasks will follow it.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'See the trace' }).click();
  const lines = page.getByRole('list', { name: 'Trace' }).getByRole('listitem');
  await expect(lines.filter({ hasText: 'openai/scripted' })).toHaveCount(model.requests.length);
  await lines.filter({ hasText: 'Equipment' }).first().locator('+ li').getByRole('button').click();
  await page.reload();
  await expect(page.locator('pre').last()).toContainText(invented);
  await expect(page.locator('pre').first()).toContainText(policyRequest);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Experience' }).click();
  const note = page.getByRole('listitem').filter({ hasText: 'Name the IT desk' });
  await expect(note.getByRole('link')).toHaveText(policyRequest);
  await expectAccessible(page);
  await note.getByRole('button', { name: 'Delete' }).click();
  await note.getByRole('button', { name: 'Delete for good' }).click();
  await expect(note).toHaveCount(0);

  await page.getByRole('link', { name: 'Status' }).click();
  await page.getByRole('button', { name: 'Test OpenAI' }).click();
  await expect(page.getByText(/It answered in/)).toBeVisible();
  await expect(page.getByText('1 of 1 finished with no failed check')).toBeVisible();
  await expectAccessible(page);
  await model.close();
});

test('a provider that refuses fails the task with its reason, and the trace shows the call', async ({
  page,
  octavo,
}) => {
  const model = await withModel(octavo, () => ({ status: 401 }));
  await openComposer(page);
  await page.getByLabel('Your request').fill(policyRequest);
  await page.getByRole('button', { name: 'Make the file' }).click();
  await expect(page.getByRole('region', { name: 'The model did not give a usable answer' })).toContainText('401');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'See the trace' }).click();
  await expect(page.getByRole('button', { name: /Model call failed/ })).toBeVisible();
  await model.close();
});
