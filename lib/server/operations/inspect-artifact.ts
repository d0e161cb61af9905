import { inspectionQuerySchema, type StoredInspection } from '@/lib/core/batch-preview';
import { OctavoError, parseInput } from '@/lib/core/errors';
import { extensionOf, sheetExtensions, templateExtensions } from '@/lib/core/formats';
import { clip } from '@/lib/core/text';
import { readGrid, tableIn } from '@/lib/tables/read/read-table';
import type { App } from '../app';
import { fieldsOf } from './inspect-file';

/** A header is looked for in the first 40 rows. */
const topRows = 45;
const topColumns = 50;

/** What a batch would read in a stored sheet or template. */
export async function inspectArtifact(
  { store, namespace }: App,
  id: string,
  query: unknown,
): Promise<StoredInspection> {
  const options = parseInput(inspectionQuerySchema, query);
  const { filename } = await store.artifacts.get(namespace, id);
  const extension = extensionOf(filename);
  if (![...sheetExtensions, ...templateExtensions].includes(extension))
    throw new OctavoError('unsupported', `${filename} is neither a sheet nor a Word or PowerPoint template.`);
  const { bytes } = await store.artifacts.read(namespace, id);
  if (templateExtensions.includes(extension)) return { kind: 'template', ...fieldsOf({ name: filename, bytes }) };

  const grid = await readGrid(bytes, filename, options);
  const top = grid.rows.slice(0, topRows).map(({ number, cells }) => ({
    row: number,
    cells: Array.from(cells.slice(0, topColumns), (cell) => clip(cell?.text ?? '', 80)),
  }));
  const { sheet, headerRow, columns, rows, notices } = tableIn(grid, filename, options);
  const row_count = rows.filter(({ hidden }) => !hidden).length;
  return { kind: 'table', sheet, sheets: grid.sheets ?? [], header_row: headerRow, columns, row_count, top, notices };
}
