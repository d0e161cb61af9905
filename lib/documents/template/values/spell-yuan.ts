import { spellNumerals } from '@/lib/tables/read/spell-numerals';
import { type Decimal, round } from './decimal';

/** With 角 and 分, these are the 15 digits that a spreadsheet keeps. */
const mostDigits = 13;

/** An amount in the capitals of a cheque, to the nearest 分. Undefined where it is too large. */
export function spellYuan(amount: Decimal): string | undefined {
  const { negative, whole, fraction } = round(amount, 2);
  if (whole.length > mostDigits) return undefined;
  const spell = (digits: string) => spellNumerals(digits, 'capital', false);
  const sign = negative ? '负' : '';
  if (fraction === '00') return `${sign}${spell(whole)}元整`;

  const [jiao = '0', fen = '0'] = fraction;
  const yuan = whole === '0' ? '' : `${spell(whole)}元${jiao === '0' ? '零' : ''}`;
  return sign + yuan + (jiao === '0' ? '' : `${spell(jiao)}角`) + (fen === '0' ? '' : `${spell(fen)}分`);
}
