const styles = {
  plain: { digits: '〇一二三四五六七八九', places: ['', '十', '百', '千'] },
  capital: { digits: '零壹贰叁肆伍陆柒捌玖', places: ['', '拾', '佰', '仟'] },
};
export type NumeralStyle = keyof typeof styles;

/** Rewrites formatted digits as Excel's `[DBNum1]` and `[DBNum2]` show them, which numfmt leaves undone. */
export function spellNumerals(text: string, style: NumeralStyle, isDate: boolean): string {
  const byDigit = (digits: string) => digits.replace(/\d/g, (digit) => styles[style].digits.charAt(Number(digit)));
  if (isDate) {
    return text.replace(/\d+/g, (run) => (run.length > 2 ? byDigit(run) : spellCount(run, style)));
  }
  return text.replace(
    /(\d[\d,]*)(\.\d+)?/g,
    (_, whole: string, fraction = '') => byPlace(whole.replaceAll(',', ''), style) + byDigit(fraction),
  );
}

/** A small number as it is said in a date or a heading: 十二, not 一十二. */
export function spellCount(run: string, style: NumeralStyle): string {
  return byPlace(run, style).replace(/^一十/, '十');
}

function byPlace(run: string, style: NumeralStyle): string {
  const { digits, places } = styles[style];
  const zero = digits.charAt(0);
  const spell = (value: number): string => {
    if (value < 10) return digits.charAt(value);
    const power = value >= 1e8 ? 8 : Math.min(4, String(value).length - 1);
    const place = places[power] ?? (power === 4 ? '万' : '亿');
    const rest = value % 10 ** power;
    const gap = rest < 10 ** (power - 1) ? zero : '';
    return spell(Math.floor(value / 10 ** power)) + place + (rest === 0 ? '' : gap + spell(rest));
  };
  return spell(Number(run));
}
