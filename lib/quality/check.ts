import type { Language, Phrase } from '@/lib/core/language';
import type { Check, Dimension, Problem } from '@/lib/core/quality';
import type { Requirement } from '@/lib/core/requirement';
import type { Fact } from '@/lib/tables/fact';

/** What a file is held to. */
export interface Expectations {
  /** Verbatim. */
  request: string;
  language: Language;
  requirements: readonly Requirement[];
  facts: readonly Fact[];
  /** The text of attached files, and anything else that the user supplied. */
  sources: readonly string[];
  /** The user's own labels, which may be in any language and hold any character. */
  labels: readonly string[];
  /** The subject is public knowledge, which no attached source could confirm. */
  generalKnowledge: boolean;
  /** The text says what the sources say, so no figure in it is a proposal. */
  onlyReports?: boolean;
}

export interface CheckSpec {
  id: string;
  dimension: Dimension;
  required?: boolean;
  pass: Phrase;
  /** Followed by what was found. */
  fail: Phrase;
}

/** A check by code: it passes when no problem was found. */
export function decide(spec: CheckSpec, problems: readonly Problem[], language: Language): Check {
  const { id, dimension, required = false } = spec;
  const base = { id, dimension, required, by: 'code' as const, problems: [...problems] };
  if (problems.length === 0) return { ...base, status: 'pass', detail: spec.pass[language] };
  const found = [...new Set(problems.map((problem) => problem.found))];
  const clauses = found.slice(0, 3).map((text, at, all) => (at < all.length - 1 ? text.replace(/[.。]$/, '') : text));
  const shown = clauses.join({ en: '; ', zh: '；' }[language]) + (found.length > 3 ? ' …' : '');
  return { ...base, status: 'fail', detail: `${spec.fail[language]}${{ en: ': ', zh: '：' }[language]}${shown}` };
}

/** Words a problem in the task's language. What was found is often the file's own text, which needs no wording. */
export function problemIn(
  language: Language,
  { expected, found, where, fix }: { expected: Phrase; found: Phrase | string; where: string | null; fix: Phrase },
): Problem {
  return {
    expected: expected[language],
    found: typeof found === 'string' ? found : found[language],
    where,
    fix: fix[language],
  };
}

/** A check of a file as a whole, in which each thing that was found is a problem with the same fix. */
export function decideFound(spec: CheckSpec, found: readonly string[], fix: Phrase, language: Language): Check {
  const problems = found.map((each) => problemIn(language, { expected: spec.pass, found: each, where: null, fix }));
  return decide(spec, problems, language);
}

/** Something that the request requires, and that only its user can decide. */
export function leaveOpen(id: string, dimension: Dimension, detail: string): Check {
  return { id, dimension, status: 'unchecked', by: 'code', required: true, detail, problems: [] };
}
