import { basename } from 'node:path';
import type { Command } from 'commander';
import { withLookOptions } from '../look-options';
import { type TaskOptions, withTaskOptions } from '../task-options';

export function addReport(program: Command): void {
  const command = program
    .command('report')
    .description('make a data report from a sheet; needs no model')
    .argument('<sheet>', 'an .xlsx, .xls, .csv or .tsv file');
  withLookOptions(withTaskOptions(command)).action(async (path: string, options: TaskOptions) => {
    const { performTask } = await import('../perform-task');
    await performTask({ message: basename(path), intent: 'report' }, [path], options);
  });
}
