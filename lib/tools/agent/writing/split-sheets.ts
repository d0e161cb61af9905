import type { Language } from '@/lib/core/language';
import { plainText, type Table } from '@/lib/documents/tree';
import type { Part } from './draft';

export interface SheetParts {
  /** As the model wrote it, so that its formulas can name it. */
  name: string;
  above: Part[];
  table: Table;
  below: Part[];
}

const isDrawing = ({ type }: Part): boolean => type === 'order' || type === 'image' || type === 'chart';

/** Where the parts between two tables start to be about the second: at its heading, or at a line that leads in. */
function turnIn(between: readonly Part[]): number {
  const heading = between.findLastIndex(({ type }) => type === 'heading');
  const last = between.at(-1);
  const leadsIn = last?.type === 'paragraph' && /[:：]$/.test(plainText(last.content));
  return heading >= 0 ? heading : between.length - Number(leadsIn);
}

/** A sheet for each table. Headings alone only name it, so that its header is in row 1. */
export function splitSheets(parts: readonly Part[], title: string, language: Language): SheetParts[] {
  const sheets: SheetParts[] = [];
  let between: Part[] = [];
  for (const part of parts) {
    if (part.type !== 'table') {
      between.push(part);
      continue;
    }
    const earlier = sheets.at(-1);
    earlier?.below.push(...between.splice(0, turnIn(between)));
    const wish =
      between.findLast((each) => each.type === 'heading')?.text ??
      earlier?.name ??
      (title || { en: 'Data', zh: '数据' }[language]);
    let name = wish;
    for (let copy = 2; sheets.some((sheet) => sheet.name.toLowerCase() === name.toLowerCase()); copy++)
      name = `${wish.replace(/ \(\d+\)$/, '')} (${copy})`;
    const text = between.filter((each) => !isDrawing(each));
    const above = text.some(({ type }) => type !== 'heading') ? text : [];
    sheets.push({ name, above, table: part, below: between.filter(isDrawing) });
    between = [];
  }
  sheets.at(-1)?.below.push(...between);
  return sheets;
}
