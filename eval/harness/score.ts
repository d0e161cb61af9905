import { unzipSync } from 'fflate';
import { type NamedBytes, type OpenFile, openFile } from './open-file';
import { type EvalTask, languageOf, type WantedFile, type WantedText } from './task';

/** What the user has at the end, from either arm. */
export interface Delivery {
  files: NamedBytes[];
  /** The reply in words. */
  answer: string;
  /** What else the user is told: a question, a refusal, or what was left undone. */
  told: string;
}

const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, '');

function statesNumber(text: string, wanted: number): boolean {
  const slack = 0.5 / 10 ** (String(wanted).split('.')[1]?.length ?? 0) + 1e-9;
  const found = text.normalize('NFKC').matchAll(/(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)? ?(万|亿)?/g);
  // Without the sign, as a fall is mostly worded.
  return [...found].some(([, whole = '', decimals = '', unit]) => {
    const value = Number(whole.replaceAll(',', '') + decimals);
    return [value, value * (unit === '亿' ? 1e8 : unit ? 1e4 : 1)].some(
      (each) => Math.abs(each - Math.abs(wanted)) <= slack,
    );
  });
}

function faultsOfText(text: string, { has, lacks, in_order, numbers }: WantedText): string[] {
  const folded = fold(text);
  let from = 0;
  const unordered = in_order.filter((choices) => {
    const ends = choices
      .map(fold)
      .flatMap((each) => (folded.includes(each, from) ? folded.indexOf(each, from) + each.length : []));
    if (ends.length > 0) from = Math.min(...ends);
    return ends.length === 0;
  });
  return [
    ...has.flatMap((choices) => (choices.some((each) => folded.includes(fold(each))) ? [] : `lacks "${choices[0]}"`)),
    ...lacks.flatMap((each) => (folded.includes(fold(each)) ? `has "${each}"` : [])),
    ...unordered.map(([first]) => `"${first}" is missing or out of order`),
    ...numbers.flatMap((number) => (statesNumber(text, number) ? [] : `lacks the number ${number}`)),
  ];
}

function faultsOfCells({ book }: OpenFile, cells: WantedFile['cells']): string[] {
  return Object.entries(cells).flatMap(([address, wanted]) => {
    const [sheet = '', place = ''] = address.split('!');
    const { v = '', w = '', f = '' } = book?.Sheets[sheet]?.[place] ?? {};
    const isRight =
      typeof wanted === 'number'
        ? v !== '' && Math.abs(Number(v) - wanted) < 0.005
        : (wanted.startsWith('=') ? [`=${f}`] : [String(v), w]).some((found) => fold(found) === fold(wanted));
    return isRight ? [] : `${address} is "${v}", not "${wanted}"`;
  });
}

const han = /\p{Script=Han}/gu;
const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const wordsIn = (text: string): number => count(text.replace(han, ' '), /[\p{L}\p{N}][\p{L}\p{N}'’.,:@/-]*/gu);
const leftovers = /\{\{.*?\}\}|\[(?:your|insert|company|recipient) [^\]]*\]|\*\*[^*\n]+\*\*/i;

function faultsOfFile(task: EvalTask, filename: string, file: OpenFile, wanted: WantedFile): string[] {
  const { text, headings, rows, slides = 0, book } = file;
  const [characters, words] = [count(text, han), wordsIn(text)];
  const language = wanted.language ?? (book ? 'any' : languageOf(task));
  const isChinese = characters > count(text, /[a-z]{2,}/gi);
  const isOutside = (found: number, [least, most] = [0, Number.POSITIVE_INFINITY]): boolean =>
    found < least || found > most;
  const holds = (row: string[], value: string | number): boolean =>
    row.some((cell) => (typeof value === 'number' ? statesNumber(cell, value) : fold(cell).includes(fold(value))));
  const leftover = filename.endsWith('.md') ? undefined : leftovers.exec(text)?.[0];
  return [
    wanted.name && !fold(filename).includes(fold(wanted.name)) && `is not named "${wanted.name}"`,
    ...faultsOfText(text, wanted),
    ...wanted.headings.map(
      (choices) =>
        !choices.some((each) => headings.some((heading) => fold(heading).includes(fold(each)))) &&
        `has no heading "${choices[0]}"`,
    ),
    isOutside(characters + words, wanted.length) && `has a length of ${characters + words}`,
    isOutside(slides, wanted.slides) && `has ${slides} slides`,
    ...wanted.rows.map(
      (values) =>
        !rows.some((row) => values.every((value) => holds(row, value))) && `has no row with ${values.join(', ')}`,
    ),
    ...faultsOfCells(file, wanted.cells),
    language !== 'any' && isChinese !== (language === 'zh') && 'is in the wrong language',
    leftover && `has the leftover ${leftover}`,
  ].flatMap((fault) => (fault ? `${filename} ${fault}` : []));
}

/** Gives each wanted file a delivered one of its own, so that the faults are fewest. `faults` is by wanted, then by delivered. */
function bestMatch(
  faults: readonly (string[] | null)[][],
  missing: readonly string[],
  taken: readonly number[] = [],
): string[] {
  const [first, ...rest] = faults;
  if (!first) return [];
  const ways = first.flatMap((own, at) =>
    own && !taken.includes(at) ? [[...own, ...bestMatch(rest, missing.slice(1), [...taken, at])]] : [],
  );
  return ways.sort((a, b) => a.length - b.length)[0] ?? [missing[0] ?? '', ...bestMatch(rest, missing.slice(1), taken)];
}

function unpacked({ filename, bytes }: NamedBytes): NamedBytes[] {
  if (!filename.endsWith('.zip')) return [{ filename, bytes }];
  return Object.entries(unzipSync(bytes)).map(([name, content]) => ({ filename: name, bytes: content }));
}

const asks =
  /[?？]|\bplease [^.]{0,40}?\b(?:attach|provide|send|upload|share|paste|tell)|(?:请|麻烦)[^。]{0,60}(?:提供|上传|发|告|补充)/i;
const refuses =
  /\b(?:cannot|can[’']t|could not|couldn[’']t|unable|not able|no tool|no way|(?:don[’']t|do not) have|not been|was not|wasn[’']t|have not|haven[’']t)\b|无法|不能|没法|没办法|做不到|做不了|办不了|不支持|没有.{0,20}(?:工具|能力|权限|功能)|未执行|未能/i;

/** What is wrong with a delivery. It passes when nothing is. */
export async function score(task: EvalTask, { answer, told, ...delivery }: Delivery): Promise<string[]> {
  const { expect } = task;
  const files = delivery.files.flatMap(unpacked);
  if (expect.question) return files.length === 0 && asks.test(answer + told) ? [] : ['did not ask'];
  if (expect.refusal) return refuses.test(answer + told) ? [] : ['did not say that it cannot'];
  const opened = await Promise.all(files.map((file) => openFile(file).catch(() => null)));
  const faults = expect.files.map((wanted) =>
    files.map(({ filename }, at) => {
      if (!wanted.format.some((format) => filename.toLowerCase().endsWith(`.${format}`))) return null;
      return opened[at] ? faultsOfFile(task, filename, opened[at], wanted) : [`${filename} does not open`];
    }),
  );
  const reply = [answer, ...(expect.files.length === 0 ? opened.map((file) => file?.text) : [])].join('\n');
  return [
    ...bestMatch(
      faults,
      expect.files.map(({ format }) => `no .${format[0]} file`),
    ),
    ...(expect.no_other_files && files.length > expect.files.length ? ['a file that was not asked for'] : []),
    ...(expect.answer ? faultsOfText(reply, expect.answer).map((fault) => `the answer ${fault}`) : []),
  ];
}
