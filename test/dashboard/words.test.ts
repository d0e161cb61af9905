import { expect, it } from 'vitest';
import { chinese } from '@/app/_language/chinese';
import { english } from '@/app/_language/english';

/** Each text by its path. One that takes values is given some. */
function textsOf(words, path = '') {
  if (typeof words === 'function') return [[path, words('2', '3')]];
  if (typeof words !== 'object') return [[path, words]];
  return Object.entries(words).flatMap(([key, inner]) => textsOf(inner, path ? `${path}.${key}` : key));
}

// The two samples of a batch differ in what they ask.
const [en, zh] = [english, chinese].map((words) => textsOf(words).filter(([path]) => !path.includes('batchRequest')));
const isName =
  /^(?:Word|PDF|PowerPoint|Excel|Markdown|ZIP|API|OpenAPI 3\.1|DeepSeek|Agnes|OpenAI|Ollama|Token|Ctrl\/Cmd \+ Enter|2 \/ 3)$/;

it('has every text in both languages', () => {
  expect(zh.map(([path]) => path).sort()).toEqual(en.map(([path]) => path).sort());
  expect([...en, ...zh].filter(([, text]) => !text.trim() || /undefined|NaN/.test(text))).toEqual([]);
});

it('leaves none untranslated', () => {
  expect(zh.filter(([, text]) => !/\p{Script=Han}/u.test(text) && !isName.test(text))).toEqual([]);
  expect(en.filter(([, text]) => /\p{Script=Han}/u.test(text))).toEqual([]);
});
