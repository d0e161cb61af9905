import type { Cell } from '../table';
import { parseDate } from './parse-date';
import { parseNumber } from './parse-number';

/** What people type where there is no value. */
export function isPlaceholder({ text }: Cell): boolean {
  return /^(?:[$¥€£]? *[-–—－/\\?.]+|n\/?a|n\.a\.|nan|null|none|nil|tb[cd]|无|暂无|空|未知|待定|不适用)$/i.test(text);
}

/** A number, a date or a code of digits, however it is stored. */
export function isValue(cell: Cell): boolean {
  if (cell.type !== 'text') return cell.type !== 'blank';
  return /^\d+$/.test(cell.text) || parseNumber(cell.text) !== undefined || parseDate(cell.text) !== undefined;
}

/** Text that says something: not a placeholder, an error or a formula without its result. */
export function isWording(cell: Cell): boolean {
  return cell.type === 'text' && !isPlaceholder(cell) && cell.flaw !== 'error' && !cell.text.startsWith('=');
}

/** Words that could head a column. */
export function isLabel(cell: Cell): boolean {
  return isWording(cell) && !isValue(cell);
}

/** "制表人：张三" or "Printed on:", as found above and below a table; not a time or a web address. */
export function isCaption({ text }: Cell): boolean {
  return /^[^\d:：][^:：]{0,30}(?<!\d)[:：](?!\/\/)/.test(text);
}
