import type { Document } from '@/lib/documents/tree';
import type { Brief } from './brief';
import type { Repairs, Results, Step } from './graph';

/** One closing step for each format, all from the same tree. */
export function renderSteps(
  { formats, language }: Brief,
  needs: string[],
  compose: (results: Results, repairs: Repairs) => Document,
): Step[] {
  return formats.map((format) => ({
    id: `render_${format}`,
    title: { en: `Make the .${format} file`, zh: `生成 .${format} 文件` }[language],
    action: 'render',
    format,
    needs,
    input: (results, repairs) => ({ document: compose(results, repairs) }),
  }));
}
