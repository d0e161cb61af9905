/** Chinese units are listed, since a character may rightly stand twice, as in 一班班主任 and 2024年年会. */
const chineseUnit =
  /[万亿美欧港日]?元|圆|整|[万亿岁天]|个?(?:工作日|小时|月(?![底初末中度报薪考份]))|年(?![会终底初末中度报薪假检龄级])|日(?![常报期程薪])|分钟|平方米|公斤|公里|千克|[个次件吨米]|周(?![一二三四五六日末报])|人(?![员民])|分(?![数别钟])/;
const unitAfter = new RegExp(`^\\p{Zs}*(?:(${chineseUnit.source})|([%％‰℃\\p{Sc}]|[a-z]+))`, 'iu');
const unitBefore = /(?:[\p{Sc}第]|\b[A-Z]{3})$/u;
const figure = /\d|^[一二两三四五六七八九十半零壹贰叁肆伍陆柒捌玖拾]/;
const widths = ['%％', '¥￥', '$＄'];

function spellings(unit: string | undefined): string[] {
  if (!unit) return [];
  return widths.find((pair) => pair.includes(unit))?.split('') ?? [unit];
}

/**
 * Finds the unit that a value shares with the text beside its tag, as 6000元 does in `{{月薪}}元`.
 * Undefined where that text cannot be a unit.
 */
export function doubledUnit(before: string, after: string): ((value: string) => string | undefined) | undefined {
  const [, chinese, word] = unitAfter.exec(after) ?? [];
  // 壹佰元整 repeats the 元 of 元整, although it does not end with it.
  const suffixes = chinese === '元' ? ['元', '元整'] : spellings(chinese ?? word);
  const prefixes = spellings(unitBefore.exec(before.slice(-8).replace(/\p{Zs}+$/u, ''))?.[0]);
  if (suffixes.length + prefixes.length === 0) return undefined;

  return (value) => {
    for (const unit of suffixes) {
      if (value.endsWith(unit) && (word ? /\d\s?$/ : figure).test(value.slice(0, -unit.length))) return unit;
    }
    for (const unit of prefixes) {
      if (value.startsWith(unit) && figure.test(value.slice(unit.length, unit.length + 2))) return unit;
    }
    return undefined;
  };
}
