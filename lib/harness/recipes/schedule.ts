import { OctavoError } from '@/lib/core/errors';
import type { Problem } from '@/lib/core/quality';
import { askWork, planWorkTool, type Work, workSchema } from '@/lib/tools/builtin/plan-work';
import type { Rendered } from '@/lib/tools/builtin/render';
import { writeCalendarTool } from '@/lib/tools/builtin/write-calendar';
import { inMemory } from '@/lib/tools/tool';
import { type CodeFix, type Results, resultOf, type Step } from '../graph';
import type { Recipe } from '../recipe';
import { outputStem, renderSteps } from '../render-steps';
import { hashOf } from '../run';
import { planCalendar } from '../schedule/plan-calendar';
import { planDocument } from '../schedule/plan-document';
import { preparePlan } from '../schedule/prepare-plan';
import { reviewPlan } from '../schedule/review-plan';
import { calendarFor } from '../schedule/schedule-input';

/** What code mends in prose, the model must mend in a task's few words. */
const asProblem: Record<CodeFix, Problem> = {
  placeholders: { expected: '', found: 'a placeholder', where: null, fix: 'Reword it so that it needs none.' },
  repeats: { expected: '', found: 'a repeated sentence', where: null, fix: 'Say each thing once.' },
};

/** A study or project plan. The model names the work, and code puts it on days. */
export const scheduleRecipe: Recipe<Work> = {
  name: 'schedule',
  applies: (_, { schedule }) => schedule !== null,
  needsModel: true,
  learnsFromSimilar: false,
  outlineSchema: workSchema,
  // The outline holds no dates. But as a fixed deadline nears, the same request means less time, and other work.
  isReusable: ({ terms }, brief) =>
    brief.texts.length === 0 && terms.length === 0 && typeof preparePlan(brief).said.deadline !== 'string',

  async outline(brief, { ask }) {
    const { assignment } = preparePlan(brief);
    const work = await ask((model, signal) => askWork(model, assignment, signal), {
      en: 'Nothing was made.',
      zh: '没有生成文件。',
    });
    if (work?.phases.some(({ tasks }) => tasks.some(({ title }) => /\p{L}/u.test(title)))) return work;
    const message = {
      en: 'The model named no work to put on the calendar. Try again, or use a stronger model.',
      zh: '模型没有给出可以排期的任务。请重试，或换用更强的模型。',
    };
    throw new OctavoError('bad_reply', message[brief.language]);
  },

  compile(brief, draft) {
    const { language, formats, wording } = brief;
    const prepared = preparePlan(brief);
    const { assignment, stamp, today } = prepared;
    const scheduleOf = (results: Results) =>
      prepared.scheduleOf(resultOf(results, 'work', planWorkTool.output)?.work ?? draft);
    const calendarOf = (results: Results) =>
      planCalendar(scheduleOf(results), hashOf([wording, today]).slice(0, 16), stamp);

    const work: Step = {
      id: 'work',
      title: { en: 'Settle the phases and tasks', zh: '确定阶段和任务' }[language],
      action: planWorkTool.action,
      needs: [],
      section: null,
      input(_, { revisions: { work: revision }, fixes }) {
        const problems = [...(revision?.problems ?? []), ...fixes.map((fix) => asProblem[fix])];
        const previous = revision?.previous ?? JSON.stringify(draft);
        return { assignment, draft, revision: problems.length > 0 ? { previous, problems } : undefined };
      },
    };
    const documents = renderSteps(brief, [work.id], (results, _, format) => planDocument(scheduleOf(results), format));
    const calendar: Step = {
      id: 'render_ics',
      title: { en: 'Make the .ics file', zh: '生成 .ics 文件' }[language],
      action: writeCalendarTool.action,
      needs: [work.id],
      input: (results) => ({ calendar: calendarOf(results), stem: outputStem(brief) }),
    };
    return {
      steps: [work, ...documents, ...(calendarFor(prepared, wording, formats) === 'none' ? [] : [calendar])],
      evidence(results) {
        const saved = resultOf(results, calendar.id, writeCalendarTool.output);
        const made = {
          schedule: scheduleOf(results),
          documents: documents.flatMap(({ id }) => resultOf(results, id, inMemory<Rendered>()) ?? []),
          calendar: saved && { bytes: saved.bytes, expected: calendarOf(results) },
        };
        return reviewPlan(made, prepared, brief);
      },
    };
  },
};
