import type { Command } from 'commander';
import { type TaskOptions, withTaskOptions } from '../task-options';

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('carry out a request in Chinese or English')
    .argument('<request>', 'what you need, in quotes')
    .option('--file <path>', 'attach a sheet or a text file (repeat for more)', collect)
    .option('--topic <topic>', 'a section that the result must have (repeat for more)', collect);
  withTaskOptions(command).action(
    async (message: string, options: TaskOptions & { file?: string[]; topic?: string[] }) => {
      const { performTask } = await import('../perform-task');
      await performTask({ message, required_topics: options.topic }, options.file ?? [], options);
    },
  );
}
