import { clip } from '@/lib/core/text';
import type { Inputs } from '../brief';

/** A line for each attachment, with a sheet's headings or a text's opening words where those have been read. */
export function describeFiles({ files, sheet, texts }: Inputs): string {
  const lines = files.map(({ filename, fileId }) => {
    const text = texts.find((each) => each.filename === filename)?.text.replace(/\s+/g, ' ');
    const held =
      sheet?.fileId === fileId ? `${sheet.table.rows.length} rows of ${sheet.table.columns.join(', ')}` : text;
    return held ? `${filename}: ${clip(held, 300)}` : filename;
  });
  return lines.join('\n');
}
