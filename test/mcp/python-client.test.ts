import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { serveTools } from '../support/mcp-client';
import { needsSetting } from '../support/outside';
import { examWork, scriptedPlanner } from '../support/scripted-planner';
import { testSettings } from '../support/test-app';
import { startPainter } from './start-painter';

const python = needsSetting('OCTAVO_TEST_PYTHON');
const addresses = {
  stdio: ({ env }) => JSON.stringify({ command: process.execPath, args: [resolve('bin/octavo.mjs'), 'mcp'], env }),
  HTTP: async (settings) => `${(await serveTools(settings)).url}/api/mcp`,
};

it.skipIf(!python).each(Object.keys(addresses))('the official Python client calls every tool over %s', async (way) => {
  const settings = await testSettings({ script: scriptedPlanner(examWork), env: await startPainter() });
  const args = [resolve('test/mcp/python_client.py'), await addresses[way](settings)];
  const { stdout } = await promisify(execFile)(python, args, { env: { PYTHONUTF8: '1' } });
  const { listed, seen, resource } = JSON.parse(stdout);
  expect(Object.keys(seen).sort()).toEqual(listed.sort());
  expect(seen).toMatchObject({ create_pdf: 'pdf', fill_template: 'zip', reply_task: 'docx', create_image: 'png' });
  expect(resource).toContain('West,7');
});
