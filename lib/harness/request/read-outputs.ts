import { safeStem } from '@/lib/core/filename';
import { extensionOf, outputFormatSchema } from '@/lib/core/formats';
import type { Output } from '@/lib/core/task';
import { instructionOf, naming } from './instruction';
import { affirmed } from './main-object';
import { readAskedDocuments } from './read-asked-documents';
import { hasCondition, otherwise, outsideBranches } from './read-condition';
import { readFileNames } from './read-file-names';
import { readFormats } from './read-formats';

// "A project called X" names no file, so the bare participle does not count.
const bareName = new RegExp(
  `(?:(?:^|[，,。.] ?|\\band |并|文件|文档)(?!named|called|名为)${naming}|\\b(?:file|document|pdf|workbook) (?:named|called)|保存为|\\bsave it as) ?“([^“”.]+)”`,
  'i',
);

function namedOutputs(instruction: string): Output[] {
  const names = readFileNames(instruction).flatMap(({ name, role }) => (role === 'output' ? [name] : []));
  const named = [...new Set(names)].flatMap((name) => {
    const format = outputFormatSchema.safeParse(extensionOf(name)).data;
    return format ? [{ format, name: `${safeStem(name.slice(0, -format.length - 1))}.${format}` }] : [];
  });
  const stem = bareName.exec(instruction)?.[1];
  if (named.length > 0 || !stem) return named;
  return readFormats(instruction).map((format) => ({ format, name: `${safeStem(stem)}.${format}` }));
}

/** The one file that each branch of a condition writes to is certain, though what it holds is not. */
function inEveryBranch(wording: string, outside: string): Output[] {
  const instruction = instructionOf(wording);
  const [only, other] = namedOutputs(instruction);
  if (!only?.name || other || !hasCondition(wording) || outside.includes(only.name)) return [];
  const [before = '', after = ''] = instruction.split(otherwise);
  return before.includes(only.name) && after.includes(only.name) ? [only] : [];
}

/** The files that a request asks for, in order, when it names any or asks for several. */
export function readOutputs(wording: string): Output[] {
  const instruction = withoutRefused(instructionOf(outsideBranches(wording)));
  const named = namedOutputs(instruction).concat(inEveryBranch(wording, instruction));
  const pieces = readAskedDocuments(instruction);
  // "A letter and a memo, saved as pack.docx" is one file.
  if (named.length >= pieces.length || (named.length === 1 && pieces.every((format) => format === null))) return named;
  const taken = pieces.map((format) => {
    const at = named.findIndex((output) => output.format === (format ?? 'docx'));
    return at < 0 ? undefined : named.splice(at, 1)[0];
  });
  return pieces.map(
    (format, index) => taken[index] ?? (format ? undefined : named.shift()) ?? { format: format ?? 'docx', name: null },
  );
}

/** Only the agent writes a .csv file. */
export function asksCsv(wording: string): boolean {
  const instruction = withoutRefused(instructionOf(wording));
  return (
    readFileNames(instruction).some(({ name, role }) => role !== 'source' && extensionOf(name) === 'csv') ||
    /(?:\b(?:as|to|into|me) (?:an? )?|[成为出要我存](?:一?[个份])? ?)\.?csv\b/i.test(instruction)
  );
}

/** `affirmed` would stop at the dot of a file's name, and leave its extension behind. */
function withoutRefused(instruction: string): string {
  return affirmed(instruction.replace(/\.(?=[a-z])/gi, '․').replaceAll('\n', '。')).replaceAll('․', '.');
}

/** The names of the files that a request says to read, open or change, and does not itself create. */
export function readSources(wording: string): string[] {
  const files = readFileNames(withoutRefused(instructionOf(wording)));
  const isMade = (name: string) => files.find((file) => file.name === name && file.role)?.role === 'output';
  return [...new Set(files.filter(({ name, role }) => role === 'source' && !isMade(name)).map(({ name }) => name))];
}
