import type * as Md from 'mdast';
import { clip } from '@/lib/core/text';
import { hidesAddress, isSafeLink } from '../../inlines';
import { labelParts } from '../../markdown/comments';
import { parseSyntax } from '../../markdown/parse-syntax';
import { sourceOf, textOf, toBlocks } from '../../markdown/to-blocks';
import { toInlines } from '../../markdown/to-inlines';
import { type Block, type Document, type Inline, plainText, type Table } from '../../tree';
import { markedText } from '../../txt-marks';
import { countedWere, countLosses, type LossKind, somePlaces } from '../count-losses';
import type { Reader } from '../reader';
import { dropTags } from './drop-tags';
import { openText } from './open-text';
import { readBars } from './read-bars';
import { resolveReferences, takePictures } from './take-pictures';

type Draft = Omit<Document, 'language'>;

const lossKinds = {
  pictures: {
    isContent: true,
    message: (count, places) => ({
      zh: `${count} 张图片（${somePlaces(places, 3).zh}）已略去，只保留说明文字：只读取内嵌在文件中的 PNG 和 JPEG 图片。`,
      en: `${countedWere(count, 'picture')} left out (${somePlaces(places, 3).en}), keeping any description: only PNG and JPEG pictures inside the file are read.`,
    }),
  },
  links: {
    isContent: false,
    message: (count, places) => ({
      zh: `${count} 个链接（${somePlaces(places, 3).zh}）位于标题或表格中，或不是网址，只保留了文字。`,
      en: `${countedWere(count, 'link')} kept as text alone (${somePlaces(places, 3).en}), being in a heading or a table, or not to the web.`,
    }),
  },
  html: {
    isContent: false,
    message: (count, places) => ({
      zh: `${count} 个 HTML 元素（${somePlaces(places, 3).zh}）只保留了文字。`,
      en: `${countedWere(count, 'HTML element')} kept as text alone (${somePlaces(places, 3).en}).`,
    }),
  },
  typed_html: {
    isContent: true,
    message: (count, places) => ({
      zh: `${count} 个 HTML 元素（${somePlaces(places, 3).zh}）无法解析，标签按原样显示。`,
      en: `${countedWere(count, 'HTML element')} not understood (${somePlaces(places, 3).en}), so the tags show as typed.`,
    }),
  },
  deep_headings: {
    isContent: false,
    message: (count) => ({
      zh: `${count} 个五级及以下的标题已改为四级。`,
      en: `${countedWere(count, 'heading')} raised to level 4, the deepest there is.`,
    }),
  },
} satisfies Record<string, LossKind>;

export const readMd: Reader = (file, options) =>
  openText(file, options?.encoding, (text) => readMarkdown(text, file.filename));

export function readMarkdown(text: string, name: string) {
  const losses = countLosses(lossKinds);
  const { draft, body } = takeFrontMatter(text);
  const { blocks } = draft;
  const { root, source } = parseSyntax(body, { definitions: true, name });
  resolveReferences(root, source);
  const pictures = root.children.map((node) => takePictures(node, (picture) => losses.add('pictures', picture)));
  dropTags(root, source, losses.add);
  for (const url of plainLinks(root, false)) losses.add('links', clip(url, 60));

  const nodes = root.children;
  const tops = nodes.filter((node): node is Md.Heading => node.type === 'heading' && node.depth === 1);
  const lead = nodes.find((node) => node.type !== 'paragraph' || (textOf(node) && !labelOf(node, source)?.part));
  const title = tops.find((top) => tops.length === 1 && top === lead && [textOf(top), ''].includes(draft.title));
  if (title) draft.title = textOf(title);
  const lift = title || tops.length === 0 ? 1 : 0;

  let caption: string | undefined;
  for (const [index, node] of nodes.entries()) {
    const [before, after, last] = [nodes[index - 1], nodes[index + 1], blocks.at(-1)];
    const label = labelOf(node, source);
    const chart = node.type === 'code' && node.meta === 'chart' ? readBars('', node.value.split('\n')) : undefined;
    if (label) {
      const byPlace =
        before && before === title && !draft.subtitle
          ? 'subtitle'
          : last?.type === 'image' && !last.caption && pictures[index - 1]?.includes(last)
            ? 'picture'
            : after?.type === 'table'
              ? 'caption'
              : 'note';
      const part = label.part ?? byPlace;
      const text = markedText(label.content);
      const isLinked = label.content.some(hidesAddress);
      if (isLinked || part === 'note') blocks.push({ type: 'paragraph', style: 'note', content: label.content });
      else if (part === 'picture') Object.assign(last ?? {}, { caption: text });
      else if (part === 'caption' && after?.type === 'table') caption = text;
      else if (part !== 'caption' && !draft[part]) draft[part] = text;
      else blocks.push({ type: 'paragraph', style: 'note', content: label.content });
    } else if (node.type === 'heading') {
      const level = ([1, 2, 3] as const).find((each) => each >= node.depth - lift) ?? 4;
      if (node.depth - lift > 4) losses.add('deep_headings');
      if (node !== title && textOf(node)) blocks.push({ type: 'heading', level, text: textOf(node) });
    } else if (chart) {
      const isTitled = last?.type === 'paragraph' && before?.type === 'paragraph' && !labelOf(before, source);
      if (isTitled) blocks.pop();
      blocks.push({ ...chart, title: isTitled ? markedText(last.content) : '' });
    } else {
      for (const block of figuresOf(node, source) ?? toBlocks([node], source)) {
        blocks.push(block.type === 'table' ? { ...asForm(block), ...(caption && { caption }) } : block);
        caption = undefined;
      }
    }
    blocks.push(...(pictures[index] ?? []));
  }
  return { document: draft, losses: losses.list() };
}

/** The title, subtitle and author take their places. Other settings stay, as a note, since they may be words that matter. */
export function takeFrontMatter(text: string): { draft: Draft; body: string } {
  const draft: Draft = { title: '', blocks: [] };
  const [whole, matter = ''] =
    /^---[ \t]*\n([^\s:#][^:\n]*:(?:[ \t].*)?\n(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/.exec(text) ?? [];
  const isSetting = (line: string) => /^(?:\s|#|- |$|[^:]+:(?:\s|$))/.test(line);
  if (!whole || !matter.split('\n').every(isSetting)) return { draft, body: text };
  const rest = matter.split('\n').filter((line) => {
    const [, key, , value] = /^(title|subtitle|author): +(["']?)([^\s>|[].*?)\2\s*$/.exec(line) ?? [];
    const part = key === 'author' ? 'issuer' : key === 'title' ? key : 'subtitle';
    if (!value || draft[part]) return line !== '';
    draft[part] = value;
    return false;
  });
  if (rest.length > 0) draft.blocks.push({ type: 'paragraph', style: 'note', content: [{ text: rest.join('\n') }] });
  return { draft, body: text.slice(whole.length) };
}

/** A line set in `_` alone, and what the comment after it says that it is. */
function labelOf(
  node: Md.Nodes,
  source: string,
): { content: Inline[]; part?: (typeof labelParts)[number] } | undefined {
  if (node.type !== 'paragraph') return undefined;
  const [first, ...rest] = node.children;
  if (first?.type !== 'emphasis' || !sourceOf(first, source).startsWith('_')) return undefined;
  const part = labelParts.find((name) => plainText(toInlines(rest)) === `<!-- ${name} -->`);
  return part || rest.length === 0 ? { content: toInlines(first.children), part } : undefined;
}

function figuresOf(node: Md.Nodes, source: string): Block[] | undefined {
  const isFigure = (line: string) => line === '' || /^\+ .*: \*\*.+\*\*$/.test(line);
  if (node.type !== 'list' || !sourceOf(node, source).split('\n').every(isFigure)) return undefined;
  const items = node.children.flatMap(({ children: [first] }) => {
    const content = first?.type === 'paragraph' ? toInlines(first.children) : [];
    const cut = content.findLastIndex((inline) => !inline.bold) + 1;
    return { label: markedText(content.slice(0, cut)).replace(/: $/, ''), value: markedText(content.slice(cut)) };
  });
  return [{ type: 'figures', items }];
}

/** Markdown has no table without a header, so an empty one stands for none. */
function asForm(table: Table): Table {
  const [first, ...rows] = table.rows;
  if (!first || table.columns.some(({ title }) => title !== '')) return table;
  return {
    ...table,
    look: 'form',
    columns: table.columns.map((each, at) => ({ ...each, title: first[at] ?? '' })),
    rows,
  };
}

/** The addresses that the tree has no place for. */
function plainLinks(node: Md.Nodes, isPlain: boolean): string[] {
  if (node.type === 'link') {
    const isHidden = hidesAddress({ link: node.url, text: plainText(toInlines(node.children)) });
    return isHidden && (isPlain || !isSafeLink(node.url)) ? [node.url] : [];
  }
  const inside = isPlain || node.type === 'heading' || node.type === 'table';
  return 'children' in node ? node.children.flatMap((child) => plainLinks(child, inside)) : [];
}
