import { anyPhrase } from '@/lib/core/text';
import { nameColumn } from '@/lib/tools/batch/name-column';
import { parseLine } from '@/lib/tools/batch/tagged-line';
import type { BatchInput } from '../brief';
import { asksFreshWriting, readGroupColumn } from '../request/read-batch';
import { readSelection } from '../request/read-unmet';

const most = { rows: 50, documents: 10 };
const calculates =
  /\b(?:(?:sub)?totals?|sum|average|calculat\w+|comput\w+|work(?:ed)? out|add(?:ed)? up)\b|×|[合总小]计|总[额分价数]|平均|计算|算[出一好上]/i;

/** Whether a few documents are asked for that one drafted template cannot make: they gather rows, pick some, or calculate. */
export function isBeyondTags({ table, template, request, name }: BatchInput, wording: string): boolean {
  const hasOptions = Boolean(template ?? name ?? request.mode ?? request.group_by ?? request.join);
  if (hasOptions || parseLine(wording).scope.slots.length > 0 || asksFreshWriting(wording, table.columns)) return false;
  const rows = table.rows.filter(({ hidden }) => !hidden);
  const said = table.columns.indexOf(readGroupColumn(wording, table) ?? '');
  const documents = new Set(rows.map(({ cells }) => cells[said < 0 ? nameColumn(table) : said]?.text)).size;
  if (rows.length > most.rows || documents > most.documents) return false;
  return (
    (said >= 0 && documents < rows.length) ||
    calculates.test(wording.replace(anyPhrase(table.columns, 'i'), ' ')) ||
    readSelection(wording, table) !== null
  );
}
