import type { Cell } from '../table';

/** What one text means under each convention that it fits. */
export type Readings<Convention extends string> = Partial<Record<Convention, Cell>>;

export function cellValue(cell: Cell | undefined): string | number | undefined {
  return cell && 'value' in cell ? cell.value : undefined;
}

/** The conventions that read the most of a column's texts, in the order given, and whether they read them all. */
export function fittingConventions<Convention extends string>(
  readings: readonly (Readings<Convention> | undefined)[],
  conventions: readonly Convention[],
): { fitting: Convention[]; isMixed: boolean } {
  const misses = conventions.map((convention) => readings.filter((each) => each && !each[convention]).length);
  const fewest = Math.min(...misses);
  return { fitting: conventions.filter((_, at) => misses[at] === fewest), isMixed: fewest > 0 };
}

/** Whether a text has different values under two of the conventions. */
export function differs<Convention extends string>(
  readings: Readings<Convention> | undefined,
  conventions: readonly Convention[],
): boolean {
  const values = conventions.map((each) => cellValue(readings?.[each])).filter((value) => value !== undefined);
  return values.some((value) => value !== values[0]);
}
