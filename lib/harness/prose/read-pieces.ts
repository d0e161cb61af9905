import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { lettersOf } from '@/lib/core/text';
import { parseMarkdown } from '@/lib/documents/markdown';
import { blanksNotice, ruleBlanks } from '@/lib/documents/rule-blanks';
import { type Block, type Heading, plainText } from '@/lib/documents/tree';
import { placeholderPattern } from '@/lib/quality/placeholders';
import { writeTextTool } from '@/lib/tools/builtin/write-text';
import { type Repairs, type Results, resultOf } from '../graph';
import { dropRepeats } from './drop-repeats';
import type { Piece } from './prose-step';

export interface Prose {
  /** By piece id, without the piece's own heading. A piece that was not written is absent. */
  blocks: Map<string, Block[]>;
  /** The heading with which a whole-document piece began. */
  title: string | undefined;
  cutOff: (string | null)[];
  notices: Notice[];
}

export function withoutNumbering(heading: string): string {
  const numbering =
    /^\s*(?:第[一二三四五六七八九十\d]+(?:章|节|条|部分)[\s、：:]*|[一二三四五六七八九十]+、\s*|\d{1,2}(?:[.、)]\s*(?!\d))|(?:Section|Part) \d+[.:]\s*)/;
  return heading.replace(numbering, '').replace(/[#*]/g, '').trim();
}

/** Models repeat the title and heading that they were given, and pick their own heading levels. */
function fitUnder(blocks: Block[], known: readonly string[], topLevel: 1 | 2): Block[] {
  const same = (text: string): string => lettersOf(withoutNumbering(text));
  const isEcho = (block: Block): boolean => {
    const text = block.type === 'paragraph' ? plainText(block.content) : '';
    return known.some((heading) => same(heading) === same(block.type === 'heading' ? block.text : text));
  };
  const start = blocks.findIndex((block) => !isEcho(block));
  const body = start < 0 ? [] : blocks.slice(start);
  const highest = Math.min(...body.map((block) => (block.type === 'heading' ? block.level : 3)));
  const below = topLevel === 1 ? 2 : 3;
  return body.map((block) =>
    block.type === 'heading' ? { ...block, level: block.level === highest ? topLevel : below } : block,
  );
}

interface ProseSource {
  results: Results;
  repairs: Repairs;
  title: string;
  language: Language;
  /** A template's tags, which only look like placeholders. */
  keep?: readonly string[];
}

/** Turns the model's replies into blocks, with ruled blanks where only the user knows, and code's fixes applied. */
export function readPieces(
  pieces: readonly Piece[],
  { results, repairs, title, language, keep = [] }: ProseSource,
): Prose {
  const prose: Prose = { blocks: new Map(), title: undefined, cutOff: [], notices: [] };
  const labels: string[] = [];
  const rule = (text: string, pattern?: RegExp): string => {
    const ruled = ruleBlanks(text, { pattern, keep });
    labels.push(...ruled.labels);
    return ruled.markdown;
  };
  const seen = new Set<string>();

  for (const { id, heading } of pieces) {
    const reply = resultOf(results, id, writeTextTool.output);
    if (!reply) continue;
    let markdown = rule(reply.markdown);
    if (repairs.fixes.includes('placeholders')) markdown = rule(markdown, placeholderPattern());
    if (repairs.fixes.includes('repeats')) markdown = dropRepeats(markdown, seen);
    const parsed = parseMarkdown(markdown);
    const [first] = parsed;
    if (heading === null && first?.type === 'heading') prose.title = first.text;
    const blocks = fitUnder(parsed, [prose.title ?? title, heading ?? title], heading === null ? 1 : 2);
    prose.blocks.set(id, blocks);
    const lastSection = blocks.findLast((block): block is Heading => block.type === 'heading' && block.level === 1);
    if (reply.cutOff) prose.cutOff.push(heading ?? lastSection?.text ?? null);
  }
  return { ...prose, notices: blanksNotice(labels, language) };
}
