/**
 * The commonest formats, without numfmt: on a long sheet it costs more than the rest of the reading together.
 * Each gives undefined for a code or a value that is not simple, and otherwise exactly what numfmt gives.
 */
type QuickDisplay<Value> = (value: Value) => string | undefined;

const literal = '"[^"]*"|\\\\.|_.|\\* |[ $¥￥€£元]';
const amountCode = new RegExp(`^((?:${literal})*)(#,##)?0(?:\\.(0+))?((?:${literal})*)$`);
const dayToken = /yyyy|mm?(?!m)|dd?(?!d)|"[^"]*"|\\.|[-/ 年月日]/g;

/** For a positive amount that needs no rounding. */
export function quickAmount(code: string): QuickDisplay<number> {
  const match = /\[[<>=]/.test(code) ? null : amountCode.exec(code.split(';')[0] ?? '');
  if (!match) return () => undefined;
  const [, opening = '', isGrouped, zeros = '', closing = ''] = match;
  const [before, after] = [unquote(opening), unquote(closing)];
  return (value) => {
    if (!(value >= 0.001 && value < 1e11)) return undefined;
    const digits = String(value);
    const point = digits.indexOf('.');
    const decimals = point < 0 ? '' : digits.slice(point + 1);
    if (decimals.length > zeros.length || digits.length > 15) return undefined;
    let whole = point < 0 ? digits : digits.slice(0, point);
    for (let at = whole.length - 3; isGrouped && at > 0; at -= 3) whole = `${whole.slice(0, at)},${whole.slice(at)}`;
    return `${before}${whole}${zeros && '.'}${decimals.padEnd(zeros.length, '0')}${after}`.trim();
  };
}

/** For a day, given as `YYYY-MM-DD`, under a code that shows it in digits. */
export function quickDay(code: string): QuickDisplay<string> {
  const section = code.replace(/;@$/, '');
  const tokens = section.match(dayToken) ?? [];
  if (tokens.join('') !== section || /mmm|ddd|y{5}/.test(section)) return () => undefined;
  const parts = tokens.map((token): ((day: string) => string) => {
    if (token === 'yyyy') return (day) => day.slice(0, 4);
    const start = token[0] === 'm' ? 5 : 8;
    if (/^[md]/.test(token))
      return (day) => day.slice(token.length === 1 && day[start] === '0' ? start + 1 : start, start + 2);
    const text = unquote(token);
    return () => text;
  });
  // Excel counts a 29 February 1900, which no calendar day stands for.
  return (day) =>
    day < '1901'
      ? undefined
      : parts
          .map((part) => part(day))
          .join('')
          .trim();
}

function unquote(literals: string): string {
  return literals.replace(
    /"([^"]*)"|\\(.)|(_.)|\* /g,
    (_, quoted, escaped, gap) => quoted ?? escaped ?? (gap ? ' ' : ''),
  );
}
