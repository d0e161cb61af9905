import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { OctavoError } from '@/lib/core/errors';
import type { ModelSettings } from '../settings';
import { runtimeVersion } from './locate-files';

/** The CPU builds, and Metal on a Mac. With the GPU builds, the runtime would be nine times the size. */
const prebuilt: Record<string, string> = {
  'linux-x64': 'linux-x64',
  'linux-arm64': 'linux-arm64',
  'linux-arm': 'linux-armv7l',
  'linux-riscv64': 'linux-riscv64',
  'darwin-arm64': 'mac-arm64-metal',
  'darwin-x64': 'mac-x64',
  'win32-x64': 'win-x64',
  'win32-arm64': 'win-arm64',
};
const stagingPrefix = 'partial-';

/** Installs node-llama-cpp beside `target`, and moves it there once it is whole. */
export async function installRuntime(
  target: string,
  env: ModelSettings['childEnv'],
  signal?: AbortSignal,
): Promise<void> {
  const platform = `${process.platform}-${process.arch}`;
  const build = prebuilt[platform];
  if (!build) throw failure(`there is no build for ${platform}`, 'Use Ollama or a hosted provider.');
  const packages = ['node-llama-cpp', `@node-llama-cpp/${build}`];
  const dependencies = Object.fromEntries(packages.map((name) => [name, runtimeVersion]));

  const parent = dirname(target);
  await mkdir(parent, { recursive: true });
  await clearStaging(parent);
  // A new folder each time, as the npm of a pull that was killed may still be writing to the old one.
  const staging = await mkdtemp(join(/* turbopackIgnore: true */ parent, stagingPrefix));
  const inStaging = (...names: string[]) => join(/* turbopackIgnore: true */ staging, ...names);
  try {
    await writeFile(inStaging('package.json'), JSON.stringify({ private: true, dependencies }));
    await runNpm(staging, env, signal);
    const missing = packages.find((name) => !existsSync(/* turbopackIgnore: true */ inStaging('node_modules', name)));
    if (missing) throw failure(`npm did not install ${missing}`, 'Check the settings that "npm config list" shows.');
    await rename(staging, target);
  } finally {
    await clearStaging(parent);
  }
}

/** Whatever cannot be removed now is removed by a later pull. */
async function clearStaging(parent: string): Promise<void> {
  const names = (await readdir(/* turbopackIgnore: true */ parent)).filter((name) => name.startsWith(stagingPrefix));
  await Promise.allSettled(
    names.map((name) => rm(join(/* turbopackIgnore: true */ parent, name), { recursive: true, force: true })),
  );
}

function runNpm(cwd: string, env: ModelSettings['childEnv'], signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  const { spawn } = process.getBuiltinModule('node:child_process');
  const args = ['install', '--omit=optional', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // On Windows npm is a batch file, which only a shell can run.
  const shell = process.platform === 'win32';
  const npm = spawn(shell ? `npm ${args.join(' ')}` : 'npm', shell ? [] : args, {
    cwd,
    env: env as NodeJS.ProcessEnv,
    shell,
    signal,
    killSignal: 'SIGKILL',
    stdio: ['ignore', 'ignore', 'pipe'],
    windowsHide: true,
  });
  let said = '';
  npm.stderr.setEncoding('utf8').on('data', (text: string) => {
    said += text;
  });
  return new Promise((resolve, reject) => {
    npm.on('error', (error) => reject(failure(`npm could not be run (${error.message})`, 'Put npm on the PATH.')));
    npm.on('close', (status) => {
      if (status === 0) return resolve();
      const cause = said
        .replace(/npm (?:error|ERR!)|\s+/g, ' ')
        .replace(/ +/g, ' ')
        .trim()
        .slice(0, 300);
      const remedy = said.includes('EBADPLATFORM')
        ? 'It has no build for this system; use Ollama or a hosted provider.'
        : 'Check the network, the free disk space and "npm config get registry", then run "octavo model pull" again.';
      reject(failure(`npm failed (${cause || `status ${status}`})`, remedy));
    });
  });
}

function failure(cause: string, remedy: string): OctavoError {
  return new OctavoError('download_failed', `The local model's runtime was not installed: ${cause}. ${remedy}`);
}
