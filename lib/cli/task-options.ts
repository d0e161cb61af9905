import { type Command, InvalidArgumentError, Option } from 'commander';
import { type OutputFormat, outputFormats } from '@/lib/core/formats';
import { type Language, languageSchema } from '@/lib/core/language';
import type { TaskRequestInput } from '@/lib/core/task';
import type { LookOptions } from './look-options';

export interface TaskOptions extends LookOptions {
  format?: OutputFormat;
  language?: Language;
  sheet?: string;
  headerRow?: number;
  encoding?: string;
  name?: string;
  groupBy?: string;
  allowBlank?: string[];
  map?: Record<string, string>;
  acceptMapping?: boolean;
  saveTemplate?: boolean;
  zip?: boolean;
  join?: boolean;
  mode?: TaskRequestInput['mode'];
  scope?: string;
  user?: string;
  out?: string;
  force?: boolean;
  json?: boolean;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function collectPair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, field, column] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!field || !column) throw new InvalidArgumentError('Expected FIELD=COLUMN.');
  return { ...earlier, [field]: column };
}

export function withSheetOptions(command: Command): Command {
  return command
    .option('--sheet <name>', 'the sheet of a workbook to read')
    .option('--header-row <n>', 'the row that holds the headings, from 1', wholeNumber(1, 1_048_576))
    .option('--encoding <name>', 'the encoding of a text or CSV file, such as gbk');
}

/** The options that say how rows become files. A retry may change them. */
export function withRowOptions(command: Command): Command {
  return command
    .option('--name <pattern>', 'the files’ names, as in "contract_{name}.docx" (default: each row’s name)')
    .option('--group-by <column>', 'make one document for all the rows that share this column’s value')
    .option('--allow-blank <column>', 'let this column be blank (repeat for more)', collect)
    .option('--map <field=column>', 'fill a field from a column of another name (repeat for more)', collectPair)
    .option('--accept-mapping', 'take the columns that a model matches to fields as right')
    .option('--zip', 'save one ZIP instead of a file for each row');
}

export function withBatchOptions(command: Command): Command {
  return withRowOptions(command).option('--join', 'save one file to print instead of a file for each row');
}

export const saveTemplateOption = (): Option =>
  new Option('--save-template', 'also save a drafted template, to edit and use with fill');

export function withSavingOptions(command: Command): Command {
  return command
    .option('--out <dir>', 'where to save (default: ./outputs)')
    .option('--force', 'overwrite a file of the same name, instead of taking a free name')
    .option('--json', 'print the task as JSON, and nothing else, on stdout');
}

export function withOutputOptions(command: Command): Command {
  return withSavingOptions(withSheetOptions(command));
}

export const languageOption = (help: string): Option =>
  new Option('--language <code>', help).choices(languageSchema.options);

export function withOwnerOptions(command: Command): Command {
  return command
    .option('--scope <name>', 'keep to the experience of this scope, such as a team')
    .option('--user <name>', 'keep to the experience of this user');
}

/** The options of every command that makes new files. */
export function withTaskOptions(command: Command, defaultFormat = 'as the request says, else docx'): Command {
  const format = new Option('--format <format>', `the file to make (default: ${defaultFormat})`);
  const language = languageOption('the language (default: that of the request, else of the sheet)');
  return withOutputOptions(withOwnerOptions(command.addOption(format.choices(outputFormats)).addOption(language)));
}

/** The options as a request's fields. */
export function fieldsOf(options: TaskOptions): Omit<TaskRequestInput, 'message'> {
  const { format, language, sheet, headerRow, encoding, name, groupBy, allowBlank, map, join, mode } = options;
  return {
    format,
    language,
    sheet,
    header_row: headerRow,
    encoding,
    name,
    group_by: groupBy,
    allow_blank: allowBlank,
    map,
    accept_mapping: options.acceptMapping,
    join,
    mode,
  };
}
