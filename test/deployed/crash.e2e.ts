// `npm run crash` kills at 20 points of each case, and prints what it found. Other runs try one.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { gate } from '../support/gate';
import { kindOf, policyRequest, policySections, scriptedWriter } from '../support/scripted-writer';
import { docxTemplate, textOfPackage } from '../support/templates';
import { databases, test, until } from './site';

const isMeasuring = process.env.npm_lifecycle_event === 'crash';
const points = isMeasuring ? 20 : 1;
const names = Array.from({ length: 3000 }, (_, at) => `P${at}`);
/** A reply that is still on its way to the database when the process dies has to be asked for again. */
const onItsWayMs = 500;

/** Starts a case, and checks its end. */
const cases = {
  async 'a batch'(site) {
    const sheet = await site.upload('rows.csv', `name,pay\n${names.map((name) => `${name},${name}00`).join('\n')}`);
    const template = await site.upload('offer.docx', docxTemplate(['Dear {{name}}, you get {{pay}}.']));
    return {
      begin: (round) =>
        site.json('/api/batch', { sheet, template, task_template: `Fill it and save to out${round}/{name}.docx` }),
      async check(task, round) {
        expect(task).toMatchObject({ done: names.length, errors: [], quality: { verdict: 'passed' } });
        expect(task.artifacts.map(({ filename }) => filename)).toEqual(['offer.zip', 'manifest.csv']);
        const wanted = [...names.map((name) => `${name}.docx`), 'manifest.csv'].sort();
        const entries = [];
        const zip = unzipSync(await site.bytes(task.artifacts[0]), { filter: ({ name }) => entries.push(name) });
        const folder = join(site.folder, `out${round}`);
        expect([entries.sort(), readdirSync(folder).sort()]).toEqual([wanted, wanted]);
        expect(wanted.filter((name) => !readFileSync(join(folder, name)).equals(zip[name]))).toEqual([]);
        const says = (name) => textOfPackage(zip[`${name}.docx`]).includes(`Dear ${name}, you get ${name}00.`);
        expect(names.filter((name, at) => at % 25 === 0 && !says(name))).toEqual([]);
        return 0;
      },
    };
  },

  async 'a written task'(site, wait = () => sleep(400)) {
    let calls = [];
    const writer = scriptedWriter();
    await site.model(async (request) => {
      const call = { text: request.system + request.prompt, answeredAt: Number.POSITIVE_INFINITY };
      calls.push(call);
      await wait(request);
      call.answeredAt = Date.now();
      return writer(request);
    });
    return {
      begin(round) {
        calls = [];
        return site.json('/api/tasks', { message: policyRequest, user: `user${round}` });
      },
      async check(task, round, killedAt) {
        expect(task).toMatchObject({ quality: { verdict: 'passed' }, artifacts: [{ state: 'active' }] });
        const text = textOfPackage(await site.bytes(task.artifacts[0]));
        for (const section of Object.values(policySections)) expect(text.split(section)).toHaveLength(2);
        const { entries } = await site.json(`/api/experience?user=user${round}`);
        expect(entries).toHaveLength(1);
        const again = calls.filter((call, at) => calls.slice(at + 1).some((later) => later.text === call.text));
        const recorded = (await site.json(`/api/traces/${task.task_id}`)).filter(({ node }) => node === 'model');
        expect(recorded.length).toBeLessThanOrEqual(calls.length - again.length);
        // How long storing takes depends on the machine, so only a measurement is held to it.
        if (isMeasuring) expect(again.filter(({ answeredAt }) => answeredAt < killedAt - onItsWayMs)).toEqual([]);
        return again.filter(({ answeredAt }) => answeredAt < killedAt).length;
      },
    };
  },
};

for (const database of databases) {
  for (const [name, prepare] of Object.entries(cases)) {
    test(`${name} on ${database} loses and doubles nothing when it is killed at random`, async ({ site }) => {
      test.setTimeout(points * 180_000);
      await site.use(database);
      site.env.OCTAVO_LEASE_S = '2';
      let server = name === 'a batch' && (await site.serve());
      const { begin, check } = await prepare(site);
      server ||= await site.serve();
      const running = (id) => until(async () => (await site.task(id)).status !== 'queued');
      const shares = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1000 })), { seed: 10, numRuns: 500 });
      // A kill that comes after the end is not counted, and narrows the next.
      let spanMs = 4000;
      const found = { kills: 0, repeated: 0 };

      for (let round = 0; found.kills < points; round++) {
        const { task_id } = await begin(round);
        await running(task_id);
        const waitMs = (shares[round] / 1000) * spanMs;
        await sleep(waitMs);
        const killedAt = Date.now();
        await server.kill();
        server = await site.serve();
        const task = await site.ended(task_id);
        found.repeated += await check(task, round, killedAt);
        if (Date.parse(task.finished_at) > killedAt + 100) found.kills++;
        else spanMs = Math.min(spanMs, waitMs * 1.1);
      }
      console.log(`${name} on ${database}: ${found.kills} kills, ${found.repeated} answered calls asked again`);
    });
  }

  test(`on ${database}, a second worker finishes what a killed one began`, async ({ site }) => {
    await site.use(database);
    // Long enough that a busy machine does not take the task from a living holder.
    site.env.OCTAVO_LEASE_S = '8';
    await site.serve('--no-worker');
    const { passed, open } = gate();
    const { begin, check } = await cases['a written task'](site, (request) => kindOf(request) === 'judge' && passed);
    const workers = [site.octavo('worker'), site.octavo('worker')];
    await until(() => workers.every(({ output }) => output.includes('Waiting for tasks')));
    const { task_id } = await begin(0);
    await until(async () => (await site.task(task_id)).done > 0);
    const [holder, other] = workers[0].output.includes(task_id) ? workers : workers.toReversed();
    const killedAt = Date.now();
    await holder.kill();
    open();
    await check(await site.ended(task_id), 0, killedAt);
    expect(other.output).toContain(`Running task ${task_id}`);
    other.child.kill('SIGTERM');
    expect(await other.ended).toBe(0);
  });
}

test('on SIGTERM the server finishes its task, answers meanwhile, and exits', async ({ site }) => {
  const { passed, open } = gate();
  const { begin, check } = await cases['a written task'](site, () => passed);
  site.env.OCTAVO_DRAIN_S = '120';
  const server = await site.serve();
  const { task_id } = await begin(0);
  await until(async () => (await site.task(task_id)).status === 'running');
  server.child.kill('SIGTERM');
  await sleep(100);
  expect((await site.task(task_id)).status).toBe('running');
  open();
  expect(await server.ended).toBe(0);
  await site.serve('--no-worker');
  expect(await check(await site.task(task_id), 0, Number.POSITIVE_INFINITY)).toBe(0);
});
