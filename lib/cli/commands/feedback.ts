import { type Command, Option } from 'commander';
import { OctavoError } from '@/lib/core/errors';
import { printJson, printResult } from '../print';
import { withApp } from '../with-app';

export function addFeedback(program: Command): void {
  program
    .command('feedback')
    .description('rate a task, and say what similar tasks should do differently')
    .argument('<task-id>', 'as its run printed it')
    .argument('[note]', 'a correction, in quotes')
    .addOption(new Option('--good', 'the result was good').conflicts('bad'))
    .option('--bad', 'the result was not (the default with a note)')
    .option('--json', 'print the task as JSON, and nothing else, on stdout')
    .action(async (taskId: string, note: string | undefined, { good = false, bad = false, json = false }) => {
      if (!note && !good && !bad) throw new OctavoError('invalid_input', 'Give a note, --good or --bad.');
      const { rateTask } = await import('@/lib/server/operations/rate-task');
      const task = await withApp((app) => rateTask(app, taskId, { rating: good ? 1 : -1, note }));
      if (json) printJson(task);
      else printResult(note ? 'Noted, for similar tasks. "octavo experience list" shows it.' : 'Rated.');
    });
}
