const digits = '零一二三四五六七八九';
const places: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

/** Reads a number below ten thousand, such as 三百零五, 十二 or 三点五. */
export function parseChineseNumber(text: string): number {
  const [whole = '', fraction = ''] = text.replaceAll('两', '二').split('点');
  let total = 0;
  let digit = 0;
  for (const character of whole) {
    const place = places[character];
    if (place) total += (digit || 1) * place;
    digit = place ? 0 : digits.indexOf(character);
  }
  return total + digit + Number(`0.${[...fraction].map((character) => digits.indexOf(character)).join('')}`);
}
