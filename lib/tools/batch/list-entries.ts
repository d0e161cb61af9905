import { joinList, type Language, type Phrase } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { clip } from '@/lib/core/text';
import type { Scope } from '@/lib/documents/template/scope';
import { bindScope, type Fault, type Gap } from '@/lib/documents/template/values/bind-scope';
import type { Row } from '@/lib/tables/table';
import type { Batch, Entry } from './batch';
import { nameColumn } from './name-column';
import { fileNamer } from './name-files';
import { parseLine } from './tagged-line';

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

/** A blank key often means "as above", so the group above such a row may be short. Gives that fault for the row above. */
function findOrphans({ table, groupBy, language }: Batch): Map<Row, Fault> {
  if (groupBy === null) return new Map();
  const shown = table.rows.filter(({ hidden }) => !hidden);
  const message = { en: 'is blank, so that row may belong to this document', zh: '为空，该行可能属于本文件' }[language];
  return new Map(
    shown.flatMap((row, at) => {
      const next = shown[at + 1];
      if (!next || next.cells[groupBy]?.text || !row.cells[groupBy]?.text) return [];
      return [[row, { row: next.number, column: table.columns[groupBy] ?? '', kind: 'blank', message }] as const];
    }),
  );
}

function gapNotice(gaps: readonly Gap[], language: Language): Notice[] {
  if (gaps.length === 0) return [];
  const shown = gaps
    .slice(0, 5)
    .map(({ row, column }) => ({ en: `"${column}" in row ${row}`, zh: `第 ${row} 行的“${column}”` })[language]);
  const list = joinList(shown, language) + (gaps.length > 5 ? ' …' : '');
  const message = {
    en: `Inside a condition, a blank leaves a gap in the text (${gaps.length} in all): ${list}.`,
    zh: `条件内的空白单元格在文中留下了空缺（共 ${gaps.length} 处）：${list}。`,
  };
  return [{ code: 'gaps', message: message[language] }];
}

function describeFaults(faults: readonly Fault[], rows: readonly Row[], language: Language): string {
  const lines = faults.map(({ row, column, message }) => {
    const isOwn = rows.length === 1 && rows[0]?.number === row;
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

/** The batch's documents, each with its file name and whatever stops it. */
export function listEntries(batch: Batch, scope: Scope): { entries: Entry[]; notices: Notice[] } {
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
  const orphans = findOrphans(batch);
  const gaps: Gap[] = [];
  const nameFile = fileNamer(format);
  const changed = { unsafe: [] as Entry[], clash: [] as Entry[] };

  const entries = groupRows(batch).map((rows): Entry => {
    const filled = content(rows);
    const faults = [
      ...(key?.(rows.slice(0, 1)).faults ?? []),
      ...rows.flatMap((row) => orphans.get(row) ?? []),
      ...filled.faults,
    ];
    if (faults.length === 0) gaps.push(...filled.gaps);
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
      ...gapNotice(gaps, language),
      ...renamedNotice(changed.unsafe, 'unsafe_names', unsafe, language),
      ...renamedNotice(changed.clash, 'clashing_names', clash, language),
    ],
  };
}
