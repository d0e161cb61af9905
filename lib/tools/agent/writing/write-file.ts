import { OctavoError } from '@/lib/core/errors';
import type { OutputFormat } from '@/lib/core/formats';
import { detectLanguage, type Language } from '@/lib/core/language';
import { customaryTheme } from '@/lib/documents/genres/customary-theme';
import { ruleBlanks } from '@/lib/documents/rule-blanks';
import { textsIn } from '@/lib/documents/texts-in';
import type { Block } from '@/lib/documents/tree';
import { type Rendered, render, type Styling } from '../../builtin/render';
import type { AgentContext, Outcome } from '../agent-tool';
import { asCsv } from './as-csv';
import { describeFile } from './describe-file';
import type { Draft } from './draft';
import { drawChart } from './draw-chart';
import { readDraft } from './read-draft';
import { asDeck, asPages, genreOf } from './shape-text';
import { unwrap } from './tidy-markdown';

export interface Order {
  stem: string;
  format: OutputFormat;
  language: Language;
  look: Styling;
}

export interface Made extends Pick<Outcome, 'facts' | 'operands'> {
  file: Rendered;
  /** For the model. */
  remarks: string[];
}

/** An English memo may quote a Chinese table, so the words around the tables come first. */
function languageOf({ parts }: Draft): Language | null {
  const prose = parts.flatMap((part) =>
    part.type === 'order' ? part.title : part.type === 'table' ? [] : textsIn(part),
  );
  const titles = parts.flatMap((part) => (part.type === 'table' ? part.columns.map(({ title }) => title) : []));
  return detectLanguage(prose.join('\n')) ?? detectLanguage(titles.join('\n'));
}

/** On a slide a chart's title stands below its section's heading, and need not say the same again. */
function withoutEcho(block: Block, at: number, blocks: readonly Block[]): Block {
  if (block.type !== 'chart') return block;
  const heading = blocks.slice(0, at).findLast((earlier) => earlier.type === 'heading');
  return heading?.text === block.title ? { ...block, title: '' } : block;
}

async function writeText({ parts, copied }: Draft, { stem, format, language, look }: Order): Promise<Made> {
  const blocks = parts.map(
    (part): Block => (part.type === 'order' ? drawChart(part, copied.get(part.table) ?? [], { maySort: true }) : part),
  );
  const text = format === 'pptx' ? asDeck(blocks.map(withoutEcho)) : asPages(blocks);
  const template = look.template ?? genreOf(text);
  const styling = { ...look, template, theme: customaryTheme({ ...look, template }) };
  const file = await render({ document: { ...text, language }, look: styling, stem }, format);
  const typed = blocks.flatMap((block) => (block.type === 'table' && !copied.has(block) ? textsIn(block) : []));
  const hasFormulas = typed.some((row) => /\| =.*[A-Z]\d/.test(row));
  return { file, remarks: hasFormulas ? ['Formulas work only in .xlsx. Here they show as typed.'] : [] };
}

type Name = Pick<Order, 'stem' | 'format'> & { isCsv: boolean };

async function make(markdown: string, { isCsv, ...name }: Name, context: AgentContext) {
  const isBook = name.format === 'xlsx';
  const draft = await readDraft(markdown, context, { isDeck: name.format === 'pptx', isCsv });
  if (draft.parts.length === 0)
    throw new OctavoError('invalid_input', 'The content is empty. Give the whole text of the file.');
  const isPlain = draft.parts.every(({ type }) => type !== 'table' && type !== 'order');
  if (isBook && isPlain) draft.parts = (await import('./read-csv')).readCsv(markdown);
  const order = { ...name, language: languageOf(draft) ?? context.language, look: context.look };
  const hasTables = draft.parts.some(({ type }) => type === 'table');
  const write = isBook && hasTables ? (await import('./write-book')).writeBook : writeText;
  return { draft, ...(await write(draft, order)) };
}

export async function writeFile(name: Name, content: string, context: AgentContext): Promise<Outcome> {
  const { markdown, labels } = ruleBlanks(unwrap(content));
  const { draft, file: made, remarks, ...figures } = await make(markdown, name, context);
  const saved = name.isCsv ? asCsv(made) : made;
  const file = { ...saved, notices: [...saved.notices, ...draft.notices] };
  const placed = draft.parts.flatMap((part) => (part.type === 'table' && draft.copied.get(part)) || []);
  const charts = file.document.blocks.flatMap((block) =>
    block.type === 'chart'
      ? `A chart shows ${block.series.map((series) => series.name).join(', ')} by ${block.categoryAxis}.`
      : [],
  );
  const canChoose = draft.parts.some((part) => part.type === 'order' && part.table.columns.length > 2 && !part.columns);
  const choice = canChoose ? [`${charts.join(' ')} To show other columns, name them before the colon.`] : [];
  return {
    text: [`Wrote ${await describeFile(file)}`, ...choice, ...remarks].join('\n'),
    files: [
      { kind: 'written', file, placed: placed.map((row) => row.map(({ text }) => text)), blanks: [...new Set(labels)] },
    ],
    ...figures,
  };
}
