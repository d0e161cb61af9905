import type { Command } from 'commander';
import { collect, saveTemplateOption, type TaskOptions, withOutputOptions, withRowOptions } from '../task-options';

export function addRetry(program: Command): void {
  const command = program
    .command('retry')
    .description('go on with a failed or interrupted task, or make the rows that a batch lacks')
    .argument('<task-id>', 'as the first run printed it')
    .option('--file <path>', 'a corrected sheet or template, to use in place of the first (repeat for both)', collect);
  withOutputOptions(withRowOptions(command))
    .addOption(saveTemplateOption())
    .action(async (taskId: string, options: TaskOptions & { file?: string[] }) => {
      const { performRetry } = await import('../perform-task');
      await performRetry(taskId, options.file ?? [], options);
    });
}
