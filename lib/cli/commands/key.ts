import type { Command } from 'commander';
import type { Key } from '@/lib/server/operations/keys';
import { printJson, printProgress, printResult } from '../print';
import { withApp } from '../with-app';

const operations = () => import('@/lib/server/operations/keys');

function describeKey({ id, namespace, name, created_at, revoked_at }: Key): string {
  const state = revoked_at ? `revoked ${revoked_at.slice(0, 10)}` : `made ${created_at.slice(0, 10)}`;
  return [id, state.padEnd(18), namespace, name].join('  ').trimEnd();
}

async function create({ json, ...input }: { json?: boolean; namespace?: string; name?: string }): Promise<void> {
  const made = await withApp(async (app) => (await operations()).createKey(app, input));
  if (json) return printJson(made);
  printProgress(`Key ${made.id} is for the namespace ${made.namespace}. Keep it: it is not shown again.`);
  printResult(made.key);
  printProgress('A server on this data now asks every caller for a key, on loopback too.');
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const keys = await withApp((await operations()).listKeys);
  if (json) return printJson({ keys });
  printResult(keys.map(describeKey).join('\n') || 'There are no keys. "octavo key create" makes one.');
}

async function revoke(given: string, { json }: { json?: boolean }): Promise<void> {
  const key = await withApp(async (app) => (await operations()).revokeKey(app, given));
  if (json) return printJson(key);
  printResult(describeKey(key));
}

export function addKey(program: Command): void {
  const key = program.command('key').description('make, list and revoke API keys');
  key
    .command('create')
    .description('make a key, and print it this once')
    .option('--namespace <name>', 'whose tasks and files it reaches', 'default')
    .option('--name <text>', 'what it is for, as the list will show')
    .option('--json', 'print it as JSON')
    .action(create);
  key.command('list').description('list the keys by id').option('--json', 'print them as JSON').action(list);
  key
    .command('revoke')
    .description('end a key, and the sign-ins made with it')
    .argument('<id>', 'its id, or the key itself')
    .option('--json', 'print it as JSON')
    .action(revoke);
}
