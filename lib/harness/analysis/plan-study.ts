import { z } from 'zod';
import { requiredTopics } from '@/lib/core/requirement';
import { filterRows } from '@/lib/tables/filter-rows';
import { filterSchema, makeQuery, querySchema } from '@/lib/tables/query';
import type { Brief, SheetInput } from '../brief';
import type { OutlineContext } from '../recipe';
import { asksForReport } from '../request/genres';
import { askQueries, faultIn } from './ask-queries';
import { chooseFocus } from './choose-focus';
import type { Study } from './study';

/** What is remembered of a report. The rest depends on the rows, and is worked out afresh each time. */
export const studyPlanSchema = z.object({
  /** The headline measure and the columns grouped by, so that next week's report keeps its shape. */
  columns: z.array(z.string()),
  scope: z.array(filterSchema),
  asked: z.array(querySchema),
});
export type StudyPlan = z.infer<typeof studyPlanSchema>;

export function studyOf(sheet: SheetInput, { wording, requirements }: Brief, plan?: StudyPlan): Study {
  const focus = chooseFocus(sheet, [wording, ...requiredTopics(requirements)].join('\n'), plan?.columns);
  const { scope = [], asked = [] } = plan ?? {};
  // A bare question wants its answer and a little context, not every breakdown.
  const isBare = asked.length > 0 && !asksForReport(wording) && requirements.length === 0;
  return { focus: isBare ? { ...focus, views: focus.views.slice(0, 1) } : focus, scope, asked };
}

/** Code chooses the standard views. A model, if there is one, adds the queries that the request needs. */
export async function planStudy(
  sheet: SheetInput,
  brief: Brief,
  { ask, notify }: OutlineContext<StudyPlan>,
): Promise<StudyPlan> {
  const { totals, views } = studyOf(sheet, brief).focus;
  const columns = [totals[0]?.measure, ...views.map(({ group_by }) => group_by)].flatMap((heading) => heading ?? []);
  const general = { en: 'The report gives the general findings only.', zh: '报告只包含常规分析。' };
  const reply =
    brief.wording && (await ask((model, signal) => askQueries(model, sheet, brief.request, signal), general));
  if (!reply) return { columns, scope: [], asked: [] };

  function isUsable(fault: string | null): boolean {
    if (fault === null) return true;
    notify('query_dropped', {
      en: `A query by the model was left out. ${fault}`,
      zh: `模型提出的一项查询未被采用。${fault}`,
    });
    return false;
  }
  const noRows = { en: 'No row matches it.', zh: '没有符合条件的行。' }[brief.language];
  const scopeFault =
    faultIn(sheet, makeQuery({ filters: reply.scope })) ?? (filterRows(sheet, reply.scope).length > 0 ? null : noRows);
  const distinct = [...new Map(reply.queries.map((query) => [JSON.stringify(query), query])).values()];
  return {
    columns,
    scope: isUsable(scopeFault) ? reply.scope : [],
    asked: distinct.filter((query) => isUsable(faultIn(sheet, query))),
  };
}
