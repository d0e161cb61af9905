const chineseDate = 'yyyy"年"m"月"d"日"';
const chineseMonth = 'yyyy"年"m"月"';
const chineseDay = 'm"月"d"日"';
const chineseMinute = 'h"时"mm"分"';
const chineseSecond = 'h"时"mm"分"ss"秒"';

/** A workbook names these formats by number alone, and leaves their look to the reader's locale. */
const formats: [ids: number[], code: string, chineseCode?: string][] = [
  [[5, 6], '"$"#,##0;("$"#,##0)', '"¥"#,##0;"¥"-#,##0'],
  [[7, 8], '"$"#,##0.00;("$"#,##0.00)', '"¥"#,##0.00;"¥"-#,##0.00'],
  [[14], 'm/d/yyyy', 'yyyy/m/d'],
  [[22], 'm/d/yyyy h:mm', 'yyyy/m/d h:mm'],
  [[27, 36, 50, 52, 57], chineseMonth],
  [[28, 29, 51, 53, 54, 58], chineseDay],
  [[30], 'm-d-yy'],
  [[31], chineseDate],
  [[32], chineseMinute],
  [[33], chineseSecond],
  [[34, 55], `上午/下午${chineseMinute}`],
  [[35, 56], `上午/下午${chineseSecond}`],
  [[37, 38], '#,##0;(#,##0)', '#,##0;-#,##0'],
  [[39, 40], '#,##0.00;(#,##0.00)', '#,##0.00;-#,##0.00'],
  [[41], '#,##0;(#,##0);"-"', '#,##0;-#,##0;"-"'],
  [[42], '"$"#,##0;"$"(#,##0);"$"-', '"¥"#,##0;"¥"-#,##0;"¥"-'],
  [[43], '#,##0.00;(#,##0.00);"-"', '#,##0.00;-#,##0.00;"-"'],
  [[44], '"$"#,##0.00;"$"(#,##0.00);"$"-', '"¥"#,##0.00;"¥"-#,##0.00;"¥"-'],
  [[47], 'mm:ss.0'],
];

/** These look the same everywhere. Those from 59 on are Thai, and are shown with Western digits. */
const fixedFormats: [ids: number[], code: string][] = [
  [[1, 59], '0'],
  [[2, 60], '0.00'],
  [[3, 61], '#,##0'],
  [[4, 62], '#,##0.00'],
  [[9, 67], '0%'],
  [[10, 68], '0.00%'],
  [[11], '0.00E+00'],
  [[12, 69], '# ?/?'],
  [[13, 70], '# ??/??'],
  [[15, 72], 'd-mmm-yy'],
  [[16, 73], 'd-mmm'],
  [[17, 74], 'mmm-yy'],
  [[18], 'h:mm AM/PM'],
  [[19], 'h:mm:ss AM/PM'],
  [[20, 75], 'h:mm'],
  [[21, 76], 'h:mm:ss'],
  [[45, 78], 'mm:ss'],
  [[46, 79], '[h]:mm:ss'],
  [[48], '##0.0E+0'],
  [[49], '@'],
  [[71, 81], 'd/m/yyyy'],
  [[77], 'd/m/yyyy h:mm'],
];

export function localFormatIds(): number[] {
  return formats.flatMap(([ids]) => ids);
}

/** The code of a format's number, or a marker for `resolveFormat` where that depends on the locale. */
export function builtinFormat(id: number): string {
  if (localFormatIds().includes(id)) return `builtin:${id}`;
  return fixedFormats.find(([ids]) => ids.includes(id))?.[1] ?? 'General';
}

/** The code that a marker or a "system date" stands for; any other code is returned as it is. */
export function resolveFormat(code: string, chinese: boolean): string {
  if (chinese && /^\[\$-(?:F800|x-sysdate)\]/i.test(code)) return chineseDate;
  if (chinese && /^\[\$-(?:F400|x-systime)\]/i.test(code)) return 'h:mm:ss';
  const id = Number(/^builtin:(\d+)$/.exec(code)?.[1]);
  const [, western = code, local = western] = formats.find(([ids]) => ids.includes(id)) ?? [];
  return chinese ? local : western;
}
