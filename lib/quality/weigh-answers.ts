import type { Language, Phrase } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { clip, lettersOf, namesTopic } from '@/lib/core/text';
import { type Answers, chartMark, type Hearing, keyOf, type Question } from './judge';
import { type Passage, textOf } from './passages';

export function leaveUnchecked(questions: readonly Question[], reason: Phrase, language: Language): Check[] {
  return questions.map(({ id, dimension, required, claim }) => ({
    id,
    dimension,
    required,
    status: 'unchecked',
    by: 'judge',
    detail: { en: `Not verified: ${claim.en} (${reason.en})`, zh: `未能核实：${claim.zh}（${reason.zh}）` }[language],
    problems: [],
  }));
}

/** Null when the answer's quote is not where it should be. Only a "no" may come without one. */
function weigh(
  question: Question,
  { quote: marked, answer, fix }: Answers[string],
  passages: readonly Passage[],
  language: Language,
): Check | null {
  const { id, dimension, required, claim, topic } = question;
  const quote = marked.replace(chartMark, '');
  // Evidence about one section has to come from that section, and a title or heading shows nothing to be well done.
  const home = topic ? passages.find(({ type, text }) => type === 'heading' && namesTopic(text, topic)) : undefined;
  const within = passages.filter(({ section }) => !home || section === home.section);
  const isHeading = ({ type }: Passage): boolean => type === 'title' || type === 'heading';
  const headings = lettersOf(textOf(within.filter(isHeading)));
  const body = lettersOf(textOf(within.filter((passage) => !isHeading(passage) && passage.type !== 'label')));
  const letters = lettersOf(quote);
  const pieces = quote.split(/\.{3}|…+/).map(lettersOf);
  const found =
    letters.length >= (/\p{Script=Han}/u.test(letters) ? 3 : 4) &&
    pieces.every((piece) => lettersOf(textOf(within)).includes(piece));

  const base = { id, dimension, required, by: 'judge' as const };
  if (answer === 'yes') {
    const detail = {
      en: `Confirmed: ${claim.en} (“${clip(quote, 70)}”)`,
      zh: `已确认：${claim.zh}（“${clip(quote, 40)}”）`,
    };
    return found && (!headings.includes(letters) || body.includes(letters))
      ? { ...base, status: 'pass', detail: detail[language], problems: [] }
      : null;
  }
  if (!found && letters !== '') return null;
  const atFault =
    home ?? passages.find(({ text }) => found && lettersOf(text).includes(pieces.findLast(Boolean) ?? letters));
  const problem = { expected: claim[language], found: quote, where: atFault?.section ?? null, fix };
  const detail = { en: `Not met: ${claim.en}. ${fix}`, zh: `未达到要求：${claim.zh}。${fix}` }[language];
  return { ...base, status: 'fail', detail, problems: [problem] };
}

const mostSlips = 2;

const failsControl = ({ controls }: Hearing, answers: Answers): boolean =>
  controls.some((place) => answers[keyOf(place)]?.answer !== 'no');

/** The keys of the few answers whose quotes cannot be found, from a judge that has otherwise shown that it reads. */
export function slipsIn(
  questions: readonly Question[],
  hearing: Hearing,
  answers: Answers,
  passages: readonly Passage[],
): string[] {
  const keys = hearing.questions.flatMap((_, place) => (hearing.controls.includes(place) ? [] : keyOf(place)));
  const slips = keys.filter((key, index) => {
    const [question, answer] = [questions[index], answers[key]];
    return question && answer && !weigh(question, answer, passages, hearing.language);
  });
  return failsControl(hearing, answers) || slips.length > mostSlips ? [] : slips;
}

/** Believes the judge only if it answers the control questions rightly and its quotes are really in the file. */
export function weighAnswers(
  questions: readonly Question[],
  hearing: Hearing,
  answers: Answers,
  passages: readonly Passage[],
): Check[] {
  const { controls, language, questions: asked } = hearing;
  if (failsControl(hearing, answers)) {
    const reason = { en: 'the reviewing model got a control question wrong', zh: '评审模型答错了对照问题' };
    return leaveUnchecked(questions, reason, language);
  }
  const given = asked.flatMap((_, place) => (controls.includes(place) ? [] : [answers[keyOf(place)]]));
  const checks = questions.map((question, index) => given[index] && weigh(question, given[index], passages, language));
  // One misquote is a slip. More show a judge that has not read the file.
  const isCareless = checks.filter((check) => !check).length > 1;
  const reason = { en: 'the reviewing model’s evidence is not in the text', zh: '评审模型的引文在相应内容中找不到' };
  return questions.flatMap((question, index) => {
    // A doubt that cannot be confirmed is still a reason to look.
    const required = question.required || given[index]?.answer === 'no';
    return (!isCareless && checks[index]) || leaveUnchecked([{ ...question, required }], reason, language);
  });
}
