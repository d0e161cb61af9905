import { joinList, type Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Check, FigureLink } from '@/lib/core/quality';
import { decide, problemIn } from '@/lib/quality/check';
import { distinctLinks } from '@/lib/quality/figures/link';
import { answersSchema, askJudge, fitsJudge, type Hearing, prepareHearing } from '@/lib/quality/judge';
import type { Passage } from '@/lib/quality/passages';
import { reviewCopy } from '@/lib/quality/review-copy';
import { reviewFile } from '@/lib/quality/review-file';
import { mergeChecks, scoreChecks } from '@/lib/quality/scores';
import { leaveUnchecked, slipsIn, weighAnswers } from '@/lib/quality/weigh-answers';
import type { Converted } from '@/lib/tools/builtin/convert-file';
import type { Rendered } from '@/lib/tools/builtin/render';
import { askOrGoOn } from '../ask-or-go-on';
import type { Brief } from '../brief';
import { describeFormats, describeLook } from '../describe-look';
import type { Evidence } from '../graph';
import type { Run } from '../run';
import type { Execution } from './execute';
import type { BoundStep } from './select';

export interface Review {
  checks: Check[];
  /** What the user must be told if this round is delivered. */
  notices: Notice[];
  figures: FigureLink[];
}

interface Reviewed {
  steps: readonly BoundStep[];
  execution: Execution;
  files: readonly Rendered[];
  copies: readonly Converted[];
  evidence: Evidence;
}

/** Tier 1. Any other step that fails ends the task before review, so there is a check only where one may fail. */
function checkSteps({ steps, execution }: Reviewed, language: Language): Check[] {
  const flagged = steps.filter(({ onFailure }) => onFailure === 'flag');
  const expected = { en: 'Every step finished.', zh: '所有步骤均已完成。' };
  const fix = { en: 'Mend the cause, and run the task again.', zh: '请排除原因后重新生成。' };
  const problems = flagged
    .filter(({ id }) => !execution.results.has(id))
    .map(({ id, state }) =>
      problemIn(language, { expected, found: execution.failures.get(id) ?? state.reason, where: null, fix }),
    );
  const spec = {
    id: 'steps',
    dimension: 'completeness' as const,
    pass: expected,
    fail: { en: 'A step failed', zh: '有步骤未完成' },
  };
  return flagged.length > 0 ? [decide(spec, problems, language)] : [];
}

/** Tier 3. The judge is asked only about a file that code found no fault in. */
async function judge(
  run: Run,
  brief: Brief,
  { questions, material }: Evidence,
  passages: readonly Passage[] | undefined,
): Promise<Check[]> {
  const { request, language } = brief;
  const { model } = run;
  const skip = (en: string, zh: string): Check[] => leaveUnchecked(questions, { en, zh }, language);
  if (questions.length === 0) return [];
  if (!model) return skip('that takes a model, and none is set', '这需要模型，而当前未配置');
  if (!run.review.judge) return skip('the judge is turned off in the settings', '设置中已关闭模型评审');
  if (!passages) return skip('the file failed other checks first', '文件未通过前面的检查');

  const hearing = prepareHearing(questions, passages, { request, material, language });
  if (!fitsJudge(hearing, model)) return skip('the file is too long for the model to read', '文件过长，模型无法通读');
  const hear = (asked: Hearing) => {
    const step = { key: 'judge', input: asked, output: answersSchema, usesModel: true };
    return askOrGoOn(
      run.step(step, (signal) => askJudge(model, asked, signal)),
      false,
    );
  };
  const outcome = await hear(hearing);
  if (!('reply' in outcome)) return skip(outcome.reason, outcome.reason);
  const misquoted = slipsIn(questions, hearing, outcome.reply, passages);
  // Only the evidence is asked for again. An answer is never put to a second vote.
  const second = misquoted.length > 0 ? await hear({ ...hearing, misquoted }) : outcome;
  const answers = { ...outcome.reply };
  for (const key of misquoted) {
    const again = 'reply' in second ? second.reply[key] : undefined;
    if (again && again.answer === answers[key]?.answer) answers[key] = again;
  }
  return weighAnswers(questions, hearing, answers, passages);
}

function noticesOf(
  { steps, execution, files, copies, evidence }: Reviewed,
  terms: readonly string[],
  language: Language,
): Notice[] {
  const omitted = steps.flatMap(({ id, onFailure }) => (onFailure === 'omit' && execution.failures.get(id)) || []);
  const list = joinList(
    [...new Set(terms)].map((term) => `“${term}”`),
    language,
  );
  const confirm = {
    en: `The draft proposes these terms; please confirm them: ${list}.`,
    zh: `以下条款由草稿拟定，请确认：${list}。`,
  };
  return [
    ...evidence.notices,
    ...(terms.length > 0 ? [{ code: 'proposed_terms', message: confirm[language] }] : []),
    ...omitted.map((error) => ({
      code: 'part_omitted',
      message: { en: `A part was left out. ${error}`, zh: `有一部分未能生成。${error}` }[language],
    })),
    ...[...files, ...copies].flatMap(({ notices }) => notices),
  ];
}

/** Layer 7: reopens each file and reviews it in three tiers, cheapest first. */
export function quality(run: Run, brief: Brief, reviewed: Reviewed): Promise<Review> {
  return run.layer('quality', async () => {
    const { language } = brief;
    const { evidence, files, copies } = reviewed;
    const expectations = {
      ...brief,
      facts: evidence.facts,
      labels: evidence.labels,
      sources: [
        ...brief.texts.map(({ text }) => text),
        ...[brief.look.issuer ?? [], brief.look.reference ?? []].flat(),
      ],
    };
    const reviews = await Promise.all(files.map((file) => reviewFile(file, expectations, evidence)));
    const byCode = mergeChecks([
      ...checkSteps(reviewed, language),
      ...reviews.flatMap(({ checks }) => checks).filter(({ id }) => !evidence.moot?.includes(id)),
      ...(await Promise.all(copies.map((file) => reviewCopy(file, language)))).flat(),
      ...evidence.checks,
    ]);
    const isSound = byCode.every(({ status }) => status !== 'fail');
    const read = files[0] && reviews[0]?.passages?.concat(describeLook(brief.look, files[0]), describeFormats(files));
    const judged = isSound ? (evidence.judged ?? read) : undefined;
    const questions = evidence.questions.filter(({ id }) => !byCode.some((check) => check.id === id));
    const checks = [...byCode, ...(await judge(run, brief, { ...evidence, questions }, judged))];

    const ids = (status: Check['status']): string =>
      checks.flatMap((check) => (check.status === status ? check.id : [])).join(', ') || 'none';
    const detail = `${scoreChecks(checks).verdict}: ${checks.length} checks; failed: ${ids('fail')}; unchecked: ${ids('unchecked')}`;
    return {
      result: {
        checks,
        figures: distinctLinks(evidence.links ?? reviews.flatMap(({ links }) => links)),
        notices: noticesOf(reviewed, evidence.terms ?? reviews[0]?.terms ?? [], language),
      },
      detail,
    };
  });
}
