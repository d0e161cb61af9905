import type { Command } from 'commander';
import { printJson, printResult } from '../print';

async function doctor({ json = false, ask = false }): Promise<void> {
  const { loadConfig } = await import('@/lib/server/config');
  const { diagnose } = await import('@/lib/server/operations/diagnose');
  const diagnosis = await diagnose(loadConfig(), { ask });
  const { version, checks, providers } = diagnosis;
  process.exitCode = checks.some(({ status }) => status === 'fail') ? 1 : 0;
  if (json) return printJson(diagnosis);

  const lines = [
    `Octavo ${version} on Node ${process.versions.node}`,
    ...checks.map(({ name, status, detail }) => `  ${status.padEnd(6)}${name.padEnd(13)}${detail}`),
    'Providers',
    ...providers.map(
      ({ provider, state, model, detail }) =>
        `  ${provider.padEnd(11)}${state.padEnd(10)}${state === 'not set' ? detail : `${model} at ${detail}`}`,
    ),
  ];
  printResult(lines.join('\n'));
}

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check the settings, database, fonts and providers')
    .option('--ask', 'also send the model one short question')
    .option('--json', 'print the findings as JSON')
    .action(doctor);
}
