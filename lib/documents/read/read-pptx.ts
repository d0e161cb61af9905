import type { Element } from '@xmldom/xmldom';
import type { Part, Reading } from '../reading';
import { continued, rowContinued, shapeNames } from '../shape-names';
import { chartTitle, childAt, childrenOf, descendants, paragraphText, tableRows } from './elements';
import { openPackage } from './open-package';

export function readPptx(bytes: Uint8Array): Reading {
  const file = openPackage(bytes);
  const presentation = file.xml(file.main);
  if (presentation.localName !== 'presentation') throw new Error('it is not a presentation.');
  const slides = childrenOf(childAt(presentation, 'sldIdLst')).map((slide) =>
    file.related(file.main, slide.getAttribute('r:id')),
  );
  const reading: Reading = { title: '', parts: [], pages: slides.length };
  for (const [index, path] of slides.entries()) {
    const shapes = descendants(file.xml(path)).filter(
      ({ tagName }) => tagName === 'p:sp' || tagName === 'p:graphicFrame',
    );
    const titleShape = shapes.find((shape) => nameOf(shape) === shapeNames.chartTitle);
    for (const shape of shapes) {
      const [table] = descendants(shape, 'tbl');
      const [chart] = descendants(shape, 'chart');
      if (table) {
        addTable(tableRows(table), nameOf(shape), reading.parts);
      } else if (chart) {
        const own = chartTitle(file.xml(file.related(path, chart.getAttribute('r:id'))));
        reading.parts.push({ type: 'chart', title: titleShape ? paragraphText(titleShape) : own });
      } else {
        addText(shape, index === 0, reading);
      }
    }
  }
  return { ...reading, parts: reading.parts.filter((part) => !('text' in part) || part.text.trim() !== '') };
}

function nameOf(shape: Element): string {
  return descendants(shape, 'cNvPr')[0]?.getAttribute('name') ?? '';
}

function addTable(rows: string[][], name: string, parts: Part[]): void {
  const last = parts.at(-1);
  if (last?.type !== 'table' || !(name.endsWith(continued) || name.endsWith(rowContinued))) {
    parts.push({ type: 'table', rows });
    return;
  }
  const added = rows.slice(1);
  if (name.endsWith(rowContinued)) added[0] = (last.rows.pop() ?? []).map((cell, at) => cell + (added[0]?.[at] ?? ''));
  last.rows.push(...added);
}

const silentNames: readonly string[] = [shapeNames.repeat, shapeNames.chartTitle, shapeNames.decoration];

function addText(shape: Element, onCover: boolean, reading: Reading): void {
  const { parts } = reading;
  const name = nameOf(shape).replace(continued, '');
  const placeholder = childAt(shape, 'nvSpPr', 'nvPr', 'ph');
  const role = placeholder && (placeholder.getAttribute('type') ?? 'body');
  if (silentNames.includes(name) || role === 'sldNum' || role === 'ftr' || role === 'dt') return;
  const paragraphs = childrenOf(childAt(shape, 'txBody'), 'p');
  const texts = paragraphs.map(paragraphText);
  const isTitle = role === 'title' || role === 'ctrTitle';
  const isLabel = name === shapeNames.label || role === 'subTitle';
  if (name === shapeNames.figure) {
    parts.push({ type: 'label', text: texts.join(': ') });
    return;
  }
  if (isTitle && onCover) {
    reading.title = texts.join(' ');
    return;
  }
  const level = name.startsWith(shapeNames.heading) ? Number(name.slice(-1)) : isTitle && !isLabel ? 1 : 0;
  for (const [index, paragraph] of paragraphs.entries()) {
    const [text = '', last] = [texts[index], parts.at(-1)];
    const marks = childrenOf(childAt(paragraph, 'pPr')).map((mark) => mark.localName);
    const bulleted =
      marks.includes('buChar') || marks.includes('buAutoNum') || (role === 'body' && !marks.includes('buNone'));
    if (index === 0 && nameOf(shape).endsWith(continued) && last && 'text' in last) last.text += text;
    else if (level > 0) parts.push({ type: 'heading', level, text });
    else parts.push({ type: isLabel ? 'label' : bulleted || name === shapeNames.item ? 'item' : 'paragraph', text });
  }
}
