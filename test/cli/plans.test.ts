import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { octavo } from '../support/octavo';
import { examWork, scriptedPlanner } from '../support/scripted-planner';
import { testSettings } from '../support/test-app';

it('saves a plan and its calendar on the days that the options give', async () => {
  const settings = await testSettings({ script: scriptedPlanner(examWork) });
  const days = ['--start', '2097-03-04', '--deadline', '2097-03-08', '--rest-day', 'Wednesday'];
  const rest = ['--hours-per-day', '5', '--format', 'md', '--calendar', 'beside'];
  const { status, stderr } = await octavo(settings, 'run', 'Revise statistics', ...days, ...rest);
  expect(status, stderr).toBe(0);
  const folder = join(settings.folder, 'outputs');
  expect(readdirSync(folder).sort()).toEqual(['Statistics Exam Plan.ics', 'Statistics Exam Plan.md']);
  const plan = readFileSync(join(folder, 'Statistics Exam Plan.md'), 'utf8');
  expect(plan).toContain('4 Mar 2097 – 8 Mar 2097 · 5 h a day');
  expect(plan).toMatch(/Wed 6 Mar +\| Rest/);
});
