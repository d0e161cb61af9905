import type { Command } from 'commander';
import { describeQuality } from '../describe-task';
import { printJson, printResult } from '../print';
import { collect, fieldsOf, languageOption, type TaskOptions, withSheetOptions } from '../task-options';

interface CheckOptions extends TaskOptions {
  topic?: string[];
  source?: string[];
  request?: string;
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('review any file by code, whoever made it; needs no model')
    .argument('<file>', 'a document, deck, PDF or workbook')
    .option('--topic <topic>', 'a section that it must have (repeat for more)', collect)
    .option('--source <path>', 'a sheet or document that its figures must come from (repeat for more)', collect)
    .option('--request <text>', 'what it was written for: facts, length, order and topics')
    .addOption(languageOption('the language that it must be in (default: that of the request, else its own)'));
  withSheetOptions(command)
    .option('--json', 'print the review as JSON, and nothing else, on stdout')
    .action(async (path: string, options: CheckOptions) => {
      const { checkLocalFile } = await import('@/lib/server/operations/check-local-file');
      const { topic = [], source = [], request } = options;
      const quality = await checkLocalFile(path, source, { ...fieldsOf(options), topics: topic, request });
      if (options.json) printJson(quality);
      else printResult(describeQuality(quality).join('\n'));
      process.exitCode = quality.verdict === 'passed' ? 0 : 3;
    });
}
