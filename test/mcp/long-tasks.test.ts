import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { connectStdio, transports } from '../support/mcp-client';
import { kindOf, policyRequest, policySections, scriptedWriter } from '../support/scripted-writer';
import { testSettings } from '../support/test-app';

const order = { request: policyRequest, output_format: 'md' };
const until = (check) => vi.waitFor(check, { timeout: 90_000 });

/** A model that writes no section until it is let go. */
async function heldModel(waitS) {
  let letGo;
  const gate = new Promise((resolve) => (letGo = resolve));
  const script = scriptedWriter({ write: () => gate });
  const settings = await testSettings({ script, env: { OCTAVO_TOOL_WAIT_S: String(waitS), OCTAVO_LEASE_S: '4' } });
  const count = (kind) => settings.requests.filter((request) => kindOf(request) === kind).length;
  return {
    ...settings,
    letGo: () => letGo(),
    count,
    writing: () => until(() => expect(count('write')).toBeGreaterThan(0)),
  };
}

function finished(use, task_id) {
  return until(async () => {
    const task = await use('get_task', { task_id });
    expect(task.status).toBe('done');
    return task;
  });
}

describe.each(transports)('a slow task over $name', ({ connect }) => {
  it('reports progress, gives its id in time, and goes on', async () => {
    const model = await heldModel(1);
    const { use } = await connect(model);
    const reports = [];
    const first = await use('generate_document', order, { onprogress: (report) => reports.push(report) });
    expect(first).toMatchObject({ type: 'task', artifacts: [], next: expect.stringContaining('get_task') });
    expect(reports.map(({ progress }) => progress)).toEqual(reports.map((_, at) => at + 1));
    expect(reports.at(-1).message).toContain(first.task_id);
    await model.writing();
    expect((await use('get_task', { task_id: first.task_id, wait: false })).status).toBe('running');
    model.letGo();
    expect((await finished(use, first.task_id)).content).toContain(policySections.Equipment);
  });

  it('is cancelled with the call that started it, but not with a call that only waits for it', async () => {
    const model = await heldModel(600);
    const { use, call } = await connect(model);
    onTestFinished(model.letGo);
    async function start(name, args) {
      const stop = new AbortController();
      let id;
      const onprogress = ({ message }) => (id = /^Task (\w+)/.exec(message)?.[1] ?? id);
      const ended = call(name, args, { signal: stop.signal, onprogress }).catch(() => 'given up');
      await until(() => expect(id).toBeDefined());
      return { id, cancel: () => stop.abort() ?? ended };
    }
    const work = await start('generate_document', order);
    await model.writing();
    expect(await (await start('get_task', { task_id: work.id })).cancel()).toBe('given up');
    expect((await use('get_task', { task_id: work.id, wait: false })).status).toBe('running');
    await work.cancel();
    expect((await use('get_task', { task_id: work.id })).status).toBe('cancelled');
  });
});

it('takes a task up after its server was killed, and repeats no finished call', async () => {
  const model = await heldModel(1);
  const first = await connectStdio(model);
  const { task_id } = await first.use('generate_document', order);
  await model.writing();
  process.kill(first.pid, 'SIGKILL');
  model.letGo();

  const other = await connectStdio({ ...model, env: { ...model.env, PROVIDER: 'none' } });
  await until(async () => {
    const { notices } = await other.use('get_task', { task_id });
    expect(notices.map(({ code }) => code)).toContain('interrupted');
  });
  const { use } = await connectStdio(model);
  expect((await finished(use, task_id)).quality.verdict).toBe('passed');
  expect([model.count('understand'), model.count('outline')]).toEqual([1, 1]);
});
