import type { Command } from 'commander';
import { type TaskOptions, withOutputOptions } from '../task-options';

export function addRepeat(program: Command): void {
  const command = program
    .command('repeat')
    .description('run a finished task on a new sheet, with the same plan and look')
    .argument('<task-id>', 'as the first run printed it')
    .argument('<sheet>', 'the new figures');
  withOutputOptions(command).action(async (taskId: string, path: string, options: TaskOptions) => {
    const { performRepeat } = await import('../perform-task');
    await performRepeat(taskId, path, options);
  });
}
