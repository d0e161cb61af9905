import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { type OutputFormat, outputFormats } from '@/lib/core/formats';
import { withLookOptions } from '../look-options';
import { languageOption, type TaskOptions, withOutputOptions } from '../task-options';

export function addConvert(program: Command): void {
  const command = program
    .command('convert')
    .description('write a file in another format, and list what that loses; needs no model')
    .argument('<file>', 'a .docx, .pptx, .pdf, .md or .txt file, or a sheet')
    .addOption(new Option('--to <format>', 'the format to make').choices(outputFormats).makeOptionMandatory())
    .addOption(languageOption('the language of the notes (default: that of the file)'));
  withOutputOptions(withLookOptions(command)).action(
    async (path: string, options: TaskOptions & { to: OutputFormat }) => {
      const { performTask } = await import('../perform-task');
      await performTask({ message: basename(path), intent: 'convert' }, [path], { ...options, format: options.to });
    },
  );
}
