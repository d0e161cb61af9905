import { pdfTags } from '../pdf-tags';
import type { Reading } from '../reading';

/** A page's marked content, by its number. */
export type Marks = Map<number, { tag: string; text: string }>;

interface Branch {
  role: string;
  alt?: string;
  children: Node[];
}
type Node = Branch | { id: string };

const paragraphRole = /^(P|H\d?|Title|Caption|Code|Note|TOCI)$/;
const blockRole = /^(P|H\d?|L|Table|Figure)$/;

/** Adds one page's structure tree to the reading, joining what runs on from the page before. */
export function readStructure(tree: Branch, marks: Marks, reading: Reading): void {
  const { parts } = reading;
  const carried = parts.at(-1);

  function markOf(leaf: { id: string }) {
    const number = /^p\w+_mc(\d+)$/.exec(leaf.id)?.[1];
    const mark = marks.get(Number(number));
    // PDF.js stops at damage in a page, and gives what it had read so far as if it were all.
    if (number !== undefined && !mark) throw new Error('a page lacks text that its structure names.');
    return mark;
  }

  function textOf(node: Node): string {
    if (!('role' in node)) return markOf(node)?.text ?? '';
    if (node.role === 'Span' && node.alt) return node.alt;
    return node.children
      .map((child, index) => (index > 0 && 'role' in child && blockRole.test(child.role) ? '\n' : '') + textOf(child))
      .join('');
  }

  function tagOf(node: Node | undefined): string | undefined {
    return node && ('role' in node ? tagOf(node.children[0]) : markOf(node)?.tag);
  }

  function addText(node: Branch, inList: boolean): void {
    const [text, tag, last] = [textOf(node), tagOf(node), parts.at(-1)];
    if (tag === pdfTags.title || (tag === pdfTags.continued && !last)) reading.title += text;
    else if (tag === pdfTags.continued && last && 'text' in last) last.text += text;
    else if (tag === pdfTags.value && last?.type === 'label') last.text += `: ${text}`;
    else if (/^H\d?$/.test(node.role)) parts.push({ type: 'heading', level: Number(node.role[1] ?? 1), text });
    else if (tag === pdfTags.label || node.role === 'Caption') parts.push({ type: 'label', text });
    else parts.push({ type: inList ? 'item' : 'paragraph', text });
  }

  function addTable(node: Branch): void {
    for (const caption of find(node, /^Caption$/)) addText(caption, false);
    const rows = find(node, /^TR$/).map((row) => find(row, /^T[HD]$/));
    const [firstCell] = rows[0] ?? [];
    const rowRunsOn = tagOf(firstCell) === pdfTags.continued;
    const texts = rows.map((cells) => cells.map(textOf));
    if (carried?.type !== 'table' || carried !== parts.at(-1) || (firstCell?.role === 'TH' && !rowRunsOn)) {
      parts.push({ type: 'table', rows: texts });
      return;
    }
    if (rowRunsOn) texts[0] = (carried.rows.pop() ?? []).map((cell, at) => cell + (texts[0]?.[at] ?? ''));
    carried.rows.push(...texts);
  }

  function visit(node: Node, inList: boolean): void {
    if (!('role' in node) || node.role === 'Lbl') return;
    const holdsBlocks = node.children.some((child) => 'role' in child && blockRole.test(child.role));
    const holdsText = node.children.some((child) => !('role' in child) || child.role === 'Span');
    if (node.role === 'Table') {
      addTable(node);
    } else if (node.role === 'Figure') {
      const [caption] = find(node, /^Caption$/);
      if (caption) parts.push({ type: 'chart', title: textOf(caption) });
    } else if (holdsText || (paragraphRole.test(node.role) && !holdsBlocks)) {
      addText(node, inList);
    } else {
      for (const child of node.children) visit(child, inList || node.role === 'LI');
    }
  }

  visit(onThisPage(tree), false);
}

/** PDF.js also lists the neighbours that lie on other pages, with nothing in them. A row keeps its empty cells. */
function onThisPage(node: Branch): Branch {
  const children = node.role === 'TR' ? node.children : node.children.filter(hasContent);
  return { ...node, children: children.map((child) => ('role' in child ? onThisPage(child) : child)) };
}

function hasContent(node: Node): boolean {
  return !('role' in node) || node.children.some(hasContent);
}

/** The nearest descendants of a role. */
function find(node: Branch, role: RegExp): Branch[] {
  return node.children.flatMap((child) =>
    !('role' in child) ? [] : role.test(child.role) ? [child] : find(child, role),
  );
}
