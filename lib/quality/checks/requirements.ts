import { countScripts, type Language } from '@/lib/core/language';
import type { Check, Problem } from '@/lib/core/quality';
import type { CountRequirement, Requirement } from '@/lib/core/requirement';
import { anyPhrase, fold, namesTopic } from '@/lib/core/text';
import type { Reading } from '@/lib/documents/reading';
import { decide, type Expectations, problemIn } from '../check';
import { isStub, type Passage, sectionsOf } from '../passages';
import { checkItems } from './items';
import { checkOrder } from './order';

/** Words and Chinese characters, each counting as one. */
export function lengthOf(text: string): number {
  const { han, words } = countScripts(text);
  return han + words;
}

/** A contract's clause on governing law is one short sentence, and a table may be mostly figures. */
function isReal(body: string, language: Language): boolean {
  return !isStub(body) && lengthOf(body) + (body.match(/\d+/g)?.length ?? 0) >= (language === 'zh' ? 10 : 6);
}

function checkSection(topic: string, reading: Reading, language: Language): Check {
  const sections = sectionsOf(reading).filter(({ heading }) => namesTopic(heading, topic));
  const covered = sections.some(({ body }) => isReal(body, language));
  const problem = problemIn(language, {
    expected: { en: `A section on ${topic}, with text`, zh: `有实际内容的“${topic}”部分` },
    found: sections[0]
      ? { en: `“${sections[0].heading}” has little or no text`, zh: `“${sections[0].heading}”下几乎没有内容` }
      : { en: `no heading names ${topic}`, zh: `没有以“${topic}”为题的部分` },
    where: sections[0]?.top ?? null,
    fix: { en: `Write the section on ${topic} in full.`, zh: `请完整写出“${topic}”部分。` },
  });
  const pass = { en: `There is a section on “${topic}”, with text.`, zh: `包含“${topic}”部分，且有实际内容。` };
  const fail = { en: `The section on “${topic}” is missing`, zh: `缺少“${topic}”部分` };
  const spec = { id: `section:${topic}`, dimension: 'completeness' as const, required: true, pass, fail };
  return decide(spec, covered ? [] : [problem], language);
}

function checkWording(
  kind: 'contains' | 'omits',
  value: string,
  passages: readonly Passage[],
  language: Language,
): Check {
  const pattern = anyPhrase([value], 'i');
  const holding = passages.filter(({ text }) =>
    kind === 'omits' ? text.search(pattern) >= 0 : fold(text).includes(fold(value)),
  );
  const base = { id: `${kind}:${value}`, dimension: 'completeness' as const, required: true };
  if (kind === 'omits') {
    const expected = { en: `“${value}” is left out.`, zh: `文中未出现“${value}”。` };
    const fix = { en: `Remove “${value}”.`, zh: `请删去“${value}”。` };
    const problems = holding.map(({ section }) => problemIn(language, { expected, found: value, where: section, fix }));
    const fail = { en: 'It holds words that the request ruled out', zh: '出现了要求避免的内容' };
    return decide({ ...base, pass: expected, fail }, problems, language);
  }
  const expected = { en: `“${value}” is included.`, zh: `文中包含“${value}”。` };
  const fix = { en: `Include “${value}”, word for word.`, zh: `请原样写入“${value}”。` };
  const problems = holding.length > 0 ? [] : [problemIn(language, { expected, found: value, where: null, fix })];
  return decide(
    { ...base, pass: expected, fail: { en: 'Required words are missing', zh: '缺少要求写入的内容' } },
    problems,
    language,
  );
}

function checkTable(reading: Reading, language: Language): Check {
  const expected = { en: 'There is a table, as asked.', zh: '按要求包含表格。' };
  const fix = { en: 'Add the table that the request asks for.', zh: '请按要求加入表格。' };
  const found = reading.parts.some((part) => part.type === 'table' && !part.isForm && part.rows.length > 1);
  const problems = found
    ? []
    : [problemIn(language, { expected, found: { en: 'none', zh: '没有表格' }, where: null, fix })];
  const fail = { en: 'A table was asked for', zh: '要求包含表格' };
  return decide({ id: 'table', dimension: 'completeness', required: true, pass: expected, fail }, problems, language);
}

function checkCount({ unit, min, max, quote }: CountRequirement, actual: number, language: Language): Check {
  const measured =
    unit === 'slides' ? { en: `${actual} slides`, zh: `${actual} 页` } : { en: `${actual} words`, zh: `${actual} 字` };
  const tooLong = max !== null && actual > max;
  const problems: Problem[] = [];
  if (tooLong || (min !== null && actual < min)) {
    const ratio = (tooLong ? (max ?? 0) * 0.85 : (min ?? 0) * 1.15) / Math.max(1, actual);
    const percent = Math.round(ratio * 100);
    const fix = {
      en: `Make this text about ${percent}% of its present length.`,
      zh: `请把这部分调整为现有篇幅的 ${percent}% 左右。`,
    };
    problems.push(problemIn(language, { expected: { en: quote, zh: quote }, found: measured, where: null, fix }));
  }
  const pass = { en: `It has ${measured.en}, which fits “${quote}”.`, zh: `共 ${measured.zh}，符合“${quote}”。` };
  const fail = { en: `The length does not fit “${quote}”`, zh: `篇幅不符合“${quote}”` };
  return decide({ id: `count:${unit}`, dimension: 'completeness', required: true, pass, fail }, problems, language);
}

/** Checks the requirements that code can decide. Those of the kind `judged` go to the judge. */
export function checkRequirements(
  { reading, passages, isDeck }: { reading: Reading; passages: readonly Passage[]; isDeck: boolean },
  { requirements, language }: Expectations,
): Check[] {
  const check = (requirement: Requirement): Check | Check[] => {
    switch (requirement.kind) {
      case 'section':
        return checkSection(requirement.value, reading, language);
      case 'contains':
      case 'omits':
        return checkWording(requirement.kind, requirement.value, passages, language);
      case 'table':
        return checkTable(reading, language);
      case 'count':
        if (requirement.unit === 'items') return checkItems(requirement, reading, language);
        if (requirement.unit === 'slides') return isDeck ? checkCount(requirement, reading.pages ?? 0, language) : [];
        return checkCount(requirement, lengthOf(passages.map(({ text }) => text).join(' ')), language);
      case 'order':
        return checkOrder(requirement, reading, language);
      case 'judged':
        return [];
    }
  };
  return requirements.flatMap(check);
}
