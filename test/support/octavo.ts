import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const bin = resolve('bin/octavo.mjs');

/** The environment less every setting of Octavo's, so that no test can reach a real provider. */
function cleanEnvironment() {
  const isSetting = /^(?:OCTAVO_|STORMIND_|PROVIDER$|FALLBACK_PROVIDER$|DATABASE_URL$)|_(?:API_KEY|BASE_URL|MODEL)$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSetting.test(name)));
}

/** Starts the built command, in the folder and with the settings from `testSettings`. */
export function startOctavo({ folder, env }, ...args) {
  const child = spawn(process.execPath, [bin, ...args], { cwd: folder, env: { ...cleanEnvironment(), ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (chunk) => {
      output[stream] += chunk;
    });
  }
  return { child, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

export function octavo(settings, ...args) {
  return startOctavo(settings, ...args).ended;
}
