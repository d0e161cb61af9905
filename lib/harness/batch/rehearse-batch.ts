import { isOctavoError, OctavoError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import { fillTemplate } from '@/lib/documents/template/fill-template';
import { type Batch, describeRow, type Entry } from '@/lib/tools/batch/batch';
import { refuseLongJoin } from '@/lib/tools/batch/check-rows';
import { bindBatch, listEntries } from '@/lib/tools/batch/list-entries';
import type { BatchInput } from '../brief';
import { readLanguage } from '../request/read-language';
import { batchFormats } from './batch-format';
import { sourceNotices } from './batch-notices';
import { requireColumn, unknownFields } from './match-columns';
import { type BatchOrder, readBatchOrder } from './read-batch-order';
import { refuseImpossible } from './refuse-impossible';
import { checkRequest, checkSheet, checkTemplate } from './source-checks';

export interface Rehearsal {
  order: BatchOrder;
  /** What stops the whole batch. With one, there are no entries. */
  obstacle: OctavoError | null;
  entries: Entry[];
  doubts: string[];
  notices: Notice[];
  /** The document that has this row of the sheet, in the template's own format. */
  fill(row: number): { filename: string; bytes: Uint8Array };
}

function checkAll(input: BatchInput, order: BatchOrder, batch: Batch, wording: string) {
  if (order.unmatched.length > 0) throw unknownFields(order.unmatched, input.table);
  refuseImpossible(input, order, batch.format);
  const { entries, notices } = listEntries(batch, order.scope);
  refuseLongJoin(batch, entries.filter(({ fault }) => !fault).length);
  const doubts = [
    checkSheet(order.slots, input.template?.compiled, batch),
    ...checkTemplate(input, batch.language),
    ...checkRequest(order, wording, batch),
  ].flatMap(({ status, detail }) => (status === 'pass' ? [] : detail));
  return { obstacle: null, entries, doubts, notices: [...sourceNotices(input, order, batch), ...notices] };
}

function fillRow({ template }: BatchInput, batch: Batch, entries: readonly Entry[], row: number) {
  if (!template) throw new OctavoError('invalid_input', 'A row can be previewed only with a template of your own.');
  const entry = entries.find(({ rows }) => rows.some(({ number }) => number === row));
  if (!entry) throw new OctavoError('not_found', `Row ${row} of ${batch.table.filename} gives no document.`);
  const { rows, name, fault, filename } = entry;
  if (fault) throw new OctavoError('invalid_input', describeRow({ rows: [row], name, note: fault }, batch.language));
  const { compiled } = template;
  return {
    filename: filename.replace(/^.*\//s, '').replace(/\w+$/, compiled.format),
    bytes: fillTemplate(compiled, bindBatch(compiled.scope, batch)(rows).content),
  };
}

/** Matches and checks as a batch would, with no model, and stores nothing. */
export function rehearseBatch(input: BatchInput, wording: string): Rehearsal {
  const { table, request } = input;
  const order = readBatchOrder(input, wording);
  const batch: Batch = {
    ...order,
    table,
    allowBlank: new Set(request.allow_blank?.map((name) => requireColumn(name, 'allow_blank', table))),
    format: batchFormats(input, wording)[0] ?? 'docx',
    language:
      request.language ?? readLanguage(wording, { batch: input, sheet: null, edit: null, texts: [], originals: [] }),
    join: request.join ?? false,
    look: {},
    title: '',
    destination: null,
    delivered: [],
  };
  try {
    const checked = checkAll(input, order, batch, wording);
    return { order, ...checked, fill: (row) => fillRow(input, batch, checked.entries, row) };
  } catch (obstacle) {
    if (!isOctavoError(obstacle) || obstacle.code === 'internal') throw obstacle;
    const fill = (): never => {
      throw obstacle;
    };
    return { order, obstacle, entries: [], doubts: [], notices: [], fill };
  }
}
