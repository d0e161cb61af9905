import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { taskRequestSchema } from '@/lib/core/task';
import { localDestination } from '@/lib/server/destination';
import { testApp } from '../support/test-app';

const folderOf = async (app, message, saving = {}) =>
  (await localDestination(app, taskRequestSchema.parse({ message }), saving)).folder;

it('saves where the sentence says to, and not where it only speaks of', async () => {
  const { app } = await testApp();
  const folders = {
    'Write a memo and save it to reports/q3/': 'reports/q3',
    'Write a memo. Save it as reports/memo.docx': 'reports',
    'Sort the table, then save it as reports/sorted.xlsx': 'reports',
    'Write a memo and save it in ~/memos/': join(homedir(), 'memos'),
    '写一份通知，保存到 通知/放假.docx': '通知',
    '写一份通知，保存在报告文件夹': '报告',
    'Write a memo and save it as memo.docx': 'outputs',
    'Write a memo and save it as PDF/Word': 'outputs',
    'Write a guide that says logs are stored in logs/app/': 'outputs',
    'Write a guide on how to save files to shared/team/': 'outputs',
    '写一份说明：日志保存在 logs/app/ 下': 'outputs',
  };
  for (const [message, folder] of Object.entries(folders)) {
    expect([message, await folderOf(app, message)]).toEqual([message, resolve(app.config.startDir, folder)]);
  }
  expect(existsSync(join(app.config.startDir, 'outputs'))).toBe(false);
});

it('puts --out first, and leaves the sentence’s path to an MCP server', async () => {
  const { app } = await testApp({ config: { mcp_servers: [{ name: 'files', command: 'node' }] } });
  const message = 'Write a memo and save it to reports/';
  expect(await folderOf(app, message)).toBe(join(app.config.startDir, 'outputs'));
  expect(await folderOf(app, message, { out: 'here' })).toBe(join(app.config.startDir, 'here'));
});

it('still saves the drafted template after a reply, but not again once the batch was done', async () => {
  const { app } = await testApp();
  const request = taskRequestSchema.parse({ message: 'Write a letter for each row' });
  const destination = await localDestination(app, request, { saveTemplate: true });
  expect((await localDestination(app, { ...request, destination }, {})).template).toBe(true);
  expect((await localDestination(app, { ...request, destination, retries: 1 }, {})).template).toBe(false);
});

it.each(['taken', 'taken/below'])('refuses %s, which is a file, before any work', async (out) => {
  const { app } = await testApp();
  writeFileSync(join(app.config.startDir, 'taken'), '');
  await expect(folderOf(app, 'Write a memo', { out })).rejects.toThrow(/^Cannot save to taken.*a file, not a folder/);
});
