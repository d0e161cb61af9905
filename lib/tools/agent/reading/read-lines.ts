import type { Notice } from '@/lib/core/notice';
import { readFile } from '@/lib/documents/read/read-file';
import type { NamedFile } from '@/lib/documents/read/reader';
import { toText } from '@/lib/documents/to-text';
import type { Document } from '@/lib/documents/tree';
import type { AgentContext } from '../agent-tool';
import { optionsFor } from '../find-table';
import { oncePerFile } from './once-per-file';

export interface Line {
  text: string;
  /** The heading that it stands under, or the header of its table. */
  under: string;
  isRow: boolean;
}

export interface Reading {
  lines: Line[];
  /** What the file holds and the lines do not, for the model. */
  unread: string[];
  notices: Notice[];
}

function linesOf(document: Document): Line[] {
  const { language, blocks, footer } = document;
  const textsOf = (part: Partial<Document>) => toText({ language, title: '', blocks: [], ...part }).split('\n');
  let heading = '';
  const prose = (text: string): Line => ({ text, under: heading, isRow: false });
  const opening = textsOf({ ...document, blocks: [], footer: undefined }).map(prose);
  const body = blocks.flatMap((block): Line[] => {
    if (block.type === 'table') {
      const header = rowLine(block.columns.map(({ title }) => title));
      const isForm = block.look === 'form';
      const rows = [...block.rows, ...(block.total ? [block.total] : [])].map(rowLine);
      const toLine = isForm ? prose : (text: string) => ({ text, under: header, isRow: true });
      return [prose(block.caption ?? ''), prose(header), ...rows.map(toLine)];
    }
    const texts = textsOf({ blocks: [block] });
    if (block.type === 'heading') heading = texts.join(' ');
    return texts.map(prose);
  });
  return [...opening, ...body, prose(footer ?? '')].filter(({ text }) => text.trim() !== '');
}

export function rowLine(cells: readonly string[]): string {
  return cells.map((text) => text.replace(/(?<!\s)\s*\n\s*/g, ' ').replaceAll('|', '\\|')).join(' | ');
}

export async function readLines(file: NamedFile, context: AgentContext, sheetName?: string): Promise<Reading> {
  const options = await optionsFor(context, file, sheetName);
  const { lines, losses } = await oncePerFile(file, `lines ${JSON.stringify(options)}`, async () => {
    const { document, losses } = await readFile(file, { ...options, textOnly: true });
    return { lines: linesOf(document), losses };
  });
  const lost = losses.filter(({ code, isContent }) => isContent && code !== 'other_sheets');
  const colon = { en: ': ', zh: '：' }[context.language];
  return {
    lines,
    unread: lost.map(({ message }) => message.en),
    notices: lost.map(({ message }) => ({
      code: 'unread',
      message: file.filename + colon + message[context.language],
    })),
  };
}
