import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { taskSchema } from '@/lib/core/task';
import { openApp } from '@/lib/server/app';
import { loadConfig } from '@/lib/server/config';
import { listTasks } from '@/lib/server/operations/list-tasks';
import { startWorker } from '@/lib/server/worker';
import { octavo, startOctavo } from '../support/octavo';
import {
  isRevision,
  kindOf,
  policyRequest,
  policySections,
  scriptedWriter,
  sectionOf,
} from '../support/scripted-writer';
import { salesCsv } from '../support/sheets';
import { testSettings } from '../support/test-app';

const patience = { timeout: 60_000 };

async function withSheet(options) {
  const settings = await testSettings(options);
  writeFileSync(join(settings.folder, 'sales.csv'), salesCsv);
  return settings;
}

describe('octavo report', () => {
  it('prints one Task with --json, saves to ./outputs and exits 0', async () => {
    const settings = await withSheet();
    const { status, stdout, stderr } = await octavo(settings, 'report', 'sales.csv', '--format', 'md', '--json');
    const { artifacts, quality } = taskSchema.parse(JSON.parse(stdout));
    expect([status, quality.verdict]).toEqual([0, 'passed']);
    expect(readdirSync(join(settings.folder, 'outputs'))).toEqual([basename(artifacts[0].path)]);
    expect(readFileSync(artifacts[0].path, 'utf8')).toContain('6,000');
    expect(stderr).toMatch(/boundary[\s\S]*feedback/);
  });

  it('never overwrites without --force', async () => {
    const settings = await withSheet();
    const kept = join(settings.folder, 'Revenue report.txt');
    writeFileSync(kept, 'mine');
    const args = ['report', 'sales.csv', '--format', 'txt', '--out', '.'];
    expect((await octavo(settings, ...args)).stdout).toContain('Revenue report (2).txt');
    expect(readFileSync(kept, 'utf8')).toBe('mine');
    await octavo(settings, ...args, '--force');
    expect(readFileSync(kept, 'utf8')).toContain('6,000');
  });

  it.each([
    [['missing.csv'], /missing\.csv: there is no such file/],
    [['sales.csv', '--format', 'odt'], /docx, pdf, pptx/],
    [['sales.csv', '--header-row', '99'], /row 99/],
    [['sales.csv', '--out', 'sales.csv'], /not a folder/],
  ])('exits 2 on %j, and names the cause', async (args, cause) => {
    const { status, stdout, stderr } = await octavo(await withSheet(), 'report', ...args, '--json');
    expect(status).toBe(2);
    expect(JSON.parse(stdout).error).toEqual({ code: 'invalid_input', message: expect.stringMatching(cause) });
    expect(stderr).toMatch(cause);
  });
});

describe('octavo run', () => {
  it('makes slides and a PDF side by side, in a process that has loaded neither writer', async () => {
    const args = ['run', 'Make a sales report as slides and PDF', '--file', 'sales.csv', '--json'];
    const { artifacts, degraded } = JSON.parse((await octavo(await withSheet(), ...args)).stdout);
    expect([degraded, artifacts.map(({ filename }) => filename).sort()]).toEqual([
      null,
      ['Revenue report.pdf', 'Revenue report.pptx'],
    ]);
  });

  const faults = { Attendance: '', Equipment: `${policySections.Equipment} Losses fell 37% last year.` };

  it('repairs a missing section and an invented figure, and exits 0', async () => {
    const write = (request) => (isRevision(request) ? undefined : faults[sectionOf(request)]);
    const { status, stdout } = await octavo(
      await testSettings({ script: scriptedWriter({ write }) }),
      'run',
      policyRequest,
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/Remote Work Policy\.docx\nPassed[\s\S]*Repaired: .*attendance[\s\S]*Repaired: .*37%/);
  });

  it.each(Object.keys(faults))('delivers the file and exits 3 when the repair of %s fails', async (section) => {
    const write = (request) => (sectionOf(request) === section ? faults[section] : undefined);
    const settings = await testSettings({ script: scriptedWriter({ write }) });
    const { status, stdout } = await octavo(settings, 'run', policyRequest, '--json');
    expect(status).toBe(3);
    expect(JSON.parse(stdout)).toMatchObject({ status: 'done', quality: { verdict: 'needs_review' } });
    expect(readdirSync(join(settings.folder, 'outputs'))).toEqual(['Remote Work Policy.docx']);
  });

  it('exits 1 with model_required when there is no model', async () => {
    const { status, stdout, stderr } = await octavo(await testSettings(), 'run', policyRequest, '--json');
    expect([status, JSON.parse(stdout).error.code]).toEqual([1, 'model_required']);
    expect(stderr).toContain('octavo model pull');
  });

  it.skipIf(process.platform === 'win32')('cancels its task on Ctrl+C', async () => {
    const settings = await testSettings({ script: () => new Promise(() => {}) });
    const { child, ended } = startOctavo(settings, 'run', policyRequest, '--json');
    await vi.waitUntil(() => settings.requests.length > 0, patience);
    child.kill('SIGINT');
    expect(JSON.parse((await ended).stdout).status).toBe('cancelled');
  });

  it('is finished by a worker after being killed, with no model call made twice', async () => {
    let hangs = true;
    const settings = await testSettings({
      script: scriptedWriter({ judge: () => (hangs ? new Promise(() => {}) : undefined) }),
    });
    const { child, ended } = startOctavo(settings, 'run', policyRequest);
    await vi.waitUntil(() => settings.requests.map(kindOf).includes('judge'), patience);
    child.kill('SIGKILL');
    await ended;
    hangs = false;
    settings.requests.length = 0;

    const app = await openApp(loadConfig(settings.env));
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
    const worker = await startWorker(app);
    onTestFinished(async () => {
      vi.useRealTimers();
      await worker.stop();
      await app.store.close();
    });
    const task = await vi.waitUntil(
      async () => (await listTasks(app, {})).tasks.find(({ status }) => status === 'done'),
      patience,
    );
    expect(task.quality.verdict).toBe('passed');
    expect(task.artifacts).toHaveLength(1);
    expect(settings.requests.map(kindOf)).toEqual(['judge']);
  });
});

describe('octavo doctor', () => {
  it('reads .env, tries the model when asked, and never prints a key', async () => {
    const settings = await testSettings({ script: () => 'Yes' });
    writeFileSync(join(settings.folder, '.env'), 'OPENAI_API_KEY=sk-very-secret\n');
    const { status, stdout, stderr } = await octavo(settings, 'doctor', '--ask');
    expect(status).toBe(0);
    expect(stdout).toMatch(/\.env\n.*ok +Database.*\n.*ok +Fonts.*\n.*LibreOffice.*\n.*ok +Model.*answered/);
    expect(stdout + stderr).not.toContain('very-secret');
  });

  it('exits 1 when the data folder cannot be used', async () => {
    const settings = await withSheet();
    settings.env.OCTAVO_DATA_DIR = join(settings.folder, 'sales.csv');
    const { status, stdout } = await octavo(settings, 'doctor', '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).checks).toContainEqual({
      name: 'Database',
      status: 'fail',
      detail: expect.stringContaining('OCTAVO_DATA_DIR'),
    });
  });
});

it('refuses to serve beyond loopback without a key', async () => {
  const { status, stderr } = await octavo(await testSettings(), 'serve', '--host', '0.0.0.0');
  expect(status).toBe(2);
  expect(stderr).toContain('OCTAVO_API_KEY');
});

it.each(['serve', 'run', 'report', 'model pull', 'doctor'])('has help for %s', async (command) => {
  const { status, stdout } = await octavo(await testSettings(), ...command.split(' '), '--help');
  expect(status).toBe(0);
  expect(stdout).toContain(`Usage: octavo ${command}`);
});
