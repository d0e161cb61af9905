import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { type Octavo, startOctavo } from './start-octavo';

interface Fixtures {
  octavo: Octavo;
  /** Console errors that a test brings about on purpose. */
  expectedErrors: RegExp[];
}

/** Every test gets its own server, and fails on a console error or a request to another host. */
export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async octavo({}, provide) {
    const octavo = await startOctavo();
    await provide(octavo);
    await octavo.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  expectedErrors: ({}, provide) => provide([]),
  baseURL: ({ octavo }, provide) => provide(octavo.url),

  async page({ page, octavo, expectedErrors }, provide) {
    const errors: string[] = [];
    const foreign: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(message.text());
    });
    await page.route(
      (url) => url.origin !== octavo.url,
      (route) => {
        foreign.push(route.request().url());
        return route.abort();
      },
    );
    await provide(page);
    expect(foreign).toEqual([]);
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },
});

export async function download(page: Page, label = 'Download'): Promise<{ filename: string; bytes: Buffer }> {
  const link = page.getByRole('link', { name: label, exact: true });
  const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return { filename: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** The text of a .docx, read with none of Octavo's code. */
export function wordText(bytes: Uint8Array): string {
  const body = unzipSync(bytes)['word/document.xml'];
  if (!body) throw new Error('The file has no word/document.xml.');
  return strFromU8(body)
    .replaceAll('</w:p>', '\n')
    .replace(/<[^>]+>/g, '');
}

/** Opens the composer, and waits until it has asked the server for something, which shows that it is live. */
export async function openComposer(page: Page): Promise<void> {
  await Promise.all([page.waitForResponse('**/api/health'), page.goto('/')]);
}

/** Waits until the preview has drawn a page with this text on it. */
export async function expectPreview(page: Page, text: string): Promise<void> {
  await expect(page.frameLocator('figure iframe').locator('main')).toContainText(text);
}
