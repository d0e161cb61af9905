import type { Command } from 'commander';
import type { ExperienceEntry, Owner } from '@/lib/core/experience';
import { printJson, printResult } from '../print';
import { withOwnerOptions } from '../task-options';
import { withApp } from '../with-app';

function describeEntry({
  id,
  kind,
  recipe,
  task_id,
  helped,
  harmed,
  retired,
  scope,
  user,
  text,
}: ExperienceEntry): string {
  const facts = [
    `${kind} from ${recipe} task ${task_id}`,
    scope && `scope ${scope}`,
    user && `user ${user}`,
    `helped ${helped}, harmed ${harmed}`,
    retired && 'retired',
  ];
  return `${id}  ${facts.filter(Boolean).join('; ')}\n  ${text}`;
}

async function list({ scope, user, json }: Owner & { json?: boolean }): Promise<void> {
  const { listExperience } = await import('@/lib/server/operations/list-experience');
  const entries: ExperienceEntry[] = [];
  await withApp(async (app) => {
    for (let cursor: string | null | undefined; cursor !== null; ) {
      const page = await listExperience(app, { scope, user, cursor, limit: 100 });
      entries.push(...page.entries);
      cursor = page.next_cursor;
    }
  });
  if (json) printJson({ entries });
  else printResult(entries.map(describeEntry).join('\n') || 'Nothing has been learned yet.');
}

async function remove(id: string, { json = false }): Promise<void> {
  const { deleteExperience } = await import('@/lib/server/operations/delete-experience');
  await withApp((app) => deleteExperience(app, id));
  if (json) printJson({ deleted: id });
  else printResult(`Deleted ${id}.`);
}

export function addExperience(program: Command): void {
  const command = program.command('experience').description('list or delete what earlier tasks have left');
  const json = ['--json', 'print JSON, and nothing else, on stdout'] as const;
  withOwnerOptions(command.command('list').description('list the entries, newest first'))
    .option(...json)
    .action(list);
  command
    .command('delete')
    .description('delete one entry')
    .argument('<id>', 'as "list" shows it')
    .option(...json)
    .action(remove);
}
