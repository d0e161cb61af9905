import { extensionOf } from '@/lib/core/formats';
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

/** Whether a later call did what this one could not. */
function isRecovered(call: Call, calls: readonly Call[]): boolean {
  const later = calls.filter((other) => other.turn > call.turn && succeeded(other));
  const { tool, arguments: args } = call;
  // There are many ways to read, and review will find a figure that none of them gave.
  if (!tool || (tool.isReadOnly && !tool.server)) return later.length > 0;
  const words = wordsOf(call);
  const wanted = String(args.file ?? args.filename ?? '');
  return later.some(
    (other) =>
      other.outcome.files?.some(({ file }) => file.filename === wanted) ||
      // Finding one person says nothing of another who was not found.
      (other.name === call.name &&
        (!tool.server || words.length === 0 || wordsOf(other).some((word) => words.includes(word)))),
  );
}

function describeFailure({ name, arguments: args, outcome, isRefused }: Call, language: Language): string {
  const call = `${name} ${clip(JSON.stringify(args), 100)}`;
  if (isRefused)
    return { en: `${call} was not permitted, so it was not run`, zh: `${call} 未获许可，没有运行` }[language];
  return `${call}${{ en: ': ', zh: '：' }[language]}${clip(outcome.text, 200)}`;
}

/** The calls whose work is missing from the result. "Not found" may be the very answer to a question. */
export function failuresIn({ calls, products }: AgentWork, language: Language): string[] {
  const lacks = (call: Call): boolean =>
    Boolean(call.outcome.isError || (call.outcome.isDoubtful && products.length > 0));
  const failed = calls.filter((call) => call.isRefused || (lacks(call) && !isRecovered(call, calls)));
  return [...new Set(failed.map((call) => describeFailure(call, language)))];
}

export function closingWords({ said }: AgentWork): string {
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
  if (wants === 'answer' && filenames.length === 0) {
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
