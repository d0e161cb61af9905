import type { PhrasingContent } from 'mdast';
import { tidyInlines } from '../../inlines';
import type { Inline } from '../../tree';

export function toPhrasing(content: readonly Inline[]): PhrasingContent[] {
  const runs = tidyInlines(content.flatMap(splitAtBreaks).flatMap(freeEdges));
  const nodes = runs.flatMap((inline, index) => {
    if (inline.code) return styled(inline, { type: 'inlineCode', value: inline.text }, runs[index - 1]);
    return inline.text.split(/(\n)/).flatMap((value): PhrasingContent[] => {
      if (value === '\n') return [{ type: 'break' }];
      return value ? styled(inline, { type: 'text', value }, runs[index - 1]) : [];
    });
  });
  // The serializer turns the end of a line before a tag into a space.
  return nodes.map((node, index) => (node.type === 'break' && nodes[index + 1]?.type === 'html' ? lineBreak : node));
}

export const lineBreak: PhrasingContent = { type: 'html', value: '<br>' };

function styled(inline: Inline, leaf: PhrasingContent, previous: Inline | undefined): PhrasingContent[] {
  let node = leaf;
  // Two runs of asterisks that touch read as one, so the later style gives way.
  const isBare = (run: Inline) => !run.link && tagsOf(run).length === 0;
  const touches = isBare(inline) && previous && isBare(previous) && (previous.bold || previous.italic);
  if (inline.italic && !touches) node = { type: 'emphasis', children: [node] };
  if (inline.bold && !touches) node = { type: 'strong', children: [node] };
  const tags = (slash: string) => tagsOf(inline).map((tag) => ({ type: 'html' as const, value: `<${slash}${tag}>` }));
  const children = [...tags(''), node, ...tags('/').reverse()];
  return inline.link ? [{ type: 'link', url: inline.link, children }] : children;
}

/** `<del>` strikes in every viewer, and beside Chinese punctuation or a digit, where `~~` may not. */
function tagsOf({ underline, strike, script }: Inline): string[] {
  return [underline && 'u', strike && 'del', script && (script === 'super' ? 'sup' : 'sub')].filter(
    (tag) => typeof tag === 'string',
  );
}

function splitAtBreaks(inline: Inline): Inline[] {
  return inline.text
    .split(/(\n)/)
    .filter(Boolean)
    .map((text) =>
      text === '\n' ? { text } : inline.code ? { ...inline, text, bold: false, italic: false } : { ...inline, text },
    );
}

/**
 * CommonMark does not close `**期限：**三年`, and the serializer's cure is an unreadable character reference.
 * `**期限**：三年` is bold in every viewer.
 */
function freeEdges(inline: Inline, index: number, all: readonly Inline[]): Inline[] {
  if (!inline.bold && !inline.italic) return [inline];
  const opens = /(^|\s)$/.test(all[index - 1]?.text ?? '');
  const closes = /^(\s|$)/.test(all[index + 1]?.text ?? '');
  const characters = [...inline.text];
  const first = characters.findIndex((character) => (opens ? /\S/ : /[^\s\p{P}\p{S}]/u).test(character));
  const last = characters.findLastIndex((character) => (closes ? /\S/ : /[^\s\p{P}\p{S}]/u).test(character));
  const plain = (part: string[]): Inline => ({ ...inline, text: part.join(''), bold: false, italic: false });
  if (first < 0 || last < first) return [plain(characters)];
  return [
    plain(characters.slice(0, first)),
    { ...inline, text: characters.slice(first, last + 1).join('') },
    plain(characters.slice(last + 1)),
  ];
}
