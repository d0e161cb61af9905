import type { Command } from 'commander';
import type { Server } from '@/lib/core/status';
import { counted } from '@/lib/core/text';
import type { ClientConfig } from '@/lib/server/mcp/client-configs';
import { printJson, printResult } from '../print';

function describeServer({ name, tools, problems, denied }: Server): string[] {
  const state = denied ? 'denied, so not started' : counted(tools.length, 'tool');
  const details = [
    ...tools.map((tool) => `${tool.permission.padEnd(7)}${tool.name}${tool.read_only ? ' (read-only)' : ''}`),
    ...problems.flatMap((problem) => problem.split('\n')),
  ];
  return [`  ${problems.length > 0 ? 'warn' : 'ok  '}  ${name}: ${state}`, ...details.map((line) => `        ${line}`)];
}

/** Clients that take the same text share one copy of it. */
function describeClient({ client, where, config }: ClientConfig, at: number, all: ClientConfig[]): string[] {
  const text = all[at + 1]?.config === config ? [] : JSON.stringify(config, null, 2).split('\n');
  return [`  ${client}: ${where}`, ...text.map((line) => `    ${line}`)];
}

async function doctor({ json = false, ask = false }): Promise<void> {
  const { loadConfig } = await import('@/lib/server/config');
  const { diagnose } = await import('@/lib/server/operations/diagnose');
  const diagnosis = await diagnose(loadConfig(), { ask });
  const { version, checks, providers, servers, clients } = diagnosis;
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
    ...(servers.length > 0 ? ['MCP servers', ...servers.flatMap(describeServer)] : []),
    'To use Octavo from an MCP client (keys come from .env in this folder, or add them to "env")',
    ...clients.flatMap(describeClient),
  ];
  printResult(lines.join('\n'));
}

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('check the settings, database, fonts, providers and MCP servers, and print the config for MCP clients')
    .option('--ask', 'also send the model one short question')
    .option('--json', 'print the findings as JSON')
    .action(doctor);
}
