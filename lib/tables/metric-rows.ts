import { nameSuggests, splitHeading } from './column-names';
import { type ColumnProfile, columnsIn, type Sheet } from './profile';

const rate =
  /\b(?:rate|ratio|margin|score|rating|nps|csat|ctr|cvr|cp[acm]|roi|roas|aov|arpu)$|^(?:average|avg)\b|率$|占比$|满意度$|评分$|单价$|^(?:平均|人均)/i;
const money = /\b(?:revenue|sales|turnover|gmv|profit|spend)$|(?:收入|营收|销售额|营业额|成交额|利润|毛利|花费)$/i;
const counted =
  /\b(?:orders|visitors|visits|sessions|views|clicks|impressions|sign-?ups|leads|tickets|headcount|units|[dwm]au|[pu]v)$|(?:订单|访客|访问|浏览|点击|曝光|线索|人数|销量|[日周月]活)(?=[数量]?$)/i;

/** Whether a row's label names a rate, score or average. */
export function namesRate(label: string): boolean {
  const { name, unit } = splitHeading(label);
  return unit === '%' || rate.test(name);
}

/** Labels of one kind, such as "New users" and "Returning users", may be parts of a whole. */
function kindOf(label: string): string | null {
  const { name } = splitHeading(label);
  if (namesRate(label)) return 'rate';
  if (/\b(?:users|customers)$|[用客]户数?$/i.test(name)) return 'people';
  return money.test(name) ? 'money' : (counted.exec(name)?.[0].toLowerCase() ?? null);
}

function namesMetrics({ heading, values }: ColumnProfile): boolean {
  const kinds = values.flatMap((value) => kindOf(value) ?? []);
  return (
    (values.length > 1 && nameSuggests('metric', heading)) ||
    (new Set(kinds).size > 1 && kinds.length >= values.length / 2)
  );
}

/** The column that says what each row measures, where rows measure unlike things: revenue, orders, a conversion rate. */
export function metricColumn(sheet: Sheet): ColumnProfile | undefined {
  return columnsIn(sheet, 'measure').length > 0 ? columnsIn(sheet, 'name', 'category').find(namesMetrics) : undefined;
}

/** That column, where each metric has just one row. */
export function scorecardColumn(sheet: Sheet): ColumnProfile | undefined {
  const column = metricColumn(sheet);
  return column?.distinct === sheet.table.rows.length ? column : undefined;
}
