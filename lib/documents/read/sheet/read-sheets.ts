import { OctavoError } from '@/lib/core/errors';
import { stemOf } from '@/lib/core/formats';
import { detectLanguage, type Language } from '@/lib/core/language';
import type { SheetOptions } from '@/lib/core/sheet-options';
import type { Grid } from '@/lib/tables/read/grid';
import type { Block, Chart, Document, Table } from '../../tree';
import { formatValue } from '../../write/chart-values';
import type { NamedFile, Opened } from '../reader';
import { findRegions } from './find-regions';
import { emptyFile, loadSheets } from './load-sheets';
import { countSheetLosses } from './losses';
import { lineOf, type Placed, regionBlocks, titleRowOf } from './region-blocks';
import { type Shown, showSheets } from './show-sheets';
import { type Surroundings, styledBlocks } from './styled-blocks';

/** A named sheet is read even if it is hidden. `header_row` is that of the first sheet that is read. */
export async function readSheets(file: NamedFile, options: SheetOptions = {}): Promise<Opened> {
  const losses = countSheetLosses();
  const { sheets } = await loadSheets(file, options, losses, ({ formula }) => formula !== undefined);
  const shown = await showSheets(file, sheets, options, losses);
  if (shown.length === 0) {
    const hidden = losses.list().some(({ code }) => code.startsWith('hidden'));
    throw hidden
      ? new OctavoError(
          'invalid_input',
          `All that ${file.filename} holds is hidden. Unhide it, or choose a sheet with --sheet.`,
        )
      : emptyFile(file.filename);
  }

  const opening: Surroundings['opening'] = {};
  const waiting = new Set(shown);
  const blocksOf = (sheet: Shown, isLinked: boolean): Block[] => {
    waiting.delete(sheet);
    const { name, grid, extras } = sheet;
    const inOrder = (placed: Placed[]) =>
      [...placed, ...extras.drawings].sort((a, b) => a.row - b.row).map(({ block }) => block);
    if (extras.roles.size > 0) {
      const follow = (target: string) => {
        const linked = [...waiting].find((each) => each.name === target);
        return linked && blocksOf(linked, true);
      };
      const blocks = inOrder(styledBlocks(grid, extras, { opening, follow, isLinked }));
      const isNamed = isLinked || shown.length === 1 || blocks.some((block) => block.type !== 'table' || block.caption);
      return isNamed || (sheet === shown[0] && opening.title)
        ? blocks
        : [{ type: 'heading', level: 1, text: name }, ...blocks];
    }
    const regions = findRegions(grid, sheet.hiddenRows, sheet === shown[0] ? options.header_row : undefined);
    const titleRow = titleRowOf(regions);
    const blocks = inOrder(regionBlocks(regions, grid).filter(({ row }) => row !== titleRow?.number));
    const title = titleRow && lineOf(titleRow);
    if (shown.length === 1) opening.title = title;
    // "Sheet1" says nothing that the title, or else the file's name, does not say better.
    const isUnnamed = grid.sheet === null || /^(?:sheet|工作表|表|tabelle|feuil|hoja) ?\d*$/i.test(name);
    const own =
      shown.length > 1
        ? [isUnnamed && title ? title : name, title]
        : isUnnamed || title === name
          ? [!title && stemOf(file.filename)]
          : [name];
    const headings = [...new Set(own)].flatMap((text, at): Block[] =>
      text ? [{ type: 'heading', level: at === 0 ? 1 : 2, text }] : [],
    );
    return [...headings, ...blocks];
  };

  let blocks: Block[] = [];
  for (const sheet of waiting) {
    const charts = blocks.filter((block) => block.type === 'chart');
    const isCopy = (block: Block) => block.type === 'table' && charts.some((chart) => isDataOf(chart, block));
    const own = blocksOf(sheet, false);
    const kept = own.filter((block) => !isCopy(block));
    if (kept.length === own.length || kept.some(({ type }) => type !== 'heading')) blocks = blocks.concat(kept);
  }
  const { header, footer } = shown[0]?.extras ?? {};
  const language = languageOf(shown.map(({ grid }) => grid));
  const document: Document = {
    ...opening,
    title: opening.title ?? '',
    ...(header && { header }),
    ...(footer && { footer }),
    language,
    blocks,
  };
  return { document, pages: null, losses: losses.list() };
}

export function languageOf(grids: readonly Grid[]): Language {
  return detectLanguage(grids.flatMap(({ rows }) => rows.slice(0, 200).map(lineOf)).join('\n')) ?? 'en';
}

/** Whether a table is only the cells behind a chart, and says nothing more. */
function isDataOf({ title, categories, series, format }: Chart, { caption = '', rows, total }: Table): boolean {
  if (caption !== title || total || rows.length !== categories.length) return false;
  const lineAt = (row: number) => [
    categories[row],
    ...series.map(({ values }) => formatValue(values[row] ?? 0, format)),
  ];
  return rows.every((cells, row) => cells.join('\t') === lineAt(row).join('\t'));
}
