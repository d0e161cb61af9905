import { displayWidth } from '@/lib/core/display-width';
import type { TemplateName, ThemeName } from '@/lib/core/look';
import { textsIn } from '../texts-in';
import { type Block, type Document, plainText } from '../tree';
import { linesIn, paragraphOf } from './lines';
import { setAddress, signOffOf } from './set-address';
import { setDetails, setParties, setSignatures } from './set-details';

export interface Setting {
  template?: TemplateName;
  theme?: ThemeName;
  cover?: boolean;
  contents?: boolean;
}

/** About how many pages the blocks fill. It only decides whether a cover and contents are worth theirs. */
function pagesOf(blocks: readonly Block[]): number {
  const linesOf = (block: Block): number =>
    block.type === 'chart' || block.type === 'timeline' || block.type === 'image'
      ? 14
      : textsIn(block).reduce((lines, text) => lines + Math.ceil(displayWidth(text) / 88) + 0.3, 0);
  return blocks.reduce((lines, block) => lines + linesOf(block), 0) / 38;
}

/** Chinese papers indent each paragraph, whatever the theme. */
function indented(blocks: readonly Block[], { language }: Document): Block[] {
  return blocks.flatMap((block): Block[] =>
    language === 'zh' && block.type === 'paragraph' && !block.style && block.indent === undefined && !block.align
      ? linesIn(block.content).map((line) => paragraphOf([line], { indent: true, keepWithNext: block.keepWithNext }))
      : [block],
  );
}

function formal(document: Document, coverFrom: number): Partial<Document> {
  const { blocks } = document;
  const pages = pagesOf(blocks);
  return {
    blocks: setDetails(blocks, 'bare'),
    opening: pages >= coverFrom ? 'cover' : document.opening,
    contents: document.contents ?? (pages >= 6 && blocks.filter(({ type }) => type === 'heading').length >= 5),
  };
}

/** An official notice's red head names the body that signs it. */
function signerOf({ blocks }: Document): string | undefined {
  const [name] = signOffOf(blocks).lines.map(plainText);
  return name && !/[_\d]/.test(name) ? name : undefined;
}

const templates: Record<TemplateName, (document: Document, setting: Setting) => Partial<Document>> = {
  report: (document) => formal(document, 6),
  proposal: (document) => formal(document, 2),
  plan: (document) => formal(document, 6),
  minutes: (document) => ({
    opening: document.language === 'zh' ? 'centred' : 'block',
    blocks: indented(setDetails(document.blocks, 'form'), document),
  }),
  notice: (document, { theme }) => ({
    opening: theme === 'official' ? 'block' : 'centred',
    issuer: document.issuer ?? (theme === 'official' ? signerOf(document) : undefined),
    blocks: indented(setAddress(document.blocks, document.language), document),
  }),
  letter: (document) => ({
    opening: document.language === 'zh' ? 'centred' : 'subject',
    blocks: indented(setAddress(document.blocks, document.language), document),
  }),
  contract: (document) => ({
    opening: 'centred',
    blocks: indented(setSignatures(setParties(document.blocks)), document),
  }),
};

/** Sets a document out for pages, as its kind is customarily set. No word is added or taken away. */
export function applyTemplate(document: Document, setting: Setting): Document {
  const { template, cover, contents } = setting;
  const set = { ...document, ...(template && templates[template](document, setting)) };
  const opening = cover ? 'cover' : cover === false && set.opening === 'cover' ? 'block' : set.opening;
  return { ...set, opening, contents: contents ?? set.contents };
}
