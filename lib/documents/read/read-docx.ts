import type { Element } from '@xmldom/xmldom';
import { docxStyles } from '../docx-styles';
import type { Part, Reading } from '../reading';
import { chartTitle, childAt, childrenOf, descendants, paragraphText, tableRows } from './elements';
import { openPackage } from './open-package';

const labelStyles: readonly string[] = [docxStyles.subtitle, docxStyles.note, 'Caption'];

export function readDocx(bytes: Uint8Array): Reading {
  const file = openPackage(bytes);
  const body = childAt(file.xml(file.main), 'body');
  if (!body) throw new Error('it is not a Word document.');
  const blocks = blocksOf(body);
  const title = blocks.find((block) => styleOf(block) === 'Title');
  const parts = blocks.flatMap((block, index): Part[] => {
    if (block.localName === 'tbl') return tableParts(block);
    if (block === title || (styleOf(block) === docxStyles.chartTitle && chartsIn(blocks[index + 1]).length > 0))
      return [];
    const before = blocks[index - 1];
    const charts = chartsIn(block).map((chart): Part => {
      const own = chartTitle(file.xml(file.related(file.main, chart.getAttribute('r:id'))));
      return {
        type: 'chart',
        title: before && styleOf(before) === docxStyles.chartTitle ? paragraphText(before) : own,
      };
    });
    return [...textParts(block), ...charts];
  });
  return { title: title ? paragraphText(title) : '', parts, pages: null };
}

/** Content controls wrap blocks, and are looked through. */
function blocksOf(parent: Element): Element[] {
  return childrenOf(parent).flatMap((child) =>
    child.localName === 'p' || child.localName === 'tbl' ? [child] : blocksOf(child),
  );
}

function styleOf(paragraph: Element | undefined): string {
  return childAt(paragraph, 'pPr', 'pStyle')?.getAttribute('w:val') ?? '';
}

function chartsIn(block: Element | undefined): Element[] {
  return block?.localName === 'p' ? descendants(block, 'chart') : [];
}

function textParts(paragraph: Element): Part[] {
  const [text, style] = [paragraphText(paragraph), styleOf(paragraph)];
  if (text.trim() === '') return [];
  const level = /^Heading(\d)$/.exec(style)?.[1];
  if (level) return [{ type: 'heading', level: Number(level), text }];
  if (labelStyles.includes(style)) return [{ type: 'label', text }];
  return [{ type: childAt(paragraph, 'pPr', 'numPr') ? 'item' : 'paragraph', text }];
}

function tableParts(table: Element): Part[] {
  if (styleOf(childAt(table, 'tr', 'tc', 'p')) !== docxStyles.figureLabel)
    return [{ type: 'table', rows: tableRows(table) }];
  return descendants(table, 'tc').map((cell) => ({
    type: 'label',
    text: childrenOf(cell, 'p').map(paragraphText).join(': '),
  }));
}
