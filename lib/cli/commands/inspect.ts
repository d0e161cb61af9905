import type { Command } from 'commander';
import { printJson, printResult } from '../print';
import { fieldsOf, type TaskOptions, withSheetOptions } from '../task-options';

export function addInspect(program: Command): void {
  const command = program
    .command('inspect')
    .description('show what Octavo reads in a file: a sheet’s columns and rows, or a document’s text and fields')
    .argument('<file>', 'a sheet, a template or another document');
  withSheetOptions(command)
    .option('--json', 'print all of it as JSON, and nothing else, on stdout')
    .action(async (path: string, options: TaskOptions) => {
      const { readLocalFile } = await import('@/lib/server/local-files');
      const { inspectFile } = await import('@/lib/server/operations/inspect-file');
      const { describeInspection } = await import('../describe-inspection');
      const inspection = await inspectFile(await readLocalFile(path), fieldsOf(options));
      if (options.json) printJson(inspection);
      else printResult(describeInspection(inspection));
    });
}
