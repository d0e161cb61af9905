import type { Content } from '@/lib/core/content';
import { OctavoError } from '@/lib/core/errors';
import type { OutputFormat } from '@/lib/core/formats';
import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { lettersOf } from '@/lib/core/text';
import { parseMarkdown } from '@/lib/documents/markdown';
import { toTable } from '@/lib/documents/markdown/to-table';
import type { Block, Document } from '@/lib/documents/tree';
import { slidesToBlocks } from '@/lib/documents/write/pptx/slides-to-blocks';
import { decideFound } from '@/lib/quality/check';
import { asDeck, asPages, genreOf, takeTitle } from '@/lib/tools/agent/writing/shape-text';
import { mapLines, setNotesApart, shieldFormulas, unwrap } from '@/lib/tools/agent/writing/tidy-markdown';
import { writeBookTool } from '@/lib/tools/builtin/write-book';
import { byCodeAlone } from '../graph';
import type { Recipe } from '../recipe';
import { renderSteps } from '../render-steps';
import { withoutOutline } from './without-outline';

type Text = Pick<Document, 'title' | 'subtitle' | 'blocks'>;

const code = /```[\s\S]*?```|`[^`\n]+`/g;
const heading = (text: string): Block => ({ type: 'heading', level: 1, text });

/** A text that opens with its title must not get it twice. */
function lessTitle(title: string, blocks: readonly Block[]): readonly Block[] {
  const own = takeTitle(blocks);
  return own.title && lettersOf(own.title) === lettersOf(title) ? own.body : blocks;
}

const underTitle = (title: string, blocks: readonly Block[]): Block[] => [heading(title), ...lessTitle(title, blocks)];

function textOf(title: string, content: Content, format: OutputFormat): Text {
  if (typeof content === 'string') {
    const markdown = mapLines(unwrap(content), shieldFormulas);
    if (format === 'pptx') return asDeck(underTitle(title, slidesToBlocks(mapLines(markdown, setNotesApart))));
    return asPages(underTitle(title, parseMarkdown(markdown)));
  }
  if ('slides' in content) {
    const blocks = slidesToBlocks(content.slides);
    if (format !== 'pptx') return asPages(underTitle(title, blocks).filter(({ type }) => type !== 'break'));
    const end = blocks.findIndex(({ type }) => type === 'break');
    const rest = lessTitle(title, blocks.slice(0, Math.max(0, end)));
    // A first slide that only repeats the title, with a line or two, is the cover.
    const isCover = rest.length < end && rest.every(({ type }) => type === 'paragraph');
    const cover = isCover ? asDeck([heading(title), ...rest]) : null;
    return cover?.blocks.length === 0 ? { ...cover, blocks: blocks.slice(end + 1) } : { title, blocks };
  }
  const blocks = content.sheets.flatMap(({ name, rows }) => [
    ...(name ? [heading(name)] : []),
    toTable(rows.map((row) => row.map((cell) => String(cell ?? '')))),
  ]);
  return { title, blocks };
}

/** Markdown names a picture by its address, and Octavo fetches none. */
function checkPictures(markdown: string, language: Language): Check[] {
  const found = markdown.replace(code, '').match(/!\[[^\]\n]*\]\([^)\n]{1,200}\)?/g) ?? [];
  const pass = { en: 'No picture is left out.', zh: '没有遗漏图片。' };
  const fail = { en: 'Only the captions of these pictures were kept', zh: '以下图片只保留了说明文字' };
  const fix = { en: 'Leave the picture out of the text.', zh: '请从正文中去掉该图片。' };
  const spec = { id: 'pictures', dimension: 'completeness' as const, pass, fail };
  return found.length > 0 ? [decideFound(spec, found, fix, language)] : [];
}

/** The caller wrote the text. Octavo sets it out and checks it, and needs no model. */
export const typesetRecipe: Recipe<null> = {
  name: 'typeset',
  applies: (_, { supplied }) => supplied?.kind === 'typeset',
  ...withoutOutline,

  compile(brief) {
    const { supplied, language, look, formats } = brief;
    if (supplied?.kind !== 'typeset') throw new OctavoError('internal', 'There is no content to typeset.');
    const { title, content } = supplied;
    const text = textOf(title, content, formats[0] ?? 'docx');
    const markdown = typeof content === 'string' ? content : '';
    const steps = renderSteps(brief, [], () => ({ ...text, language }), {
      template: look.template ?? genreOf(text),
    }).map((step) => (step.format === 'xlsx' ? { ...step, format: writeBookTool.format } : step));
    return {
      steps,
      evidence() {
        return {
          ...byCodeAlone(checkPictures(markdown, language), []),
          // Markup in code is meant. The rest of the text is no label, or its placeholders would pass.
          labels: markdown.match(code) ?? [],
          // The text is its own source, and in the language that its author chose.
          moot: ['language', 'figures', 'names', 'contacts'],
          mayBeBrief: true,
          terms: [],
          links: [],
        };
      },
    };
  },
};
