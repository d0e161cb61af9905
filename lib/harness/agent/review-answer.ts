import { readNumber } from '@/lib/core/number-words';
import type { Check, FigureLink } from '@/lib/core/quality';
import { decideFound, type Expectations } from '@/lib/quality/check';
import { checkContacts } from '@/lib/quality/checks/contacts';
import { checkFigures } from '@/lib/quality/checks/figures';
import { checkNames } from '@/lib/quality/checks/names';
import { type Passage, textOf } from '@/lib/quality/passages';

const seeksAdvice = /\b(?:should|recommend|suggest|advi[cs]e|propos|improve|could we)|建议|应该|推荐|改进|怎么办/i;

const smallCount =
  /(?<![\w-])(?:two|three|four|five|six|seven|eight|nine|ten)(?= (?!hundred|thousand|million)[a-z]|\.|$)|(?<=[有共是为计])[两二三四五六七八九十](?=[人名位个台件次项笔单份条家])/gi;

/** In prose a small number in words claims nothing, but here it is the very answer. */
function inDigits(passage: Passage): Passage {
  return { ...passage, text: passage.text.replace(smallCount, (word) => String(readNumber(word))) };
}

/** A "must" in an answer from the user's files reports what they say, so it proposes nothing unless advice was sought. */
export function reviewAnswer(
  told: readonly Passage[],
  expectations: Expectations,
): { checks: Check[]; terms: string[]; links: FigureLink[] } {
  const { request, language, sources, facts } = expectations;
  const mayPropose = sources.length + facts.length === 0 || seeksAdvice.test(request);
  const isCount = facts.length > 0 && /\bhow many\b|多少|几/i.test(request);
  const { check, terms, links } = checkFigures(isCount ? told.map(inDigits) : told, {
    ...expectations,
    onlyReports: !mayPropose,
  });
  const pass = { en: 'The answer has no gap.', zh: '答复中没有空缺。' };
  const fail = { en: 'The answer has a gap', zh: '答复中留有空缺' };
  const fix = { en: 'Give the value, or say in words that it is not known.', zh: '请给出该内容，或直接说明无法得知。' };
  const gaps = textOf(told).match(/\[\[[^\][\n]+\]\]/g) ?? [];
  const whole = decideFound({ id: 'placeholders', dimension: 'accuracy', pass, fail }, gaps, fix, language);
  return {
    checks: [
      check,
      ...checkContacts(told, expectations),
      ...checkNames(told, expectations),
      ...(gaps.length > 0 ? [whole] : []),
    ],
    terms,
    links,
  };
}
