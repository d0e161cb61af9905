import { formatRange, parseRange, type Range } from '@/lib/tables/formula/address';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { attributeOf, hasFlag } from '../../../package/parse-xml';
import { type Element, localName, nodesIn, setAttribute, textIn } from '../../../package/xml-tree';
import { limits, parseAreas } from '../book/area';
import { type Book, notify, quoted, refuse, relatedParts, type Sheet, type Step, say, sheetNamed } from '../book/book';
import { child, descendants, linkAttribute } from '../book/elements';
import { openResolver, type Region, type Resolver } from '../formulas/resolver';
import { indexByColumn, indexHas } from '../formulas/walk-formulas';
import { partsOfType } from './follow-charts';
import type { Following } from './follow-formula';
import { rulesIn } from './follow-rules';
import { disturbs, type Move, moveArea, shuffles } from './move';

/** Gives the cells that each pivot table is made from. */
function pivotSources(book: Book, resolver: Resolver): { cache: Element; region: Region }[] {
  return partsOfType(book, /pivotCacheDefinition\+xml$/).flatMap((cache) =>
    descendants(cache, 'worksheetSource', 'rangeSet').flatMap((source) => {
      const [sheet, area] = [sheetNamed(book, attributeOf(source, 'sheet')), parseRange(attributeOf(source, 'ref'))];
      const [name] = tokenize(attributeOf(source, 'name'));
      const table = name && resolver.tableOf(name, {});
      const named = table ? { ...table.area, sheet: table.sheet } : resolver.regionOf(name, { sheet });
      const region = sheet && area ? { ...area, sheet } : named;
      return region && !linkAttribute(source) ? [{ cache, region }] : [];
    }),
  );
}

function pivotAreas(book: Book, sheet: Sheet): Range[] {
  return relatedParts(book.file, sheet.path, 'pivotTable').flatMap((path) =>
    parseAreas(attributeOf(child(book.changes.edit(path), 'location'), 'ref')),
  );
}

function refusePivot(book: Book, sheet: Sheet, area: Range): never {
  const place = `${sheet.name}!${formatRange(area)}`;
  refuse(
    book,
    `a pivot table depends on ${place}, and Octavo cannot rebuild it`,
    `数据透视表依赖 ${place}，Octavo 无法重建它`,
  );
}

function alters(move: Move, area: Range): boolean {
  const moved = moveArea(move, area, true).map((each) => formatRange(each));
  return moved.join() !== formatRange(area) || (move.axis === 'column' && shuffles(move, area));
}

/** The references in whatever else points at cells: sparklines, controls, scenarios, linked shapes. */
function otherReferences(book: Book, home: Sheet): { kind: string; text: string }[] {
  const { root } = home.grid;
  const inRules = new Set(rulesIn(root).flatMap(({ element }) => descendants(element, 'f', 'sqref')));
  const inExtensions = descendants(child(root, 'extLst'), 'f', 'sqref', 'ref').filter((each) => !inRules.has(each));
  const parts = ['ctrlProp', 'drawing'].flatMap((kind) => relatedParts(book.file, home.path, kind));
  const holders = [root, ...parts.map((path) => book.changes.edit(path))].flatMap((part) => [part, ...nodesIn(part)]);
  const inAttributes = holders.flatMap((node) => {
    if (node.kind !== 'element') return [];
    const isListed = /^(?:inputCells|dataRef|webPublishItem|cellSmartTags)$/.test(localName(node));
    const names = isListed ? ['r', 'ref', 'sourceRef'] : /fmla|link|FillRange/i.test(node.attributes) ? linkNames : [];
    return names.map((name) => ({ kind: localName(node), text: attributeOf(node, name) }));
  });
  const kindOf = ({ parent }: Element) => (parent ? localName(parent) : '');
  return [...inExtensions.map((each) => ({ kind: kindOf(each), text: textIn(each) })), ...inAttributes].filter(
    ({ text }) => text,
  );
}
export const linkNames = ['fmlaLink', 'fmlaRange', 'fmlaTxbx', 'linkedCell', 'listFillRange', 'textlink'];

/** Refuses a move that would leave behind something that Octavo cannot take along. */
export function refuseUnfollowed({ book, sheet, move, resolver }: Following): void {
  for (const { region } of pivotSources(book, resolver)) {
    if (region.sheet === sheet && alters(move, region)) refusePivot(book, sheet, region);
  }
  for (const area of pivotAreas(book, sheet)) if (disturbs(move, area)) refusePivot(book, sheet, area);
  for (const home of book.sheets) {
    for (const { kind, text } of otherReferences(book, home)) {
      const regions = tokenize(text).flatMap(
        (token) => (token.type === 'reference' && resolver.regionOf(token, { sheet: home })) || [],
      );
      if (!regions.some((region) => region.sheet === sheet && disturbs(move, region))) continue;
      const what =
        kind === 'sparkline' ? say(book, 'a sparkline', '迷你图') : say(book, `a ${kind} element`, `${kind} 对象`);
      refuse(
        book,
        `${what} on ${home.name} uses ${text}, and Octavo cannot move it along`,
        `${home.name} 上的${what}使用了 ${text}，Octavo 无法同步调整`,
      );
    }
  }
}

/** A pivot table shows old figures until it is refreshed, and breaks when its headings change. */
export function flagPivots(book: Book, marks: ReadonlyMap<Sheet, number>): void {
  const writtenOn = (sheet: Sheet) =>
    indexByColumn(sheet.steps.slice(marks.get(sheet)).flatMap((step) => ('row' in step ? [step] : [])));
  for (const sheet of book.sheets) {
    for (const area of pivotAreas(book, sheet)) if (indexHas(writtenOn(sheet), area)) refusePivot(book, sheet, area);
  }
  for (const { cache, region } of pivotSources(book, openResolver(book))) {
    const written = writtenOn(region.sheet);
    if (indexHas(written, { ...region, bottom: region.top })) refusePivot(book, region.sheet, region);
    const isRows = (step: Step) => step.kind === 'delete' && step.axis === 'row';
    const losesRows = region.bottom === limits.row && region.sheet.steps.some(isRows);
    if (!losesRows && !indexHas(written, region)) continue;
    setAttribute(cache, 'refreshOnLoad', 1);
    const place = `${region.sheet.name}!${formatRange(region)}`;
    notify(
      book,
      'stale_pivot',
      `The pivot table made from ${place} shows the old figures until Excel refreshes it on opening.`,
      `基于 ${place} 的数据透视表仍是旧数据，用 Excel 打开时会自动刷新。`,
    );
  }
}

export function refuseProtected(book: Book, sheet: Sheet): void {
  if (!hasFlag(child(sheet.grid.root, 'sheetProtection'), 'sheet')) return;
  const name = quoted(book, sheet.name);
  refuse(
    book,
    `the sheet ${name} is protected. Remove the protection in Excel first`,
    `工作表${name}受保护，请先在 Excel 中撤销保护`,
  );
}
