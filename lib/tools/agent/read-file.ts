import { z } from 'zod';
import { OctavoError } from '@/lib/core/errors';
import { clip, fold } from '@/lib/core/text';
import type { AgentContext, Outcome } from './agent-tool';
import { defineAgentTool } from './define-agent-tool';
import { findFile } from './find-file';
import { describePicture } from './reading/describe-picture';
import { costOf, listThatFits, splitToFit } from './reading/fit';
import { type Line, readLines } from './reading/read-lines';

const input = z.object({
  file: z.string(),
  find: z.string().optional().describe('Only passages with these words'),
  page: z.number().int().min(1).optional(),
  sheet: z.string().optional(),
});

/** A table's header is repeated on each page, and a passage that was found is shown under its heading. */
function paginate(lines: readonly Line[], tokens: number, isExcerpt: boolean): string[][] {
  const pages: string[][] = [];
  let page: string[] = [];
  let left = 0;
  let above = '';
  for (const { text, under, isRow } of lines) {
    const lead = (isRow || isExcerpt) && under !== text && under !== '' ? under : '';
    const leadCost = (): number => (lead && costOf(lead) <= tokens / 2 ? costOf(lead) : 0);
    const cost = costOf(text);
    const isWhole = cost <= tokens / 2 || cost <= tokens - leadCost();
    for (const piece of isWhole ? [text] : splitToFit(text, Math.floor(tokens / 2))) {
      const size = isWhole ? cost : costOf(piece);
      if (size + (lead === above ? 0 : leadCost()) > left) {
        [page, left, above] = [[], tokens, ''];
        pages.push(page);
      }
      if (lead !== above && leadCost() > 0 && page.at(-1) !== lead) {
        page.push(lead);
        left -= leadCost();
      }
      page.push(piece);
      left -= size;
      above = lead;
    }
  }
  return pages;
}

/** The lines that hold the phrase; failing that all of its words, and failing that any of them. */
function search(lines: readonly Line[], find: string): { found: Line[]; isPartial: boolean } {
  const words = find
    .split(/[\s,，、;；|"“”]+/)
    .map(fold)
    .filter(Boolean);
  const folded = lines.map(({ text }) => fold(text));
  const having = (test: (text: string) => boolean) => lines.filter((_, at) => test(folded[at] ?? ''));
  const whole = having((text) => text.includes(fold(find)) || words.every((word) => text.includes(word)));
  const found = whole.length > 0 ? whole : having((text) => words.some((word) => text.includes(word)));
  // A heading alone answers nothing, so what stands under it comes too.
  const headings = new Set(found.map(({ text }) => text).filter((text) => text.startsWith('#')));
  const chosen = new Set(found);
  // Nor does a table's header.
  const headers = new Set(found.some(({ isRow }) => isRow) ? [] : found.map(({ text }) => text));
  let isInside = false;
  const withSections = lines.filter((line) => {
    if (line.text === line.under) isInside = headings.has(line.text);
    return isInside || chosen.has(line) || (line.isRow && headers.has(line.under));
  });
  return { found: withSections, isPartial: whole.length === 0 };
}

async function run({ file, find, page = 1, sheet }: z.infer<typeof input>, context: AgentContext): Promise<Outcome> {
  if (context.tables.has(fold(file)) && !context.files.has(file)) {
    throw new OctavoError('invalid_input', `${file} is the result of a query. See its rows with query_table.`);
  }
  const named = findFile(context, file);
  const picture = describePicture(named);
  if (picture) return { text: picture };
  const name = named.filename;
  const { lines, unread, notices } = await readLines(named, context, sheet);
  const caveat = unread.length > 0 ? `Not read: ${listThatFits(unread, context.room / 4, ' ')}` : '';
  const wanted = find?.trim() ? `"${clip(find, 40)}"` : undefined;
  const { found, isPartial } = find && wanted ? search(lines, find) : { found: lines, isPartial: false };
  if (found.length === 0) {
    const text = wanted
      ? `Nothing in ${name} holds ${wanted}. Try other words, or leave out find.`
      : `${name} holds no text.`;
    return { text: `${text} ${caveat}`.trim(), notices };
  }

  const subject = wanted ? `${name}, passages with ${isPartial ? 'only some of the words ' : ''}${wanted}` : name;
  const tokens = Math.max(
    20,
    context.room - costOf(`${subject}, page 9999 of 9999:\nRead on with page: 9999.\n${caveat}`),
  );
  const pages = paginate(found, tokens, wanted !== undefined);
  const body = pages[page - 1]?.join('\n');
  if (body === undefined) {
    throw new OctavoError('invalid_input', `There is no page ${page}: the last is page ${pages.length}.`);
  }
  const next = page < pages.length ? `Read on with page: ${page + 1}.` : '';
  const text = [`${subject}, page ${page} of ${pages.length}:`, body, next, caveat].filter(Boolean).join('\n');
  return { text, source: body, notices };
}

export const readFileTool = defineAgentTool({
  name: 'read_file',
  description: 'Read a file’s text, in pages.',
  isReadOnly: true,
  input,
  run,
});
