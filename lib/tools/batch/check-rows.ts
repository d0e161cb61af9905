import { OctavoError } from '@/lib/core/errors';
import { inputLimits } from '@/lib/core/limits';
import type { Scope } from '@/lib/documents/template/scope';
import { needMemory } from '@/lib/system/memory';
import { defineTool, inMemory } from '../tool';
import { type Batch, describeRow, type Entry } from './batch';
import { listEntries } from './list-entries';

const failuresTraced = 20;
/** For a row's entry, record and line of the manifest. */
const bytesPerRow = 1000;

export function refuseLongJoin({ format, join }: Batch, sound: number): void {
  const most = format === 'pdf' ? inputLimits.joinedPdfs : inputLimits.joined;
  if (!join || sound <= most) return;
  throw new OctavoError(
    'too_large',
    `A joined .${format} file holds at most ${most} documents, and this batch has ${sound}. Split the sheet, or leave out --join.`,
  );
}

export const checkRowsTool = defineTool({
  name: 'check_rows',
  action: 'check_rows',
  purpose: 'checks every row and names every file before any is made',
  usesModel: false,
  stored: false,
  input: inMemory<{ batch: Batch; scope: Scope }>(),
  output: inMemory<Entry[]>(),
  async run({ batch, scope }, { batch: context }) {
    needMemory(batch.table.filename, batch.table.rows.length * bytesPerRow);
    const { entries, notices } = listEntries(batch, scope);
    const failures = entries.flatMap(({ rows, name, fault }) =>
      fault ? describeRow({ rows: rows.map(({ number }) => number), name, note: fault }, batch.language) : [],
    );
    for (const notice of notices) context.notify(notice);
    await context.report({ done: 0, total: entries.length, failures });
    for (const failure of failures.slice(0, failuresTraced)) await context.announce('bad_row', failure);

    const sound = entries.length - failures.length;
    if (sound === 0) {
      const remedy = {
        en: 'No row can be made into a document. Correct the sheet, or let a column be blank with --allow-blank. ',
        zh: '没有一行可以生成文件。请修正表格，或用 --allow-blank 允许某列为空。',
      };
      throw new OctavoError('invalid_input', remedy[batch.language] + failures[0]);
    }
    refuseLongJoin(batch, sound);
    return entries;
  },
});
