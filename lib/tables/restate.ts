import { scaleOf } from '@/lib/core/number-words';
import { scaleWordIn } from './column-names';
import { shiftDecimal } from './read/parse-number';
import type { Cell } from './table';

/** Whether the cell itself says 万 or the like, so that its value has been multiplied already. 千克 is no such word. */
export function statesScale(cell: Cell | undefined): boolean {
  return cell?.type === 'number' && /\d *(?:[百千]?[万萬]|[亿億]|千(?![克米瓦卡]))/.test(cell.text);
}

/** The cell as its neighbours under this unit are written: under 万元, 12万 is 12 and 1.2亿 is 12000. */
export function restate(cell: Cell, unit: string): Cell {
  const scale = scaleOf(scaleWordIn(unit));
  if (cell.type !== 'number' || scale === 1 || !(statesScale(cell) || /\d *元$/.test(cell.text))) return cell;
  const value = shiftDecimal(String(cell.value), -Math.log10(scale));
  return { type: 'number', text: String(value), value };
}
