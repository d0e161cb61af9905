import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect } from '@playwright/test';
import { needsProgram } from '../support/outside';
import { download, test, wordText } from './fixtures';

async function createWord(transport, title) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  const reports = [];
  const order = { name: 'create_word', arguments: { title, content: 'The office is closed on Friday.' } };
  const reply = await client.callTool(order, undefined, { onprogress: (report) => reports.push(report) });
  await client.close();
  expect(reports).not.toEqual([]);
  return reply.structuredContent.result;
}

test('tasks made over stdio and over HTTP show in the running dashboard', async ({ page, octavo }) => {
  const launch = { command: process.execPath, args: [resolve('bin/octavo.mjs'), 'mcp'], cwd: octavo.folder };
  const [, remote] = await Promise.all([
    createWord(
      new StdioClientTransport({ ...launch, env: { OCTAVO_DATA_DIR: resolve(octavo.folder, 'data') } }),
      'From stdio',
    ),
    createWord(new StreamableHTTPClientTransport(new URL(`${octavo.url}/api/mcp`)), 'From HTTP'),
  ]);
  expect(wordText(new Uint8Array(await (await fetch(remote.url)).arrayBuffer()))).toContain('From HTTP');
  await page.goto('/');
  await expect(page.getByRole('link', { name: /From HTTP/ })).toBeVisible();
  await page.getByRole('link', { name: /From stdio/ }).click();
  expect(wordText((await download(page)).bytes)).toContain('The office is closed on Friday.');
});

test('the general scenarios of the MCP conformance suite pass', async ({ octavo }) => {
  test.skip(!needsProgram('conformance'));
  const env = { ...process.env, NODE_OPTIONS: `--import ${new URL('../support/lend-glob.mjs', import.meta.url)}` };
  for (const scenario of ['server-initialize', 'ping', 'tools-list', 'resources-list', 'dns-rebinding-protection']) {
    const args = ['server', '--url', `${octavo.url}/api/mcp`, '--scenario', scenario];
    const { stdout } = await promisify(execFile)('conformance', args, { cwd: octavo.folder, env });
    expect(stdout, scenario).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  }
});
