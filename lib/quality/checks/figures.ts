import type { Phrase } from '@/lib/core/language';
import type { Check, FigureLink, Problem } from '@/lib/core/quality';
import { clip, splitSentences } from '@/lib/core/text';
import { decide, type Expectations, problemIn } from '../check';
import { grounder } from '../figures/ground';
import { linkTo } from '../figures/link';
import { type Passage, textOf } from '../passages';
import { shown } from './table-totals';

/** The heading of a first column that only counts the rows. */
const numbersRows = /^(?:no\.?|#|number|rank|row|step|序号|编号|排名|名次) \| /i;

/** A row's name that is a band of values, and claims none. */
const band = /^(?:(?:up to|under|over|more than|less than) \d+|\d+ ?(?:to|[-–~至]) ?\d+)(?: days|天)? \| /i;

/** The clause that holds a term, which is enough for the user to recognise it. */
function clauseWith(text: string, sentence: string): string {
  const clauses = sentence.replace(/[.。]$/, '').split(/[，；;]|, /);
  const clause = clauses.find((candidate) => candidate.normalize('NFKC').includes(text)) ?? sentence;
  const from = clause.indexOf(' ', clause.indexOf(text) - 70);
  return clip(clause.indexOf(text) > 70 && from > 0 ? `…${clause.slice(from + 1)}` : clause, 120);
}

/**
 * Every figure and date must match a fact, a source or the request, or in a table be `derived` from its other figures.
 * Also lists the terms that the draft proposes, and what each of the other figures rests on.
 */
export function checkFigures(
  passages: readonly Passage[],
  expectations: Expectations,
  derived: ReadonlySet<number> = new Set(),
): { check: Check; terms: string[]; links: FigureLink[] } {
  const { language } = expectations;
  const ground = grounder(expectations, textOf(passages));
  const problems: Problem[] = [];
  const terms = new Set<string>();
  const links: FigureLink[] = [];
  let grounded = 0;

  let row = 0;
  for (const [line, { type, text: passage, section, header = '' }] of passages.entries()) {
    row = type === 'table' && passage !== header ? row + 1 : 0;
    const ordinal =
      numbersRows.test(header) && passage.startsWith(`${row} | `)
        ? `${row} | `
        : type === 'table'
          ? (band.exec(passage)?.[0] ?? '')
          : '';
    for (const sentence of type === 'table' ? [passage] : splitSentences(passage)) {
      for (const { text, outcome, basis } of ground(
        sentence.slice(ordinal.length),
        `${section ?? ''} ${header}`,
        line,
      )) {
        if (basis) links.push(linkTo(basis, text, section));
        const lacksSource = typeof outcome === 'object' ? outcome.mayBeChance : outcome === 'ungrounded';
        const isWorkedOut = type === 'table' && lacksSource && derived.has(shown(text));
        if (outcome === 'grounded' || isWorkedOut) grounded++;
        else if (outcome === 'proposed') terms.add(clauseWith(text, sentence));
        else problems.push(problemIn(language, describeFault(text, clip(sentence, 120), section, outcome)));
      }
    }
  }

  const pass = grounded
    ? {
        en: `Every figure and date that is stated as fact matches a source (${grounded} checked).`,
        zh: `作为事实陈述的数字和日期均有出处（共核对 ${grounded} 处）。`,
      }
    : { en: 'No figure or date is stated as fact.', zh: '文中没有作为事实陈述的数字或日期。' };
  const fail = expectations.generalKnowledge
    ? { en: 'These figures come from the model’s memory; please verify them', zh: '以下数字来自模型的记忆，请自行核实' }
    : { en: 'Figures that no source supports', zh: '以下数字没有出处或用法有误' };
  const check = decide({ id: 'figures', dimension: 'accuracy', required: true, pass, fail }, problems, language);
  // A history essay needs its years. They are not removed, but neither can they be vouched for.
  const unverifiable = expectations.generalKnowledge && check.status === 'fail';
  return { check: unverifiable ? { ...check, status: 'unchecked', problems: [] } : check, terms: [...terms], links };
}

function describeFault(
  text: string,
  sentence: string,
  where: string | null,
  outcome: 'ungrounded' | { misuse: Phrase },
): Parameters<typeof problemIn>[1] {
  const expected = { en: 'Only figures that a source gives', zh: '只使用有出处的数字' };
  const found = { en: `${text} in “${sentence}”`, zh: `“${sentence}”中的 ${text}` };
  if (outcome === 'ungrounded') {
    const fix = {
      en: `No source gives ${text}. Use the source’s figure, or drop the claim, or leave a blank.`,
      zh: `材料中没有 ${text}。请改用材料中的数字，或删去这一说法，或留空待填。`,
    };
    return { expected, found, where, fix };
  }
  const { en, zh } = outcome.misuse;
  return {
    expected,
    found,
    where,
    fix: { en: `Correct the use of ${text}: ${en}.`, zh: `请更正 ${text} 的用法：${zh}。` },
  };
}
