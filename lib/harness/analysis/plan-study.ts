import { z } from 'zod';
import type { Check } from '@/lib/core/quality';
import { requiredTopics } from '@/lib/core/requirement';
import { decideFound } from '@/lib/quality/check';
import { filterRows } from '@/lib/tables/filter-rows';
import { filterSchema, makeQuery, querySchema } from '@/lib/tables/query';
import type { Brief, SheetInput } from '../brief';
import type { OutlineContext } from '../recipe';
import { asksForReport } from '../request/genres';
import { affirmed } from '../request/main-object';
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

export function studyOf(sheet: SheetInput, { wording, requirements, corrections }: Brief, plan?: StudyPlan): Study {
  const focus = chooseFocus(
    sheet,
    [wording, ...requiredTopics(requirements), ...corrections.map(affirmed)].join('\n'),
    plan?.columns,
  );
  const { scope = [], asked = [] } = plan ?? {};
  // A bare question wants its answer and a little context, not every breakdown.
  const isBare = asked.length > 0 && !asksForReport(wording) && requirements.length === 0;
  return { focus: isBare ? { ...focus, views: focus.views.slice(0, 1) } : focus, scope, asked };
}

function scopeFault(sheet: SheetInput, scope: StudyPlan['scope'], { language }: Brief): string | null {
  const noRows = { en: 'No row matches it.', zh: '没有符合条件的行。' }[language];
  return faultIn(sheet, makeQuery({ filters: scope })) ?? (filterRows(sheet, scope).length > 0 ? null : noRows);
}

/** An earlier plan on a new sheet. A filter or query that no longer fits is dropped, and the report then needs review. */
export function refitStudy(sheet: SheetInput, plan: StudyPlan, brief: Brief): { outline: StudyPlan; checks: Check[] } {
  if (plan.scope.length + plan.asked.length === 0) return { outline: plan, checks: [] };
  const narrowing = scopeFault(sheet, plan.scope, brief);
  const shown = plan.scope.map(({ column, test, value }) => `${column} ${test} ${value}`).join(', ');
  const faults = plan.asked.map((query) =>
    query.group_by && !sheet.table.columns.includes(query.group_by) ? query.group_by : faultIn(sheet, query),
  );
  const pass = { en: 'The earlier filters and queries fit the new sheet.', zh: '原有的筛选和查询适用于新表格。' };
  const fail = {
    en: 'These filters or queries no longer fit, and were left out',
    zh: '以下筛选或查询不再适用，已略去',
  };
  const found = [narrowing && `${shown}: ${narrowing}`, ...faults].flatMap((fault) => fault ?? []);
  const fix = { en: 'Send a new request.', zh: '请重新提出请求。' };
  return {
    outline: { ...plan, scope: narrowing ? [] : plan.scope, asked: plan.asked.filter((_, at) => !faults[at]) },
    checks: [
      decideFound({ id: 'queries', dimension: 'relevance', required: true, pass, fail }, found, fix, brief.language),
    ],
  };
}

/** Code chooses the standard views. A model, if there is one, adds the queries that the request needs. */
export async function planStudy(
  sheet: SheetInput,
  brief: Brief,
  { ask, notify }: OutlineContext<StudyPlan>,
): Promise<StudyPlan> {
  const { totals, views, scorecard } = studyOf(sheet, brief).focus;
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
  const distinct = [...new Map(reply.queries.map((query) => [JSON.stringify(query), query])).values()];
  return {
    columns,
    scope: isUsable(scopeFault(sheet, reply.scope, brief)) ? reply.scope : [],
    // A scorecard already gives every figure, each in its own format.
    asked: scorecard ? [] : distinct.filter((query) => isUsable(faultIn(sheet, query))),
  };
}
