import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { startOctavo } from '../../support/octavo';
import { testServers, unruly } from '../../support/servers/mcp-servers';

const env = { CRM_TOKEN: 't0ken-of-crm' };
const until = (check) => vi.waitFor(check, { timeout: 60_000 });

/** A zombie has ended, and only waits for its parent. */
function living(pids) {
  return pids.filter((pid) => {
    try {
      process.kill(Number(pid), 0);
      return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  });
}

it('skips each server that cannot start, says why, and uses the rest', async () => {
  const { discover, call } = testServers([
    { name: 'missing', command: 'no-such-program' },
    { name: 'joined', command: 'node server.js --key s3cret' },
    unruly([], { name: 'lost', cwd: 'nowhere' }),
    unruly(['crash'], { name: 'crashing', env }),
    unruly(['mute'], { name: 'mute', timeout_s: 0.3 }),
    unruly(['deaf'], { name: 'deaf', timeout_s: 1 }),
    unruly(),
  ]);
  expect((await discover()).problems).toEqual([
    'The MCP server "missing" was skipped: there is no program "no-such-program".',
    'The MCP server "joined" was skipped: there is no program "node" … (its arguments belong under args).',
    expect.stringMatching(/"lost" was skipped: its folder .*nowhere does not exist/),
    'The MCP server "crashing" was skipped: it stopped (exit status 3). It printed: Cannot log in with [hidden]',
    'The MCP server "mute" was skipped: it did not answer in 0.3 s.',
    'The MCP server "deaf" was skipped: it did not answer in 1 s.',
  ]);
  expect((await call('odd__echo', { a: 1 })).text).toBe('{"a":1}');
});

it.each(['noisy', 'flood'])('hears a server through its %s output', async (habit) => {
  expect((await testServers([unruly([habit])]).call('odd__echo', { city: '杭州' })).text).toBe('{"city":"杭州"}');
});

it('restarts a dead child for the next call, never repeats a call, and gives up after three restarts in a row', async () => {
  const { call, linesOf } = testServers([unruly([], { env })]);
  const crashed = await call('odd__crash');
  expect(crashed.isError).toBe(true);
  expect(crashed.text).toMatch(/may have taken effect.*exit status 3.*Cannot log in with \[hidden\]$/);
  await Promise.all([call('odd__echo'), call('odd__echo')]);
  expect(linesOf('calls.log')).toEqual(['crash', 'echo', 'echo']);
  expect(linesOf('pids.log')).toHaveLength(2);

  for (let count = 0; count < 4; count += 1) await call('odd__crash');
  expect((await call('odd__echo')).text).toMatch(/^The server "odd" failed: it keeps failing.*exit status 3/);
  expect(linesOf('pids.log')).toHaveLength(5);
});

it('times a call out, keeps a server that is only slow, and replaces one that is stuck', async () => {
  const { call, linesOf } = testServers({
    mcp_servers: [unruly([], { start_timeout_s: 60 })],
    limits: { mcp_timeout_s: 0.5 },
  });
  const timedOut = { isError: true, text: expect.stringContaining('did not answer in 0.5 s') };
  expect(await call('odd__stall')).toMatchObject(timedOut);
  expect(living(linesOf('pids.log'))).toHaveLength(1);
  expect(await call('odd__freeze')).toMatchObject(timedOut);
  expect(living(linesOf('pids.log'))).toEqual([]);
  expect((await call('odd__echo')).text).toBe('{}');
});

it('stops a server whose message never ends', async () => {
  const { call } = testServers([unruly()]);
  expect(await call('odd__gush')).toMatchObject({ isError: true, text: expect.stringContaining('more than 32 MB') });
  expect((await call('odd__echo')).text).toBe('{}');
});

it('stops waiting for a call or a start when the task is cancelled', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const busy = testServers([unruly()]);
  const mute = testServers([unruly(['mute'])]);
  const waits = Promise.allSettled([busy.call('odd__stall', {}, { signal }), mute.servers.discover(signal)]);
  await until(() => expect([...busy.linesOf('calls.log'), ...mute.linesOf('pids.log')]).toHaveLength(2));
  controller.abort(new Error('Cancelled'));
  expect((await waits).map(({ reason }) => reason)).toEqual([signal.reason, signal.reason]);
  await mute.servers.close();
  expect(living(mute.linesOf('pids.log'))).toEqual([]);
});

it('leaves no child on closing, even one behind a wrapper that ignores SIGTERM, and starts none afterwards', async () => {
  const { servers, discover, call, linesOf } = testServers([unruly(['wrapped', 'stubborn'])]);
  await discover();
  expect(living(linesOf('pids.log'))).toHaveLength(2);
  await servers.close();
  expect(await call('odd__echo')).toMatchObject({ isError: true });
  await until(() => expect(living(linesOf('pids.log'))).toEqual([]));
  expect(linesOf('pids.log')).toHaveLength(2);
});

it('leaves no child when Octavo itself is killed', async () => {
  const { folder, linesOf } = testServers([unruly(['mute', 'stubborn'])]);
  const { child } = startOctavo({ folder, env: { OCTAVO_DATA_DIR: folder } }, 'doctor');
  await until(() => expect(living(linesOf('pids.log'))).toHaveLength(1));
  child.kill('SIGKILL');
  await until(() => expect(living(linesOf('pids.log'))).toEqual([]));
});
