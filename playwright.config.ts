import { defineConfig } from '@playwright/test';
import { findProgram } from './test/support/outside';

export default defineConfig({
  testMatch: '*.e2e.ts',
  // Installing from git takes longest, so it starts first.
  projects: ['deployed', 'browser'].map((name) => ({ name, testDir: `test/${name}` })),
  // Each test starts a server of its own.
  workers: 3,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // The deadlines only guard against a hang.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    locale: 'en-US',
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      // With none on the PATH, Playwright looks for a browser that it installed itself.
      executablePath: ['chromium', 'chromium-browser', 'google-chrome'].map(findProgram).find(Boolean),
      args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
    },
  },
});
