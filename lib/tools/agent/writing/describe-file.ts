import { countScripts } from '@/lib/core/language';
import { counted } from '@/lib/core/text';
import { allText } from '@/lib/documents/read/all-text';
import { readFile } from '@/lib/documents/read/read-file';
import { losesContent } from '@/lib/documents/write/write-document';
import type { Rendered } from '../../builtin/render';
import { isCsv } from './name-file';

/** Pages and slides are counted in the saved bytes. A Word file has no fixed pages. */
async function sizeOf(file: Rendered): Promise<string> {
  const { format, document } = file;
  if (format === 'xlsx' || isCsv(file.filename)) {
    const tables = document.blocks.filter((block) => block.type === 'table');
    const rows = tables.reduce((sum, table) => sum + table.rows.length, 0);
    return `${counted(tables.length, 'table')}, ${counted(rows, 'row')}`;
  }
  if (format === 'pdf') {
    const { countPages } = await import('@/lib/documents/join/count-pages');
    return counted(await countPages(file.bytes), 'page');
  }
  if (format === 'pptx') {
    const { pages } = await readFile(file, { textOnly: true });
    return `${counted(pages ?? 0, 'slide')}${document.title ? ', cover included' : ''}`;
  }
  const { han, words } = countScripts(allText(document));
  return document.language === 'zh' ? counted(han + words, 'character') : counted(han + words, 'word');
}

/** Its name and size, then whatever did not go as asked. */
export async function describeFile(file: Rendered): Promise<string> {
  const { filename, degraded, notices } = file;
  return [
    `${filename}: ${await sizeOf(file)}.`,
    ...(degraded ? [`The .${degraded.from} writer failed, so it is .${file.format}. Do not try again.`] : []),
    ...notices.filter(losesContent).map(({ message }) => message),
  ].join('\n');
}
