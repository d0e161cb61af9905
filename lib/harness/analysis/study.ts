import type { Language } from '@/lib/core/language';
import { capitalise } from '@/lib/core/text';
import { textsIn } from '@/lib/documents/texts-in';
import type { Block } from '@/lib/documents/tree';
import type { Fact } from '@/lib/tables/fact';
import { ratioBehind } from '@/lib/tables/find-ratio';
import { columnOf, type Filter, holdsLevels, type Query, type QueryResult } from '@/lib/tables/query';
import { findOutliersTool } from '@/lib/tools/builtin/find-outliers';
import { queryTableTool } from '@/lib/tools/builtin/query-table';
import type { SheetInput } from '../brief';
import { type Results, resultOf, type Step } from '../graph';
import { describeBreakdown } from './breakdown';
import type { Focus } from './choose-focus';
import { compareMeasures } from './comparison';
import { describeFilters } from './describe-filters';
import { describeOutliers } from './describe-outliers';
import type { Finding, FindingContext } from './finding';
import { type Ledger, openLedger } from './ledger';
import { columnName, metricOf } from './metric';
import { describeScorecard } from './scorecard';
import { describeTotal, describeTotals, type Overview } from './totals';
import { describeTrend } from './trend';

/** Everything that is asked of a sheet. */
export interface Study {
  focus: Focus;
  /** Narrows the focus to some rows. */
  scope: Filter[];
  /** The queries that answer the user's own question. */
  asked: Query[];
}

export interface Analysis {
  overview: Overview;
  findings: Finding[];
  facts: Fact[];
  labels: string[];
  /** All of it as text, for a model to read. */
  digest: string;
}

interface Studied {
  sheet: SheetInput;
  study: Study;
  language: Language;
}

/** The report's scope applies to a query, except on a column that the query filters itself. */
function scoped(query: Query, { scope }: Study): Query {
  const inherited = scope.filter(({ column }) => !query.filters.some((own) => own.column === column));
  return { ...query, filters: [...inherited, ...query.filters] };
}

/** Each measure over all the rows in scope, and by the column that compares them. */
function totalsOf(study: Study): Query[] {
  return study.focus.totals.map((query) => ({ ...scoped(query, study), group_by: study.focus.compareBy }));
}

/** The user's own queries come first, and replace a standard view of the same thing. */
function viewsOf({ study }: Studied): { id: string; query: Query; isAsked: boolean }[] {
  const subject = ({ aggregate, measure, operator, group_by, filters }: Query): string =>
    JSON.stringify([aggregate, measure, operator, group_by, filters]);
  const asked = study.asked.map((query) => scoped(query, study));
  const standard = study.focus.views
    .map((query) => scoped(query, study))
    .filter((query) => !asked.some((other) => subject(other) === subject(query)));
  return [
    ...asked.map((query, index) => ({ id: `ask${index + 1}`, query, isAsked: true })),
    ...standard.map((query, index) => ({ id: `view${index + 1}`, query, isAsked: false })),
  ];
}

function titleOf(query: Query, { sheet, language }: Studied): string {
  const { name } = metricOf(sheet, query, language);
  const by = query.group_by && columnName(query.group_by);
  if (by && ['date', 'period'].includes(columnOf(sheet, query.group_by ?? '').role)) {
    return { en: `${capitalise(name)} trend`, zh: `${name}趋势` }[language];
  }
  return by ? { en: `${capitalise(name)} by ${by}`, zh: `按${by}统计${name}` }[language] : capitalise(name);
}

export function studySteps(studied: Studied): Step[] {
  const { sheet, study, language } = studied;
  const totals = totalsOf(study);
  const queryStep = (id: string, title: string, queries: Query[]): Step => ({
    id,
    title,
    action: queryTableTool.action,
    needs: [],
    input: () => ({ file_id: sheet.fileId, queries }),
  });
  const outliers: Step = {
    id: 'outliers',
    title: { en: 'Unusual records', zh: '查找异常记录' }[language],
    action: findOutliersTool.action,
    needs: [],
    input: () => ({ file_id: sheet.fileId, query: totals[0] }),
    onFailure: 'omit',
  };
  return [
    queryStep('totals', { en: 'Totals', zh: '总体汇总' }[language], totals),
    ...viewsOf(studied).map(({ id, query }) => queryStep(id, titleOf(query, studied), [query])),
    ...(totals[0]?.measure ? [outliers] : []),
  ];
}

function describeView(context: FindingContext, result: QueryResult): Finding | null {
  const { group_by } = context.query;
  if (group_by === null) return describeTotal(context, result);
  const overTime = result.grain !== null || columnOf(context.sheet, group_by).role === 'period';
  return (overTime ? describeTrend : describeBreakdown)(context, group_by, result);
}

/** A query with filters of its own says so wherever it speaks. */
function narrow(finding: Finding | null, { sheet, query, ledger, language }: FindingContext): Finding {
  const rows = ledger.label(describeFilters(sheet, query.filters, language));
  const note = { en: ` (${rows})`, zh: `（${rows}）` }[language];
  if (!finding)
    return {
      heading: '',
      gist: { en: `No record matches${note}.`, zh: `没有符合条件的记录${note}。` }[language],
      blocks: [],
    };
  const mark = (block: Block): Block => (block.type === 'chart' ? { ...block, title: block.title + note } : block);
  return {
    heading: finding.heading + note,
    gist: { en: `${capitalise(rows)}: ${finding.gist}`, zh: `${rows}：${finding.gist}` }[language],
    blocks: finding.blocks.map(mark),
  };
}

/** Turns the steps' results into findings, each figure with its fact. */
export function readStudy(studied: Studied, results: Results): Analysis {
  const { sheet, study, language } = studied;
  const ledgers: Ledger[] = [];
  const contextFor = (query: Query, range: string): FindingContext => {
    const metric = metricOf(sheet, query, language);
    const isLevel = query.measure !== null && query.operator !== 'minus' && holdsLevels(query.measure);
    const [measure, operand] = ratioBehind(sheet, query)?.sides ?? [];
    const worked: Query =
      measure && operand ? { ...query, aggregate: 'sum', measure, operator: 'divided_by', operand } : query;
    const ledger = openLedger(metric, { range, query: worked, isLevel }, language);
    ledgers.push(ledger);
    return { sheet, query, metric, ledger, language };
  };

  const totals = (resultOf(results, 'totals', queryTableTool.output) ?? []).flatMap((result, index) => {
    const query = totalsOf(study)[index];
    return query && result.total ? [{ ...contextFor(query, result.range), result, total: result.total }] : [];
  });
  const { compareBy, scorecard } = study.focus;
  const overview = scorecard ? { figures: [], gist: '' } : describeTotals(totals, language);

  const findings = viewsOf(studied).flatMap(({ id, query, isAsked }) => {
    const [result] = resultOf(results, id, queryTableTool.output) ?? [];
    if (!result) return [];
    const context = contextFor(query, result.range);
    const finding = describeView(context, result);
    const ownRows = isAsked && JSON.stringify(query.filters) !== JSON.stringify(study.scope);
    return (ownRows ? narrow(finding, context) : finding) ?? [];
  });
  const outliers = resultOf(results, 'outliers', findOutliersTool.output);
  const unusual = outliers && totals[0] && describeOutliers(contextFor(totals[0].query, outliers.range), outliers);
  // The key figures have room for two measures.
  const comparison = totals.length > (compareBy ? 1 : 2) && compareMeasures(totals, compareBy);
  findings.push(...[comparison || [], unusual || []].flat());
  if (scorecard) {
    const listed = describeScorecard({ sheet, names: scorecard, scope: study.scope, language });
    findings.push(...listed.findings);
    ledgers.push(...listed.ledgers);
  }

  const digest = [
    [...overview.figures.map(({ label, value }) => `${label}: ${value}`), overview.gist],
    ...findings.map(({ heading, gist, blocks }) => [
      ...(heading ? [`## ${heading}`] : []),
      gist,
      ...blocks.filter(({ type }) => type !== 'chart').flatMap(textsIn),
    ]),
  ];
  return {
    overview,
    findings,
    facts: ledgers.flatMap(({ facts }) => facts),
    labels: [
      ...sheet.table.columns.flatMap((heading) => [heading, columnName(heading)]),
      ...ledgers.flatMap(({ labels }) => labels),
    ],
    digest: digest.map((lines) => lines.join('\n')).join('\n\n'),
  };
}
