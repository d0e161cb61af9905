import type { Notice } from '@/lib/core/notice';
import type { Row } from '../table';
import { isPlaceholder, isValue } from './cell-kinds';
import { splitCurrency } from './currencies';
import { cellAt, filledCells, filledColumns } from './grid';
import { quote } from './wording';

const measure =
  /^(?:[十百千万亿]*[个件台套人次吨米天年月箱只份]?|%|‰|[kcm]?[mgl]|m[²³23]|t|s|ms|min|h|hrs?|hours|days|pcs|units|lbs?|kwh?|°[cf]|小时|公斤|千克|公里|平方米|'?000s?|thousands|millions|k|bn)$/i;

/** Whether the first row below the header only gives the units of the numbers under it. */
export function isUnitsRow([row, ...records]: readonly Row[], tiers: readonly Row[]): boolean {
  if (!row || row.number !== (tiers.at(-1)?.number ?? 0) + 1) return false;
  return filledColumns(row).every((column) => {
    const cell = cellAt(row, column);
    const bare = cell.text.replace(/^[(（[](.+)[)）\]]$/, '$1');
    const isUnit = isPlaceholder(cell) || bare !== cell.text || measure.test(splitCurrency(bare)?.rest.trim() ?? bare);
    return isUnit && !isValue(cell) && records.slice(0, 5).some((record) => isValue(cellAt(record, column)));
  });
}

/** The unit that a line such as "单位：万元" or "in thousands" gives the sheet's money. */
export function statedUnitIn(remarks: readonly Row[]): string | undefined {
  const statement = /(?:单位\s*[:：]\s*(?:人民币)?|[(（])([百千万亿]+元)|\bin (?:\S+ )?(thousand|[mb]illion)s\b/i;
  const [, chinese, english] =
    statement.exec(
      remarks
        .flatMap(filledCells)
        .map(({ text }) => text)
        .join('\n'),
    ) ?? [];
  return chinese ?? english?.toLowerCase();
}

/** A figure of 1,250 under "单位：万元" is not 1,250 yuan, and the line that says so is not among the records. */
export function unitNotices(unitsRow: Row | undefined, remarks: readonly Row[]): Notice[] {
  const statement =
    /单位\s*[:：]\s*(?:人民币)?[百千万亿]+|[(（][百千万亿]+元[)）]|\bin (?:\S+ )?(?:thousands|[mb]illions)\b/i;
  const stated = remarks.flatMap((row) =>
    row.cells.filter(({ text }) => statement.test(text)).map(({ text }) => `Row ${row.number} says ${quote(text)}.`),
  );
  if (unitsRow) {
    const units = filledCells(unitsRow).map(({ text }) => text);
    stated.push(`Row ${unitsRow.number} gives units (${quote(units.join(', '))}) and is not a record.`);
  }
  return stated.map((fact) => ({ code: 'stated_units', message: `${fact} Figures were read as written, not scaled.` }));
}
