import { displayWidth, padToWidth } from '@/lib/core/display-width';
import { clip } from '@/lib/core/text';
import type { Inspection } from '@/lib/server/operations/inspect-file';

const rowsShown = 10;
const charactersShown = 2000;

function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const clipped = rows.map((cells) => cells.map((text) => clip(text, 24)));
  const widths = (clipped[0] ?? []).map((_, column) =>
    Math.max(...clipped.map((cells) => displayWidth(cells[column] ?? ''))),
  );
  return clipped.map((cells) =>
    cells
      .map((text, column) => padToWidth(text, widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** The start of what was read, for a person. */
export function describeInspection(inspection: Inspection): string {
  const notes = inspection.notices.map(({ message }) => `Note: ${message}`);
  if (inspection.kind === 'document') {
    const { fields, text } = inspection;
    const rest = text.length > charactersShown ? '\n… Add --json for all of it.' : '';
    return [`Fields: ${fields.join(', ') || 'none'}`, '', text.slice(0, charactersShown) + rest, ...notes].join('\n');
  }
  const { sheet, header_row, columns, rows } = inspection;
  return [
    `${sheet === null ? '' : `Sheet "${sheet}": `}${rows.length} rows and ${columns.length} columns, with the header in row ${header_row}`,
    '',
    ...alignColumns([columns, ...rows.slice(0, rowsShown)]),
    ...(rows.length > rowsShown ? [`… and ${rows.length - rowsShown} more. Add --json for all of them.`] : []),
    ...notes,
  ].join('\n');
}
