import { OctavoError } from '@/lib/core/errors';
import { joinList, type Language, type Phrase } from '@/lib/core/language';
import { inputLimits } from '@/lib/core/limits';
import type { Notice } from '@/lib/core/notice';
import { clip } from '@/lib/core/text';
import type { Scope } from '@/lib/documents/template/scope';
import { bindScope, type Fault } from '@/lib/documents/template/values/bind-scope';
import type { Row } from '@/lib/tables/table';
import { defineTool } from '../tool';
import { type Batch, describeRow, type Entry, inMemory } from './batch';
import { nameColumn } from './name-column';
import { fileNamer } from './name-files';
import { parseLine } from './tagged-line';

const failuresTraced = 20;

export function bindBatch(scope: Scope, { table, ...binding }: Batch): ReturnType<typeof bindScope> {
  return bindScope(scope, { ...binding, columns: table.columns, statedUnit: table.statedUnit });
}

/** Each group in the order of its first row. A row with no key stands alone. */
function groupRows({ table, groupBy }: Batch): Row[][] {
  const shown = table.rows.filter(({ hidden }) => !hidden);
  if (groupBy === null) return shown.map((row) => [row]);
  const groups = new Map<string | Row, Row[]>();
  for (const row of shown) {
    const key = row.cells[groupBy]?.text.normalize('NFKC') || row;
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups.values()];
}

function describeFaults(faults: readonly Fault[], rows: readonly Row[], language: Language): string {
  const lines = faults.map(({ row, column, message }) => {
    const isOwn = rows.length === 1;
    return {
      en: `column "${column}"${isOwn ? '' : ` in row ${row}`} ${message}`,
      zh: `${isOwn ? '' : `第 ${row} 行`}“${column}”列${message}`,
    }[language];
  });
  return [...new Set(lines)].join({ en: '; ', zh: '；' }[language]);
}

function renamedNotice(entries: readonly Entry[], code: string, why: Phrase, language: Language): Notice[] {
  if (entries.length === 0) return [];
  const shown = entries.slice(0, 5).map(({ rows, filename }) => {
    return { en: `row ${rows[0]?.number} as ${filename}`, zh: `第 ${rows[0]?.number} 行为 ${filename}` }[language];
  });
  const rest = entries.length - shown.length;
  const more = rest > 0 ? [{ en: `${rest} more in the manifest`, zh: `另有 ${rest} 个见清单` }[language]] : [];
  return [
    { code, message: `${why[language]}${joinList([...shown, ...more], language)}${language === 'zh' ? '。' : '.'}` },
  ];
}

function listEntries(batch: Batch, scope: Scope): { entries: Entry[]; notices: Notice[] } {
  const { table, groupBy, pattern, format, language } = batch;
  const named = groupBy ?? nameColumn(table);
  const content = bindBatch(scope, batch);
  // A format in a tag may hold a slash of its own.
  const segments = (pattern?.split(/[/\\](?![^{}]*\})/) ?? [])
    .map(parseLine)
    .map((line) => ({ line, bind: bindBatch(line.scope, batch) }));
  const keyField = table.columns[groupBy ?? -1];
  const key = keyField
    ? bindBatch(
        { slots: [{ field: keyField, formats: [] }], sections: [] },
        { ...batch, columnOf: new Map([[keyField, named]]), allowBlank: new Set() },
      )
    : null;
  const nameFile = fileNamer(format);
  const changed = { unsafe: [] as Entry[], clash: [] as Entry[] };

  const entries = groupRows(batch).map((rows): Entry => {
    const faults = [...(key?.(rows.slice(0, 1)).faults ?? []), ...content(rows).faults];
    const text = rows[0]?.cells[named]?.text ?? '';
    const path = segments.map(({ line, bind }) => {
      const bound = bind(rows);
      faults.push(...bound.faults);
      return line.fill(bound.content.values);
    });
    const { filename, changed: why } = nameFile(pattern ? path : [text || `row ${rows[0]?.number}`]);
    const name = text.length > 80 || text.includes('\n') ? clip(text, 80) : text;
    const entry = { rows, name, filename, fault: faults.length > 0 ? describeFaults(faults, rows, language) : null };
    if (why && !entry.fault) changed[why].push(entry);
    return entry;
  });

  const column = pattern ?? table.columns[named];
  const unsafe = {
    en: `Some file names from "${column}" were too long or held characters that a name cannot have. Saved: `,
    zh: `按“${column}”得到的部分文件名过长或含有不能使用的字符，已改名：`,
  };
  const clash = {
    en: `"${column}" gives several rows the same file name. Saved: `,
    zh: `按“${column}”得到的文件名有重复，已改名：`,
  };
  return {
    entries,
    notices: [
      ...renamedNotice(changed.unsafe, 'unsafe_names', unsafe, language),
      ...renamedNotice(changed.clash, 'clashing_names', clash, language),
    ],
  };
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
    const most = batch.format === 'pdf' ? inputLimits.joinedPdfs : inputLimits.joined;
    if (batch.join && sound > most) {
      throw new OctavoError(
        'too_large',
        `A joined .${batch.format} file holds at most ${most} documents, and this batch has ${sound}. Split the sheet, or leave out --join.`,
      );
    }
    return entries;
  },
});
