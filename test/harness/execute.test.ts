import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { OctavoError } from '@/lib/core/errors';
import { attempt } from '@/lib/harness/attempt';
import { cancelTask } from '@/lib/server/operations/cancel-task';
import { createTask } from '@/lib/server/operations/create-task';
import { getTask } from '@/lib/server/operations/get-task';
import { getTrace } from '@/lib/server/operations/get-trace';
import { retryTask } from '@/lib/server/operations/retry-task';
import { startWorker } from '@/lib/server/worker';
import { kindOf, policyRequest, scriptedWriter, sectionOf } from '../support/scripted-writer';
import { salesCsv } from '../support/sheets';
import { testApp } from '../support/test-app';

const patience = { timeout: 60_000 };

async function withWorker(app) {
  const worker = await startWorker(app);
  onTestFinished(() => worker.stop());
  return worker;
}

function until(app, id, status) {
  return vi.waitUntil(async () => {
    const task = await getTask(app, id);
    return task.status === status && task;
  }, patience);
}

describe('running steps', () => {
  it('runs independent steps side by side', async () => {
    // No section is answered until all three have been asked for.
    const waiting = [];
    const write = () =>
      new Promise((release) => {
        if (waiting.push(release) === 3) for (const go of waiting) go();
      });
    const task = await (await testApp({ script: scriptedWriter({ write }) })).run(policyRequest);
    expect(task.quality.verdict).toBe('passed');
  });

  it('retries only the step that failed', async () => {
    let failures = 1;
    const write = (request) =>
      sectionOf(request) === 'Confidentiality' && failures-- > 0 ? { status: 503 } : undefined;
    const task = await (await testApp({ script: scriptedWriter({ write }) })).run(policyRequest);
    expect(task.plan.map(({ attempts }) => attempts)).toEqual([1, 1, 2, 1]);
    expect(task).toMatchObject({ errors: [], quality: { verdict: 'passed' } });
  });

  it('fails the task with the step’s error, and on retry repeats no finished call', async () => {
    let down = true;
    const write = (request) => (down && sectionOf(request) === 'Confidentiality' ? { status: 401 } : undefined);
    const { app, run, requests } = await testApp({ script: scriptedWriter({ write }) });
    const failed = await run(policyRequest);
    expect(failed).toMatchObject({ status: 'failed', error: { code: 'model_failed' }, artifacts: [] });
    expect(failed.plan.map(({ status }) => status)).toEqual(['done', 'done', 'failed', 'skipped']);
    expect(failed.errors).toEqual([expect.stringMatching(/^Confidentiality: /)]);

    down = false;
    requests.length = 0;
    await retryTask(app, failed.task_id);
    await withWorker(app);
    expect(await until(app, failed.task_id, 'done')).toMatchObject({
      error: null,
      errors: [],
      quality: { verdict: 'passed' },
    });
    expect(requests.map((request) => sectionOf(request) ?? kindOf(request))).toEqual(['Confidentiality', 'judge']);
  });

  it('stops a cancelled task in the middle of a model call', async () => {
    const { app, requests } = await testApp({ script: scriptedWriter({ write: () => new Promise(() => {}) }) });
    const worker = await withWorker(app);
    const { task_id } = await createTask(app, { message: policyRequest });
    await vi.waitUntil(() => requests.some(sectionOf), patience);
    await cancelTask(app, task_id);
    await worker.stop();
    const task = await getTask(app, task_id);
    expect(task).toMatchObject({ status: 'cancelled', artifacts: [] });
    expect(task.plan.map(({ status }) => status)).not.toContain('running');
  });

  it('ends a task that has used its budget', async () => {
    const { run, requests } = await testApp({ script: scriptedWriter(), config: { limits: { max_model_calls: 3 } } });
    expect(await run(policyRequest)).toMatchObject({ status: 'failed', error: { code: 'budget_exceeded' } });
    expect(requests).toHaveLength(3);
  });

  it.each(['boundary', 'understand', 'plan', 'select', 'execute', 'assets', 'quality'])(
    'stops after the stage %s',
    async (stage) => {
      const { app, run } = await testApp();
      const task = await run('Report on this', { attach: { 'sales.csv': salesCsv }, stage });
      expect((await getTrace(app, task.task_id)).at(-1).node).toBe(stage);
      expect(task.status).toBe('done');
      expect(task.artifacts).toHaveLength(stage === 'quality' ? 1 : 0);
    },
  );

  it('leaves out an optional step whose tool is denied, and refuses a task that needs it', async () => {
    const { run, requests } = await testApp({
      script: scriptedWriter(),
      config: { tool_permissions: { write_text: 'deny' } },
    });
    const report = await run('sales.csv', { attach: { 'sales.csv': salesCsv } });
    expect(report.plan.find(({ id }) => id === 'commentary')).toMatchObject({
      status: 'skipped',
      reason: expect.stringContaining('denies'),
    });
    expect(report.quality.verdict).toBe('passed');
    expect(requests).toEqual([]);
    expect((await run(policyRequest)).error.code).toBe('forbidden');
  });
});

describe('an attempt', () => {
  const options = { name: 'slow', timeoutMs: 20, retries: 1, signal: new AbortController().signal };

  it('gives up on work that hangs, tells it to stop, and tries again', async () => {
    const signals = [];
    const hang = (signal) => new Promise(() => signals.push(signal));
    await expect(attempt(hang, options)).rejects.toMatchObject({ code: 'timeout' });
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
  });

  it('does not repeat an error that will not pass', async () => {
    const work = vi.fn().mockRejectedValue(new OctavoError('invalid_input', 'No.'));
    await expect(attempt(work, options)).rejects.toThrow('No.');
    expect(work).toHaveBeenCalledOnce();
  });
});
