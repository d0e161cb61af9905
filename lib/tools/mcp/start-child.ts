import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
// Unlike Node's own, it starts npx and other .cmd files on Windows.
import spawn from 'cross-spawn';
import { messageOf } from '@/lib/core/errors';
import { codeOf } from '@/lib/system/file-errors';
import { findBuilt } from '@/lib/system/find-built';
import type { McpSettings, Program } from './settings';

export interface Child {
  process: ChildProcessWithoutNullStreams;
  /** How it ended, as in "exit status 1". */
  ended: Promise<string>;
  /** Ends it, and every process that it started. */
  stop(): Promise<void>;
}

const graceMs = 500;
const ignore = (): void => {};

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    if (process.platform !== 'win32') process.kill(-pid, signal);
    else spawn('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' }).on('error', ignore);
  } catch {
    // None of the group is left.
  }
}

/** A group of its own misses Ctrl-C, so a shell waits on a pipe from us, and ends the group however we die. */
function guardGroup(pid: number): () => void {
  if (process.platform === 'win32') return ignore;
  const script = `read _; sleep 1; kill -s KILL -- -${pid}`;
  const guard = spawn('/bin/sh', ['-c', script], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  guard.on('error', ignore).unref();
  return () => void guard.kill('SIGKILL');
}

async function launch(command: string, args: string[], cwd: string, env: McpSettings['childEnv']): Promise<Child> {
  // In a group of its own, so that a signal also reaches the server behind a wrapper such as npx.
  const detached = process.platform !== 'win32';
  const child = spawn(command, args, { cwd, env: env as NodeJS.ProcessEnv, detached, windowsHide: true });
  for (const emitter of [child, child.stdin, child.stdout, child.stderr]) emitter?.on('error', ignore);
  const ended = new Promise<string>((resolve) => {
    child.on('exit', (status, signal) => resolve(signal ?? `exit status ${status}`));
  });
  await once(child, 'spawn');
  const { pid } = child;
  if (!pid) throw new Error('it has no process id');
  const dismissGuard = guardGroup(pid);
  const awaitEnd = (): Promise<unknown> => Promise.race([ended, sleep(graceMs, null, { ref: false })]);

  const stopGroup = async (): Promise<void> => {
    child.stdin.end();
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      // Windows gives the id of a process that has ended to another.
      if (!(await awaitEnd()) || detached) signalGroup(pid, signal);
    }
    await awaitEnd();
    dismissGuard();
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  };
  let stopping: Promise<void> | undefined;
  return { process: child, ended, stop: () => (stopping ??= stopGroup()) };
}

export async function startChild(program: Program, { folder, childEnv }: McpSettings): Promise<Child> {
  // Bundlers follow paths given to modules that were imported, and would pull the whole project into the build.
  const { existsSync } = process.getBuiltinModule('node:fs');
  const { resolve } = process.getBuiltinModule('node:path');
  const { command, args } = program;
  const cwd = resolve(folder, program.cwd ?? '.');
  if (!existsSync(cwd)) throw new Error(`its folder ${cwd} does not exist`);
  const env = { ...childEnv, ...program.env };
  if (command === 'octavo') return launch(process.execPath, [findBuilt('main'), ...args], cwd, env);

  return launch(/[/\\]/.test(command) ? resolve(folder, command) : command, args, cwd, env)
    .catch((error) => {
      if (command === 'python' && codeOf(error) === 'ENOENT') return launch('python3', args, cwd, env);
      throw error;
    })
    .catch((error) => {
      if (codeOf(error) === 'EACCES') throw new Error(`permission to run "${command}" was denied`);
      if (codeOf(error) !== 'ENOENT') throw new Error(`it could not be started (${messageOf(error)})`);
      // Arguments that were typed into the command may hold a secret.
      const [name, ...rest] = command.split(' ');
      const hint = rest.length > 0 ? ' … (its arguments belong under args)' : '';
      throw new Error(`there is no program "${name}"${hint}`);
    });
}
