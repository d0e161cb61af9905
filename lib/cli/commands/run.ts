import { type Command, Option } from 'commander';
import { withLookOptions } from '../look-options';
import { type PlanOptions, scheduleFields, withScheduleOptions } from '../schedule-options';
import { collect, saveTemplateOption, type TaskOptions, withBatchOptions, withTaskOptions } from '../task-options';

type RunOptions = TaskOptions & PlanOptions & { file?: string[]; topic?: string[]; after?: string };

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('carry out a request in Chinese or English')
    .argument('<request>', 'what you need, in quotes')
    .option('--file <path>', 'attach a sheet, a template, a document or a picture (repeat for more)', collect)
    .option('--topic <topic>', 'a section that the result must have (repeat for more)', collect)
    .option('--after <task-id>', 'work on the files of this earlier task');
  const mode = new Option('--mode <mode>', 'for one document a row: one drafted wording, or fresh writing for each');
  withScheduleOptions(withBatchOptions(withLookOptions(withTaskOptions(command))))
    .addOption(saveTemplateOption())
    .addOption(mode.choices(['template', 'per_row']))
    .action(async (message: string, options: RunOptions) => {
      const { performTask } = await import('../perform-task');
      await performTask(
        { message, required_topics: options.topic, parent: options.after, ...scheduleFields(options) },
        options.file ?? [],
        options,
      );
    });
}
