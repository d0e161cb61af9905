import { OctavoError } from '@/lib/core/errors';
import { extensionOf, sheetExtensions } from '@/lib/core/formats';
import { detectLanguage } from '@/lib/core/language';
import { clip } from '@/lib/core/text';
import { parseMarkdown } from '@/lib/documents/markdown';
import { plainText, type Table } from '@/lib/documents/tree';
import { slidesToBlocks } from '@/lib/documents/write/pptx/slides-to-blocks';
import type { Table as Result } from '@/lib/tables/table';
import type { AgentContext } from '../agent-tool';
import { findTable } from '../find-table';
import type { Draft } from './draft';
import { placePicture } from './place-picture';
import { addRows, addTotal, flawNotices, placeTable } from './place-table';
import { mapLines, setNotesApart, shieldFormulas } from './tidy-markdown';

/** No text holds this noncharacter, since `unwrap` drops them. */
const standIn = '\uFDD0';
const codeOrTag = /`[^`]*`|\{\{[^{}]*\}\}|!\[[^\]]*\]\((?:[^()]|\([^()]*\))*\)/g;
const chartForm = '{{chart bar table1: finding}}';

function refuse(message: string): never {
  throw new OctavoError('invalid_input', message);
}

/** Any other `{{tag}}` is text, as in a template. */
function isOurs(tag: string): boolean {
  if (tag.startsWith('`')) return false;
  const inner = tag.slice(2, -2).trim();
  if (tag.startsWith('{') && sheetExtensions.includes(extensionOf(inner)))
    refuse(`${tag} is a file. Get its rows with query_table, then place the result, as {{table1}}.`);
  return tag.startsWith('!') || /^(?:table[ _]?\d|(?:(?:bar|column|line|pie) )?chart\b)/i.test(inner);
}

/** Leaves a quotation in the place of each tag and picture, so that the text is parsed whole. */
function liftTags(line: string, tags: string[]): string {
  const found = (line.match(codeOrTag) ?? []).filter(isOurs);
  if (found.length === 0) return line;
  const rest = line.replace(codeOrTag, (tag) => (found.includes(tag) ? standIn : tag));
  const [before = '', ...after] = rest.split(standIn);
  const isInside = /^\s*[#|]/.test(line) || /[^\s*]/.test(after.join('')) || /[^\s:：.。*>-]\s*$/.test(before);
  if (isInside && (/^\s*\|/.test(line) || found.some((tag) => tag.startsWith('{'))))
    refuse(
      `${clip(found[0] ?? '', 60)} must stand on a line of its own. In a sentence or a cell, write the value itself.`,
    );
  const text = rest.replaceAll(standIn, '');
  const marks = found.map((tag) => `\n\n> ${standIn}${tags.push(tag) - 1}\n`);
  return (/[\p{L}\p{N}]/u.test(text) ? text : '') + marks.join('');
}

/** Rows under `{{table1}}` have no header of their own, so they get an empty one. */
function headAddedRows(markdown: string): string {
  return markdown.replace(
    /(?<=\uFDD0\d+\n\n)\|.*(?=\n|$)(?!\n[\s:|]*-[\s:|-]*(?:\n|$))/g,
    (row) => `|${standIn}|\n|-|\n${row}`,
  );
}

export async function readDraft(
  markdown: string,
  context: AgentContext,
  { isDeck, isCsv }: Record<'isDeck' | 'isCsv', boolean>,
): Promise<Draft> {
  const tags: string[] = [];
  const marked = headAddedRows(
    mapLines(markdown, (line) => shieldFormulas(liftTags(isDeck ? setNotesApart(line) : line, tags))),
  );
  const language = detectLanguage(marked) ?? context.language;
  const parts: Draft['parts'] = [];
  const copied: Draft['copied'] = new Map();
  const results = new Map<Table, Result>();
  const lastTable = () => parts.findLast((part) => part.type === 'table');

  async function copy(name: string): Promise<Table> {
    const result = await findTable(context, name);
    const { table, cells } = placeTable(result);
    copied.set(table, cells);
    results.set(table, result);
    return table;
  }

  async function addTable(name: string): Promise<void> {
    const table = await copy(name);
    const above = parts.at(-1);
    // A header that the model typed over it gives the columns their names.
    if (above?.type === 'table' && above.rows.length === 0 && !copied.has(above)) {
      parts.pop();
      if (above.columns.length === table.columns.length)
        table.columns = table.columns.map((column, at) => ({ ...column, title: above.columns[at]?.title ?? '' }));
    }
    parts.push(table);
  }

  async function addChart(words: string): Promise<void> {
    const [, settings = '', title = ''] = /^([^:：]*)[:：](.*)$/.exec(words) ?? [];
    if (title.trim() === '') refuse(`{{${words}}} needs a title that states the finding, as in ${chartForm}.`);
    const kind = (['bar', 'column', 'line', 'pie'] as const).find((each) =>
      new RegExp(`^(?:chart )?${each}\\b|\\b${each}\\s*$`, 'i').test(settings),
    );
    const name = tableName(/\btable[ _]?\d+/i.exec(settings)?.[0]);
    const table = name ? await copy(name) : lastTable();
    if (!table)
      refuse(`The chart has no table above it. Put it under one, or name a query result, as in ${chartForm}.`);
    const columns = settings.replace(/^(?:(?:chart|bar|column|line|pie|table[ _]?\d+)\b\s*)+/i, '');
    const bare = title.trim().replace(/^["“](.*)["”]$/, '$1');
    parts.push({ type: 'order', kind: kind ?? 'bar', title: bare, table, columns });
  }

  for (const block of isDeck ? slidesToBlocks(marked) : parseMarkdown(marked)) {
    const text = block.type === 'paragraph' ? plainText(block.content) : '';
    const tag = text.startsWith(standIn) ? tags[Number(text.slice(1))] : undefined;
    const [, alt = '', address] = /^!\[(.*?)\]\(\s*<?(.*?)>?(?:\s+".*")?\s*\)$/.exec(tag ?? '') ?? [];
    const words = tag?.slice(2, -2).trim() ?? '';
    if (address !== undefined) parts.push(placePicture(address, alt, context, isDeck));
    else if (/^table[ _]?\d+$/i.test(words)) await addTable(tableName(words));
    else if (/^table/i.test(words))
      refuse(`${tag} cannot be placed. {{table1}} places a whole result; query again for part of one.`);
    else if (tag) await addChart(words);
    else if (block.type === 'table' && block.columns[0]?.title === standIn) extend(lastTable(), block);
    else parts.push(block);
  }
  for (const [table, result] of results) {
    const cells = copied.get(table) ?? [];
    // Rows that the model added close the table in its own way, and a program would take a total for a record.
    if (!isCsv && table.rows.length === cells.length) cells.push(...addTotal(table, result, language));
  }
  // In a workbook, a chart follows the cells of its result where those are placed too.
  const shown = parts.filter((part) => part.type === 'table');
  for (const order of parts.filter((part) => part.type === 'order')) {
    const [first] = copied.get(order.table) ?? [];
    order.table = shown.find((table) => first && copied.get(table)?.[0] === first) ?? order.table;
  }
  return { parts, copied, notices: [...new Set(results.values())].flatMap((result) => flawNotices(result, language)) };
}

function tableName(written = ''): string {
  return written.toLowerCase().replace(/[ _]/, '');
}

function extend(table: Table | undefined, { columns, rows, total }: Table): void {
  if (table?.columns.length !== columns.length)
    refuse(
      `A row under {{table1}} needs a cell for each column: ${table?.columns.map(({ title }) => title).join(', ')}.`,
    );
  addRows(table, total ? [...rows, total] : rows);
}
