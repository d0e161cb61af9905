import { extensionOf, stemOf } from '@/lib/core/formats';
import type { Language, Phrase } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import type { Output } from '@/lib/core/task';
import { clip, fold, keywordsOf } from '@/lib/core/text';
import { decideFound } from '@/lib/quality/check';
import type { Brief } from '../brief';
import { doneWord } from './agent-prompt';
import type { AgentWork, Call } from './assignment';

const succeeded = ({ outcome }: Call): boolean => !outcome.isError && !outcome.isDoubtful;
const wordsOf = (call: Call): string[] =>
  keywordsOf(
    Object.values(call.arguments)
      .map((value) => JSON.stringify(value))
      .join(' '),
  );

const editingWords = keywordsOf(
  'replace change set add insert delete remove 把 将 的 为 改 改为 改成 替换 修改 添加 删除',
);
const isNamed = (filename: string, given: unknown): boolean =>
  [filename, stemOf(filename)].some((name) => fold(name) === fold(String(given)));

/** Another file, or another change to the same file, does not make up for the one that failed. */
function redoes({ name, arguments: args }: Call, other: Call, filenames: readonly string[]): boolean {
  const wanted = args.file ?? args.filename;
  const isMisnamed =
    wanted === undefined || (args.file !== undefined && !filenames.some((each) => isNamed(each, wanted)));
  if (isMisnamed) return other.name === name;
  const made = other.outcome.files?.find(({ file }) => fold(file.filename).startsWith(fold(stemOf(String(wanted)))));
  if (!made) return args.content !== undefined && other.arguments.content === args.content;
  if (made.kind === 'converted') return other.name === name;
  if (made.kind !== 'edited' || typeof args.change !== 'string') return true;
  const words = keywordsOf(args.change).filter((word) => !editingWords.includes(word));
  return words.length === 0 || keywordsOf(String(other.arguments.change)).some((word) => words.includes(word));
}

/** Whether a later call did what this one could not. */
function isRecovered(call: Call, { calls, filenames }: AgentWork): boolean {
  const later = calls.filter((other) => other.turn > call.turn && succeeded(other));
  const { tool, arguments: args } = call;
  // There are many ways to read, and review will find a figure that none of them gave.
  if (!tool || (tool.isReadOnly && !tool.server))
    return later.length > 0 || (call.fault !== undefined && tool !== undefined && calls.some(succeeded));
  if (!tool.server) return later.some((other) => redoes(call, other, filenames));
  const words = wordsOf(call);
  const wanted = String(args.file ?? args.filename ?? '');
  return later.some(
    (other) =>
      other.outcome.files?.some(({ file }) => file.filename === wanted) ||
      // Finding one person says nothing of another who was not found.
      (other.name === call.name && (words.length === 0 || wordsOf(other).some((word) => words.includes(word)))),
  );
}

function describeFailure({ name, arguments: args, outcome, isRefused }: Call, language: Language): string {
  const call = `${name} ${clip(JSON.stringify(args), 100)}`;
  if (isRefused)
    return { en: `${call} was not permitted, so it was not run`, zh: `${call} 未获许可，没有运行` }[language];
  return `${call}${{ en: ': ', zh: '：' }[language]}${clip(outcome.text, 200)}`;
}

/** The calls whose work is missing from the result. "Not found" may be the very answer to a question. */
export function failuresIn(work: AgentWork, language: Language): string[] {
  const { calls, products } = work;
  const lacks = (call: Call): boolean =>
    Boolean(call.outcome.isError || (call.outcome.isDoubtful && products.length > 0));
  const failed = calls.filter((call) => call.isRefused || (lacks(call) && !isRecovered(call, work)));
  return [...new Set(failed.map((call) => describeFailure(call, language)))];
}

export function closingWords({ said }: Pick<AgentWork, 'said'>): string {
  return said
    .replace(new RegExp(`^\\W*${doneWord}\\b[^\\p{L}\\p{N}]*|(?<=^|\\s)\\**${doneWord}\\W*$`, 'gu'), '')
    .trim();
}

export const wasRefused = ({ calls }: AgentWork): boolean => calls.some(({ isRefused }) => isRefused);

/** Tier 1. */
export function checkCalls(work: AgentWork, language: Language): Check {
  const pass = { en: 'Every step finished.', zh: '所有步骤均已完成。' };
  const spec = {
    id: 'steps',
    dimension: 'completeness' as const,
    pass,
    fail: { en: 'A step failed', zh: '有步骤未完成' },
  };
  const found = [...(work.stopped ? [work.stopped[language]] : []), ...failuresIn(work, language)];
  return decideFound(
    spec,
    found,
    { en: 'Mend the cause, and run the task again.', zh: '请排除原因后重新生成。' },
    language,
  );
}

/** A converted file does not follow its original. There is no check where nothing was converted. */
export function checkCopies({ calls, products }: AgentWork, language: Language): Check[] {
  const copies = products.filter(({ history }) => history[0]?.kind === 'converted');
  if (copies.length === 0) return [];
  const stale = copies.filter(({ history }) => {
    // A copy that was edited has gone its own way.
    if (history.length > 1) return false;
    const at = calls.findIndex(({ outcome }) => outcome.files?.some((made) => history.includes(made)));
    const later = calls.slice(at + 1).flatMap(({ outcome }) => outcome.files ?? []);
    return later.some(({ kind, file }) => kind !== 'converted' && isNamed(file.filename, calls[at]?.arguments.file));
  });
  const pass = { en: 'Each converted file was made from the latest version.', zh: '转换的文件均出自最新版本。' };
  const fail = { en: 'Converted before its original was changed', zh: '以下文件转换之后，原文件又有改动' };
  const fix = { en: 'Convert it again.', zh: '请重新转换。' };
  const found = stale.map(({ file }) => file.filename);
  return [decideFound({ id: 'copies', dimension: 'accuracy', required: true, pass, fail }, found, fix, language)];
}

function missingOutputs(filenames: readonly string[], { outputs, formats }: Brief): Output[] {
  const wanted = outputs.length > 0 ? outputs : formats.map((format) => ({ format, name: null }));
  const free = new Set(filenames);
  const byName = wanted.toSorted((a, b) => Number(a.name === null) - Number(b.name === null));
  return byName.filter(({ name, format }) => {
    const match = [...free].find((filename) =>
      name ? fold(filename) === fold(name) : extensionOf(filename) === format,
    );
    return !(match && free.delete(match));
  });
}

/** Whether there is a file for each that was asked for, or else the answer or the action. */
export function checkDelivery(work: AgentWork, brief: Brief): Check {
  const filenames = work.products.map(({ file }) => file.filename);
  const { language, wants } = brief;
  const decideOn = (pass: Phrase, fail: Phrase, found: string[], fix: Phrase): Check =>
    decideFound({ id: 'delivery', dimension: 'completeness', required: true, pass, fail }, found, fix, language);
  if (wants === 'action') {
    return decideOn(
      { en: 'A tool was used for it.', zh: '已调用工具执行。' },
      { en: 'Nothing was done', zh: '请求未被执行' },
      work.calls.some((call) => call.tool?.server && !call.outcome.isError)
        ? []
        : [{ en: 'no tool was used', zh: '没有调用任何工具' }[language]],
      { en: 'Do it with a tool, or say why none can.', zh: '请调用工具执行，或说明为何无法执行。' },
    );
  }
  if (wants !== 'file' && filenames.length === 0) {
    const didSomething = work.calls.some((call) => call.tool?.server && !call.tool.isReadOnly && succeeded(call));
    const none = { en: 'no answer', zh: '没有答复' }[language];
    return decideOn(
      { en: 'The request has its answer.', zh: '已给出答复。' },
      { en: 'The request was left unanswered', zh: '请求未得到答复' },
      closingWords(work) || didSomething ? [] : [none],
      { en: 'Answer it in a full sentence.', zh: '请用完整的句子作答。' },
    );
  }
  const missing = missingOutputs(filenames, brief).map(
    ({ name, format }) => name ?? { en: `a .${format} file`, zh: `一个 .${format} 文件` }[language],
  );
  return decideOn(
    { en: 'Every file that was asked for is made.', zh: '要求的文件均已生成。' },
    { en: 'Missing', zh: '缺少' },
    missing.length === 0 && filenames.length === 0 ? [{ en: 'a file', zh: '文件' }[language]] : missing,
    { en: 'Make the missing file with a tool, under that very name.', zh: '请调用工具生成缺少的文件，文件名须一致。' },
  );
}
