import Papa from 'papaparse';
import { OctavoError, parseInput } from '@/lib/core/errors';
import { extensionOf } from '@/lib/core/formats';
import { type SheetOptions, sheetOptionsSchema } from '@/lib/core/sheet-options';
import { taskRequestSchema } from '@/lib/core/task';
import type { ToolResult } from '@/lib/core/tool-result';
import { checkFile } from '@/lib/harness/check-file';
import { getArtifact } from '../../operations/get-artifact';
import { type Inspection, inspectFile } from '../../operations/inspect-file';
import { readBatchFiles } from '../../operations/read-batch-files';
import { uploadFile } from '../../operations/upload-file';
import type { Call } from '../call';
import { carriedBytes, locate, textLimit } from '../deliver';
import { attach, readGiven, readStored } from '../find-file';
import { perform } from '../perform';
import { readRows } from '../read-content';
import type { Arguments } from '../specs';
import { adviseOn, withFewerFigures, workResult } from '../task-result';

function sheetOptionsOf(given: { sheet_name?: string; header_row?: number; encoding?: string }): SheetOptions {
  return parseInput(sheetOptionsSchema, { ...given, sheet: given.sheet_name });
}

function requireOne(given: Record<string, unknown>): void {
  if (Object.values(given).filter((value) => value !== undefined).length === 1) return;
  throw new OctavoError('invalid_input', `Give either ${Object.keys(given).join(' or ')}.`);
}

async function namesOf({ app }: Call, ids: string[]): Promise<string> {
  return (await app.store.artifacts.findMany(app.namespace, ids)).map(({ filename }) => filename).join(' + ');
}

function textOf(inspection: Inspection): string {
  if (inspection.kind === 'document') return inspection.text;
  const { columns, rows } = inspection;
  const line = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\r?\n/g, '<br>')).join(' | ')} |`;
  return [columns, columns.map(() => '---'), ...rows].map(line).join('\n');
}

export const fileCalls = {
  async fill_template(call: Call, { template, sheet, rows, ...options }: Arguments<'fill_template'>) {
    requireOne({ sheet, rows });
    const given = {
      template: await attach(call, template),
      sheet: sheet
        ? await attach(call, sheet)
        : (await uploadFile(call.app, 'rows.csv', Buffer.from(`\uFEFF${Papa.unparse(readRows(rows))}`))).file_id,
    };
    const files = await readBatchFiles(call.app, given);
    const read = sheetOptionsOf(sheet ? options : { header_row: 1 });
    const request = { ...options, ...read, files, intent: 'fill', message: await namesOf(call, files) };
    return workResult(call, await perform(call, parseInput(taskRequestSchema, request)));
  },

  async edit_document(call: Call, { file, request, edits }: Arguments<'edit_document'>) {
    requireOne({ request, edits });
    const files = [await attach(call, file)];
    const message = request ?? (await namesOf(call, files));
    const fields = { message, files, intent: 'edit', edits: edits && [edits].flat() };
    return workResult(call, await perform(call, parseInput(taskRequestSchema, fields)));
  },

  async read_document(call: Call, { file, offset = 0, ...options }: Arguments<'read_document'>): Promise<ToolResult> {
    const inspection = await inspectFile(await readGiven(call, file), sheetOptionsOf(options));
    const text = textOf(inspection);
    if (offset > text.length)
      throw new OctavoError('invalid_input', `offset: the file has only ${text.length} characters.`);
    const limit = offset + textLimit;
    const lastBreak = text.lastIndexOf('\n', limit - 1) + 1;
    const end = limit >= text.length ? text.length : lastBreak > offset ? lastBreak : limit;
    return {
      type: 'text',
      content: text.slice(offset, end),
      next_offset: end < text.length ? end : null,
      fields: inspection.kind === 'document' ? inspection.fields : inspection.columns,
      notices: inspection.notices,
    };
  },

  async check_document(call: Call, given: Arguments<'check_document'>): Promise<ToolResult> {
    const { file, sources = [], required_topics = [], request, ...options } = given;
    const read = (reference: string) =>
      readGiven(call, reference).then(({ name, bytes }) => ({ filename: name, bytes }));
    const quality = await checkFile(await read(file), {
      ...sheetOptionsOf(options),
      request,
      topics: required_topics,
      sources: await Promise.all(sources.map(read)),
    });
    const lines = quality.checks.flatMap(({ status, detail }) => (status === 'pass' ? [] : `${status}: ${detail}`));
    return {
      type: 'text',
      content: [quality.verdict, ...lines].join('\n'),
      next: adviseOn(quality),
      quality: withFewerFigures(call, quality),
    };
  },

  async get_artifact(call: Call, { file_id }: Arguments<'get_artifact'>): Promise<ToolResult> {
    const artifact = await locate(call, await getArtifact(call.app, file_id.trim()));
    const { filename, size, url, state } = artifact;
    if (size > carriedBytes(call) && state !== 'expired') {
      const cause = `${filename} has ${size} bytes, and one message can carry ${carriedBytes(call)}`;
      throw new OctavoError('too_large', `${cause}. It is at ${url}`);
    }
    const content_b64 = (await readStored(call.app, artifact.file_id)).bytes.toString('base64');
    const type = extensionOf(filename);
    return { type, content: '', url, file_id: artifact.file_id, filename, mime: artifact.mime, content_b64 };
  },

  async upload_file(call: Call, { filename, content, content_b64 }: Arguments<'upload_file'>): Promise<ToolResult> {
    requireOne({ content, content_b64 });
    const type = extensionOf(filename);
    if (content !== undefined && !['csv', 'tsv', 'md', 'txt'].includes(type))
      throw new OctavoError(
        'invalid_input',
        'content is for a .csv, .tsv, .md or .txt file. Send others as content_b64.',
      );
    const base64 = content_b64?.replace(/^data:[^,]*,|\s/g, '') ?? '';
    // Decoding stops at the first padding, and would drop what follows.
    if (/[^\w+/=-]|=[^=]/.test(base64)) throw new OctavoError('invalid_input', 'content_b64 is not Base64.');
    const bytes = content === undefined ? Buffer.from(base64, 'base64') : Buffer.from(content);
    return { type, content: '', file_id: (await uploadFile(call.app, filename, bytes)).file_id };
  },
};
