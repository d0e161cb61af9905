import type { Command } from 'commander';
import { fieldsOf, type TaskOptions, withSheetOptions } from '../task-options';

export function addContacts(program: Command): void {
  const command = program
    .command('contacts')
    .description('run an MCP server on stdio that looks people up in a sheet')
    .argument('<sheet>', 'a sheet with a row for each person');
  withSheetOptions(command).action(async (path: string, options: TaskOptions) => {
    const { readLocalFile } = await import('@/lib/server/local-files');
    const { serveContacts } = await import('@/lib/server/contacts/serve-contacts');
    await serveContacts(await readLocalFile(path), fieldsOf(options));
  });
}
