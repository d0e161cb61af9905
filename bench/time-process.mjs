import { spawnSync } from 'node:child_process';

/**
 * Times a Node process from its start to its exit.
 * @param {string[]} args
 * @param {string} cwd
 * @param {Record<string, string>} env All that it gets, so that no setting of the caller's changes the result.
 * @param {string} [input]
 */
export function timeProcess(args, cwd, env, input = '') {
  const preload = new URL('report-usage.mjs', import.meta.url).href;
  const start = performance.now();
  const { status, signal, error, output } = spawnSync(process.execPath, ['--import', preload, ...args], {
    cwd,
    env: /** @type {NodeJS.ProcessEnv} */ (env),
    encoding: 'utf8',
    input,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  if (error) throw error;
  const [, stdout, stderr, usage] = output;
  if (status !== 0 || !usage) {
    throw new Error(`node ${args.join(' ')} ended with ${signal ?? status}:\n${`${stdout}${stderr}`.slice(-2000)}`);
  }
  /** @type {NodeJS.ResourceUsage} */
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(usage);
  return {
    stdout: stdout ?? '',
    seconds,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    peakMb: (maxRSS * 1024) / 1e6,
  };
}
