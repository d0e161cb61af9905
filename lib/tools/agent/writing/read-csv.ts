import { OctavoError } from '@/lib/core/errors';
import { toTable } from '@/lib/documents/markdown/to-table';
import type { Block } from '@/lib/documents/tree';
import { readDelimited } from '@/lib/tables/read/read-delimited';

function csvTable(text: string): Block {
  const rows = readDelimited(new TextEncoder().encode(text), 'The content', {}).rows.map(({ cells }) =>
    cells.map((cell) => cell.text),
  );
  const width = rows[0]?.length ?? 0;
  if (width < 2 || rows.length < 2 || rows.some((row) => row.slice(width).some(Boolean))) {
    throw new OctavoError(
      'invalid_input',
      'A workbook needs a table whose rows fit its header. Write {{table1}}, or a Markdown table:\n| Name | Amount |\n|---|---|\n| Pens | 1,200 |',
    );
  }
  // Rows between bars, with no rule under the header, open and close with an empty cell.
  const filled = [...Array(width).keys()].filter((column) => rows.some((row) => row[column]));
  return toTable(rows.map((row) => filled.map((column) => row[column] ?? '')));
}

/** Separated values, perhaps in sections under headings. */
export function readCsv(content: string): Block[] {
  const blocks = content.split(/^(?=#{1,6} )/m).flatMap((section): Block[] => {
    const [, marks, text, body = ''] = /^(?:(#+) (.*))?([\s\S]*)$/.exec(section) ?? [];
    const heading: Block[] = text ? [{ type: 'heading', level: marks === '#' ? 1 : 2, text: text.trim() }] : [];
    const values = body.replace(/^```.*$/gm, '').trim();
    return values ? [...heading, csvTable(values)] : heading;
  });
  return blocks.some(({ type }) => type === 'table') ? blocks : [csvTable('')];
}
