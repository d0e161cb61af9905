import { readNumber } from '@/lib/core/number-words';
import type { Figure } from './find-figures';

const [capitals, plain] = ['壹贰叁肆伍陆柒捌玖拾佰仟', '一二三四五六七八九十百千'];
const digit = '[壹贰叁肆伍陆柒捌玖]';
const amount = new RegExp(
  `([壹贰叁肆伍陆柒捌玖拾][零${capitals}万亿]*)[元圆]零?(?:(${digit})角)?(?:(${digit})分)?`,
  'g',
);

function read(text = ''): number {
  for (const [mark, size] of Object.entries({ 亿: 1e8, 万: 1e4 })) {
    const at = text.lastIndexOf(mark);
    if (at >= 0) return read(text.slice(0, at)) * size + read(text.slice(at + 1));
  }
  return readNumber([...text].map((each) => plain[capitals.indexOf(each)] ?? each).join(''));
}

/** Amounts in the capitals of a contract or a receipt, such as 壹万贰仟元伍角. */
export function findCapitals(text: string): Figure[] {
  return [...text.matchAll(amount)].map(({ 0: found, 1: yuan, 2: jiao, 3: fen, index }) => {
    const value = read(yuan) + read(jiao) / 10 + read(fen) / 100;
    return { text: found, index, kind: 'money', unit: '¥', value, tolerance: 0.005, scaled: false };
  });
}
