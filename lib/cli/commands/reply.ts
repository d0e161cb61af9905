import { type Command, Option } from 'commander';
import { collect, type TaskOptions, withSavingOptions } from '../task-options';

type ReplyOptions = TaskOptions & { approve?: true; deny?: true; file?: string[]; question?: string };

export function addReply(program: Command): void {
  const command = program
    .command('reply')
    .description('answer a waiting task, and go on with it')
    .argument('<task-id>', 'as the first run printed it')
    .argument('[answer]', 'your answer to its question, in quotes')
    .addOption(new Option('--approve', 'allow the tool call that it asks about').conflicts('deny'))
    .option('--deny', 'refuse that call')
    .option('--file <path>', 'attach what it lacks (repeat for more)', collect)
    .option('--question <id>', 'reply only if it still asks this question');
  withSavingOptions(command).action(async (taskId: string, answer: string | undefined, options: ReplyOptions) => {
    const { performReply } = await import('../perform-task');
    const approve = options.deny ? false : options.approve;
    await performReply(taskId, { answer, approve, question_id: options.question }, options.file ?? [], options);
  });
}
