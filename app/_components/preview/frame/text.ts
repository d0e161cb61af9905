import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfm } from 'micromark-extension-gfm';
import Papa from 'papaparse';
import { listen } from './listen';

const most = { characters: 200_000, rows: 1000 };

const tags: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  blockquote: 'blockquote',
  listItem: 'li',
  emphasis: 'em',
  strong: 'strong',
  delete: 's',
  inlineCode: 'code',
  code: 'pre',
  break: 'br',
  thematicBreak: 'hr',
  link: 'u',
};

function element(tag: string, children: readonly (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  for (const child of children) made.append(child);
  return made;
}

function tableOf(rows: readonly (Node | string)[][], aligns: readonly (string | null)[] = []): HTMLElement {
  const lines = rows.map((row, index) => {
    const cells = row.map((content, column) => {
      const cell = element(index === 0 ? 'th' : 'td', [content]);
      cell.style.textAlign = aligns[column] ?? '';
      return cell;
    });
    return element('tr', cells);
  });
  return element('table', lines);
}

/** No address and no markup is taken from the file: HTML stays text, and a picture is its description. */
function toElement(node: Nodes): Node | string {
  if (node.type === 'text') return node.value;
  if (node.type === 'table') {
    const rows = node.children.map((row) => row.children.map(toElement));
    return tableOf(rows, node.align ?? []);
  }
  if ('alt' in node) return element('em', [node.alt ?? '']);
  const children = 'children' in node ? node.children.map(toElement) : 'value' in node ? [node.value] : [];
  if (node.type === 'heading') return element(`h${node.depth}`, children);
  if (node.type !== 'list') return element(tags[node.type] ?? 'span', children);
  return node.ordered ? Object.assign(element('ol', children), { start: node.start ?? 1 }) : element('ul', children);
}

function fromMarkdownText(text: string): (Node | string)[] {
  const extensions = [gfm({ singleTilde: false }), cjkFriendlyExtension()];
  return fromMarkdown(text, { extensions, mdastExtensions: [gfmFromMarkdown()] }).children.map(toElement);
}

/** Chinese Excel and Notepad save as GBK. */
function decode(bytes: ArrayBuffer): string {
  const [first, second] = new Uint8Array(bytes);
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gb18030').decode(bytes);
  }
}

listen(async ({ bytes, extension }, main) => {
  const whole = decode(bytes);
  if (extension === 'csv' || extension === 'tsv') {
    const { data } = Papa.parse<string[]>(whole.trimEnd(), { preview: most.rows + 1 });
    main.className = 'fills';
    main.append(tableOf(data.slice(0, most.rows)));
    return { isCut: data.length > most.rows };
  }
  const text = whole.slice(0, most.characters);
  const content = extension === 'md' ? fromMarkdownText(text) : [element('pre', [text])];
  main.append(Object.assign(element('article', content), { className: 'page text' }));
  return { isCut: text.length < whole.length };
});
