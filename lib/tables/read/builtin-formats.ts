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

/** SheetJS reports a cell's format code but not its number, so each of these is given a code that names it. */
export function builtinMarkers(): [id: number, marker: string][] {
  return formats.flatMap(([ids]) => ids.map((id): [number, string] => [id, `builtin:${id}`]));
}

/** The code that a marker or a "system date" stands for; any other code is returned as it is. */
export function resolveFormat(code: string, chinese: boolean): string {
  if (chinese && /^\[\$-(?:F800|x-sysdate)\]/i.test(code)) return chineseDate;
  if (chinese && /^\[\$-(?:F400|x-systime)\]/i.test(code)) return 'h:mm:ss';
  const id = Number(/^builtin:(\d+)$/.exec(code)?.[1]);
  const [, western = code, local = western] = formats.find(([ids]) => ids.includes(id)) ?? [];
  return chinese ? local : western;
}
