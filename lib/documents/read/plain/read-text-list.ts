import type { List } from '../../tree';

const item = /^( *)(?:[-*•] +|(\(?)(\d{1,9})([.)]) +)(.*)$/;

/**
 * Lines that are plainly one list: indented as the writer sets them, or two or more that all have a mark.
 * Numbers must run on, so that each stays as it was typed.
 */
export function readTextList(lines: readonly string[]): List | undefined {
  const isOurs = /^ {2}(?:-|\(?\d+[.)]) /.test(lines[0] ?? '');
  if (!isOurs && lines.length < 2) return undefined;
  const open: { indent: number; list: List }[] = [];
  for (const line of lines) {
    const [, spaces, before = '', digits, after = '', text = ''] = item.exec(line) ?? [];
    const indent = line.search(/\S|$/);
    if (isOurs && indent % 4 !== 2) {
      const [inline] = open.at(-1)?.list.items.at(-1)?.content ?? [];
      if (inline) inline.text += `\n${line.trimStart()}`;
      continue;
    }
    if (spaces === undefined || (digits && String(Number(digits)) !== digits)) return undefined;
    while (open.length > 1 && indent < (open.at(-1)?.indent ?? 0)) open.pop();
    const top = open.at(-1);
    const marker = digits ? { counter: 'decimal' as const, before, after } : undefined;
    if (top && indent <= top.indent) {
      const { list } = top;
      const runsOn = !digits || Number(digits) === (list.start ?? 1) + list.items.length;
      if (!runsOn || JSON.stringify(list.marker) !== JSON.stringify(marker)) return undefined;
      list.items.push({ content: [{ text }] });
      continue;
    }
    const list: List = { type: 'list', ordered: Boolean(digits), items: [{ content: [{ text }] }] };
    if (marker) Object.assign(list, { marker }, digits !== '1' && { start: Number(digits) });
    const parent = top?.list.items.at(-1);
    if (parent?.children) return undefined;
    if (parent) parent.children = list;
    open.push({ indent, list });
  }
  return open[0]?.list;
}
