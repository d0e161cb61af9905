import type { Language } from '@/lib/core/language';
import type { Block, Chart, Paragraph } from '@/lib/documents/tree';
import type { Sheet } from '@/lib/tables/profile';
import type { Query } from '@/lib/tables/query';
import type { Ledger } from './ledger';
import { type Metric, withUnit } from './metric';

/** What one query shows: a section of the report. */
export interface Finding {
  heading: string;
  /** Its gist in one sentence, for the summary. The blocks do not repeat it. */
  gist: string;
  blocks: Block[];
}

export interface FindingContext {
  sheet: Sheet;
  query: Query;
  metric: Metric;
  ledger: Ledger;
  language: Language;
}

export function paragraphOf(sentences: readonly (string | false | undefined)[], language: Language): Paragraph {
  const text = sentences.filter(Boolean).join(language === 'zh' ? '' : ' ');
  return { type: 'paragraph', content: [{ text }], keepWithNext: true };
}

/** A chart's series, in 万 or thousands once the plain numbers would crowd it. */
export function chartValues(
  values: readonly number[],
  { metric, language }: FindingContext,
): Pick<Chart, 'series' | 'valueAxis' | 'format'> {
  const largest = Math.max(...values.map(Math.abs));
  const steps: [number, number, string][] =
    language === 'zh'
      ? [
          [1e9, 1e8, '亿'],
          [1e5, 1e4, '万'],
        ]
      : [
          [1e8, 1e6, 'millions'],
          [1e5, 1e3, 'thousands'],
        ];
  const [, divisor = 1, word = ''] = (metric.scale === 1 && steps.find(([from]) => largest >= from)) || [];

  const valueAxis = withUnit(
    metric.name,
    language === 'zh' ? word + metric.unit : `${metric.unit} ${word}`.trim(),
    language,
  );
  const top = largest / divisor;
  const exact = divisor === 1 ? metric.decimals : 1;
  return {
    series: [{ name: valueAxis, values: values.map((value) => value / divisor) }],
    valueAxis,
    format: metric.percent
      ? { decimals: 1, percent: true }
      : { decimals: top >= 200 ? 0 : top >= 10 ? Math.min(exact, 1) : exact },
  };
}
