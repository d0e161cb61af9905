import { isOctavoError, OctavoError } from '@/lib/core/errors';
import { safeStem } from '@/lib/core/filename';
import { textsIn } from '@/lib/documents/texts-in';
import { defineTool } from '../tool';
import { renderTool } from './render';

function addHint(cause: unknown): never {
  if (!isOctavoError(cause) || !cause.message.startsWith('The formula')) throw cause;
  throw new OctavoError(cause.code, `${cause.message} If it is text, put an apostrophe before the =.`, { cause });
}

/** As `write_xlsx`, whose permission it shares, but a cell that starts with `=` is a formula. Only for text that a caller wrote. */
export const writeBookTool = defineTool({
  ...renderTool('xlsx'),
  format: 'xlsx with formulas',
  purpose: 'writes a sheet for each table, and calculates its formulas',
  async run({ document: { title, blocks, language }, look, stem = title }) {
    const { writeBook } = await import('../agent/writing/write-book');
    const hasTables = blocks.some(({ type }) => type === 'table');
    const asText = () => blocks.flatMap((block) => (block.type === 'heading' ? `## ${block.text}` : textsIn(block)));
    const body = hasTables ? blocks : (await import('../agent/writing/read-csv')).readCsv(asText().join('\n'));
    const parts = [{ type: 'heading', level: 1, text: title } as const, ...body];
    const order = { stem: safeStem(stem), format: 'xlsx' as const, language, look };
    const { file, remarks } = await writeBook({ parts, copied: new Map(), notices: [] }, order).catch(addHint);
    return { ...file, notices: [...file.notices, ...remarks.map((message) => ({ code: 'formulas', message }))] };
  },
});
