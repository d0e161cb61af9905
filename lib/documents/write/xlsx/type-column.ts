import { textCell } from '@/lib/tables/read/grid';
import { orders } from '@/lib/tables/read/settle-convention';
import { surveyColumn } from '@/lib/tables/read/survey-column';
import { amountTyper, dateTyper, hasGroups, type Typed } from './type-text';

/** The texts of a column as numbers or dates, where the whole column leaves no doubt of what they mean. */
export function typeColumn(title: string, texts: readonly string[], isChinese: boolean): (Typed | undefined)[] {
  const survey = surveyColumn(title, texts.map(textCell), isChinese);
  const typeAmount = amountTyper(texts.some(hasGroups));
  if (survey.kind === 'number') {
    const readings = survey.readings.filter((reading) => reading !== undefined);
    // 1.2万 is stored as 1.2, which must not be added to an 8,000 beside it.
    const scales = new Set(readings.map(({ point }) => point?.text.replace(/[^千百万萬亿億]/g, '')));
    if (scales.has(undefined)) return [];
    return texts.map((text) => (scales.size > 1 && /[千万萬亿億]/.test(text) ? undefined : typeAmount(text)));
  }
  if (survey.kind !== 'date') return [];
  const fitting = orders.filter((order) => survey.readings.every((reading) => !reading || reading[order]));
  const daysAt = (at: number) =>
    new Set(
      fitting.map((order) => survey.readings[at]?.[order]).map((cell) => (cell?.type === 'date' ? cell.value : '')),
    );
  if (texts.some((_, at) => daysAt(at).size !== 1)) return [];
  const typeDate = dateTyper();
  return texts.map((text, at) => {
    const [day] = daysAt(at);
    return day ? (typeDate(text, day) ?? typeAmount(text)) : undefined;
  });
}
