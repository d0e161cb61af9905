import type { Notice } from '@/lib/core/notice';
import type { Check } from '@/lib/core/quality';
import { clip } from '@/lib/core/text';
import { parseMarkdown } from '@/lib/documents/markdown';
import { type Reading, readingOf } from '@/lib/documents/reading';
import { checkRequirements } from '@/lib/quality/checks/requirements';
import type { Question } from '@/lib/quality/judge';
import { passagesOf } from '@/lib/quality/passages';
import type { Brief } from '../brief';
import { byCodeAlone, type Evidence } from '../graph';
import { fitToPrompt } from '../prose/material';
import { fulfilsRequest, isConsistent, isFaithful, requirementQuestions } from '../prose/rubric';
import { asksQuestion } from '../request/genres';
import type { AgentWork } from './assignment';
import { checkCalls, checkCopies, checkDelivery, closingWords, wasRefused } from './check-work';
import { reviewAnswer } from './review-answer';
import { reviewProduct } from './review-product';

const wantsTelling = /\b(?:tell|let) (?:me|us)\b|告诉我|跟我说|和我说|回复我|报给我/i;

const didTheWork: Question = {
  ...fulfilsRequest,
  ask: 'The material is what was attached and what each tool gave, and the document is every file and reply that came of it. Is all of the request done or answered, with the right figures, and with the right branch of any condition taken?',
};

/** What the judge is told of the work. Long results are clipped, and the files themselves are the document. */
function logOf({ shown, calls }: AgentWork, brief: Brief): string {
  const lines = calls.map(
    ({ name, arguments: { content: _, ...args }, outcome }) =>
      `${name} ${clip(JSON.stringify(args), 400)} gave:\n${outcome.text}`,
  );
  return fitToPrompt([...brief.context.map(({ text }) => text), ...shown, ...lines].join('\n\n'), brief.request, brief);
}

/** One file may hold what the request requires, but none may hold what it rules out. */
function checkAcross(readings: readonly { reading: Reading; isDeck: boolean }[], brief: Brief): Check[] {
  const expectations = { ...brief, facts: [], sources: [], labels: [] };
  const checks = readings.flatMap((each) =>
    checkRequirements({ ...each, passages: passagesOf(each.reading) }, expectations),
  );
  const isMet = (id: string): boolean =>
    !id.startsWith('omits:') && checks.some((check) => check.id === id && check.status === 'pass');
  return checks.filter(({ id, status }) => status === 'pass' || !isMet(id));
}

function doubtNotices({ calls }: AgentWork, { language }: Brief): Notice[] {
  return calls.flatMap(({ name, outcome }) => {
    const said = clip(outcome.text, 200);
    const message = { en: `${name} said: ${said}`, zh: `${name} 返回：${said}` }[language];
    return outcome.isDoubtful ? [{ code: 'tool_said', message }] : [];
  });
}

/** Reviews the agent's files and its answer, and says what to ask the judge. */
export async function reviewWork(work: AgentWork, brief: Brief): Promise<Evidence> {
  const { language } = brief;
  const { products, expectations } = work;
  const reviews = await Promise.all(
    products.map(async (product) => ({
      ...(await reviewProduct(product, work)),
      filename: product.file.filename,
    })),
  );
  const isAsked = asksQuestion(brief.wording) || wantsTelling.test(brief.wording);
  // A model that has mended a file often says only that it is done, and its answer stands.
  const replies = [...(isAsked ? work.saidBefore : []), work.said].map((said) => closingWords({ said }));
  const said = replies.findLast(Boolean) ?? '';
  const isAnswer = said !== '' && (products.length === 0 || isAsked);
  const reply = readingOf({ document: { title: '', language, blocks: parseMarkdown(said) }, pages: null });
  const told = passagesOf(reply).slice(1);
  const answer = isAnswer ? reviewAnswer(told, expectations) : null;

  // With several files, the user and the model must both know which one is at fault.
  const fileChecks = reviews.flatMap(({ checks, filename }) =>
    checks.map((check) =>
      check.status !== 'fail' || products.length === 1
        ? check
        : {
            ...check,
            detail: `${filename}: ${check.detail}`,
            problems: check.problems.map((problem) => ({ ...problem, found: `${filename}: ${problem.found}` })),
          },
    ),
  );
  const readings = [
    ...reviews.flatMap(({ reading, filename }) => (reading ? { reading, isDeck: filename.endsWith('.pptx') } : [])),
    ...(isAnswer && brief.wants === 'answer' ? [{ reading: reply, isDeck: false }] : []),
  ];
  // What a refusal left undone is no fault to repair.
  const asked = wasRefused(work) ? [] : [checkDelivery(work, brief), ...checkAcross(readings, brief)];
  const checks = [
    checkCalls(work, language),
    ...asked,
    ...fileChecks,
    ...checkCopies(work, language),
    ...(answer?.checks ?? []),
  ];
  const remark = { en: `The model adds: ${said}`, zh: `模型补充说明：${said}` }[language];
  const notices = [
    ...work.notices,
    ...reviews.flatMap((review) => review.notices),
    ...doubtNotices(work, brief),
    ...(said && !isAnswer ? [{ code: 'remark', message: remark }] : []),
  ];
  const hasSources = expectations.sources.length + expectations.facts.length > 0;
  const closing = said ? `(The reply to the user:)` : '(The work is reported as done.)';
  return {
    ...byCodeAlone(checks, notices),
    material: logOf(work, brief),
    questions: [
      didTheWork,
      ...requirementQuestions(brief.requirements),
      hasSources ? { ...isFaithful, ask: `${isFaithful.ask.slice(0, -1)} or the request?` } : isConsistent,
    ],
    judged: [...reviews.flatMap(({ judged }) => judged), { type: 'label', text: closing, section: null }, ...told],
    terms: [...reviews.flatMap(({ terms }) => terms), ...(answer?.terms ?? [])],
    links: [...reviews.flatMap(({ links = [] }) => links), ...(answer?.links ?? [])],
    answer: isAnswer ? said : null,
  };
}
