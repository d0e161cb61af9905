import { type Command, InvalidArgumentError, Option } from 'commander';
import { type OutputFormat, outputFormats } from '@/lib/core/formats';
import { type Language, languageSchema } from '@/lib/core/language';

export interface TaskOptions {
  format?: OutputFormat;
  language?: Language;
  sheet?: string;
  headerRow?: number;
  encoding?: string;
  out: string;
  force?: boolean;
  json?: boolean;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

/** The options of every command that runs a task. */
export function withTaskOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--format <format>', 'the file to make (default: as the request says, else docx)').choices(
        outputFormats,
      ),
    )
    .addOption(
      new Option('--language <code>', 'its language (default: that of the request, else of the sheet)').choices(
        languageSchema.options,
      ),
    )
    .option('--sheet <name>', 'the sheet of a workbook to read')
    .option('--header-row <n>', 'the row that holds the headings, from 1', wholeNumber(1, 1_048_576))
    .option('--encoding <name>', 'the encoding of a text or CSV file, such as gbk')
    .option('--out <dir>', 'where to save the file', './outputs')
    .option('--force', 'overwrite a file of the same name, instead of taking a free name')
    .option('--json', 'print the task as JSON, and nothing else, on stdout');
}
