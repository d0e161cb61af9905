import { Readable } from 'node:stream';
import {
  type BatchPreview,
  batchDraftSchema,
  type PreviewField,
  type PreviewRow,
  previewContentQuerySchema,
  previewQuerySchema,
} from '@/lib/core/batch-preview';
import { messageOf, OctavoError, parseInput } from '@/lib/core/errors';
import { mimeOf } from '@/lib/core/formats';
import { taskRequestSchema } from '@/lib/core/task';
import { findOffice } from '@/lib/documents/office/find-office';
import { type Scope, slotsIn } from '@/lib/documents/template/scope';
import type { BatchOrder } from '@/lib/harness/batch/read-batch-order';
import { rehearseBatch } from '@/lib/harness/batch/rehearse-batch';
import { readShownRows, readTemplate } from '@/lib/harness/inputs/read-rows';
import { readSavePath } from '@/lib/harness/request/read-save-path';
import { wordingOf } from '@/lib/harness/request/wording';
import type { Table } from '@/lib/tables/table';
import type { App } from '../app';
import { rowSearch } from '../batch-rows';
import type { Download } from '../http/download';
import { readBatchFiles } from './read-batch-files';

async function rehearse(app: App, body: unknown) {
  const { sheet, sheet_name, template, task_template, ...options } = parseInput(batchDraftSchema, body);
  if ((template ?? task_template) === undefined)
    throw new OctavoError('invalid_input', 'Say what to write in task_template, or give template with a file’s id.');
  await readBatchFiles(app, { sheet, template });
  async function read(id: string) {
    const { artifact, bytes } = await app.store.artifacts.read(app.namespace, id);
    return { filename: artifact.filename, bytes };
  }
  const own = template === undefined ? null : readTemplate(await read(template));
  const rows = await read(sheet);
  const names = [own ?? [], rows].flat().map(({ filename }) => filename);
  const message = task_template ?? names.join(' + ');
  const request = taskRequestSchema.parse({ ...options, sheet: sheet_name, message });
  const table = await readShownRows(rows, request);
  const path = readSavePath(task_template ?? '');
  const program = request.format === 'pdf' ? findOffice(app.config.childEnv) : null;
  const office = program === null ? null : { program, env: app.config.childEnv };
  const input = { table, template: own, request, name: request.name ?? path?.name, office };
  const wording = wordingOf(message.replace(path?.quote ?? '', ' '), names);
  return { table, ...rehearseBatch({ ...input, delivered: [], looksUp: false }, wording) };
}

function outsideConditions({ slots, sections }: Scope, loops: BatchOrder['loops']): string[] {
  const looped = sections.flatMap(({ field, body }) => (loops.has(field) ? outsideConditions(body, loops) : []));
  return [...slots.map(({ field }) => field), ...looped];
}

function presentFields({ scope, conditions, loops, columnOf, nameFrom }: BatchOrder, table: Table): PreviewField[] {
  const shown = table.rows.filter(({ hidden }) => !hidden);
  const required = new Set(outsideConditions(scope, loops));
  return [...new Set([...slotsIn(scope).map(({ field }) => field), ...conditions])].map((field) => {
    const at = columnOf.get(field) ?? -1;
    const column = table.columns[at] ?? null;
    const filled = shown.filter(({ cells }) => cells[at]?.text);
    return {
      field,
      column,
      is_guess: nameFrom !== null && field.toLowerCase() === 'name',
      example: filled[0]?.cells[at]?.text ?? '',
      blanks: column === null ? 0 : shown.length - filled.length,
      is_required: required.has(field),
    };
  });
}

/** What a batch would make, and what would stop it or its rows. Nothing is stored, and no model is asked. */
export async function previewBatch(app: App, body: unknown, query: unknown = {}): Promise<BatchPreview> {
  const { limit, cursor = '0', q, only } = parseInput(previewQuerySchema, query);
  const { table, order, obstacle, entries, doubts, notices } = await rehearse(app, body);
  const isSought = rowSearch(q);
  const found = entries.filter(({ rows, name, fault }) => {
    const numbers = rows.map(({ number }) => number);
    return (
      (numbers[0] ?? 0) > Number(cursor) && (fault || !only) && isSought({ rows: numbers, name, note: fault ?? '' })
    );
  });
  const rows = found.slice(0, limit).map(
    ({ rows: [first], name, filename, fault }): PreviewRow => ({
      row: first?.number ?? 0,
      name,
      filename,
      problem: fault,
      cells: first?.cells.map(({ text }) => text) ?? [],
    }),
  );
  return {
    columns: table.columns,
    fields: presentFields(order, table),
    gathers_rows: order.loops.size > 0 || order.slots.some(({ formats }) => formats[0]?.type === 'sum'),
    obstacle: obstacle?.message ?? null,
    total: entries.length,
    failed: entries.filter(({ fault }) => fault).length,
    doubts,
    notices,
    rows,
    next_cursor: found.length > limit ? String(rows.at(-1)?.row) : null,
  };
}

function parseBatch(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new OctavoError('invalid_input', `batch: must be JSON: ${messageOf(cause)}`, { cause });
  }
}

/** One row's document, filled as the batch would fill it. */
export async function previewRow(app: App, query: unknown): Promise<Download> {
  const { batch, row } = parseInput(previewContentQuerySchema, query);
  const { filename, bytes } = (await rehearse(app, parseBatch(batch))).fill(row);
  return { artifact: { filename, mime: mimeOf(filename), size: bytes.length }, pieces: Readable.from([bytes]) };
}
