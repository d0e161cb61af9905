import type { Element } from '@xmldom/xmldom';

/** Names are local ones, with no prefix. A fallback repeats the content beside it, so it is left out. */
export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  const children: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if (node.nodeType !== node.ELEMENT_NODE || node.localName === 'Fallback') continue;
    if (name === undefined || node.localName === name) children.push(node as Element);
  }
  return children;
}

export function childAt(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((element, name) => childrenOf(element, name)[0], parent);
}

export function descendants(parent: Element | undefined, name?: string, found: Element[] = []): Element[] {
  for (const child of childrenOf(parent)) {
    if (name === undefined || child.localName === name) found.push(child);
    descendants(child, name, found);
  }
  return found;
}

/** The text of a Word or a DrawingML paragraph. */
export function paragraphText(element: Element): string {
  switch (element.localName) {
    case 't':
      return element.textContent ?? '';
    case 'br':
    case 'cr':
      return '\n';
    case 'tab':
      return '\t';
    case 'noBreakHyphen':
      return '-';
    case 'pPr':
    case 'moveFrom':
      return '';
    default:
      return childrenOf(element).map(paragraphText).join('');
  }
}

export function tableRows(table: Element): string[][] {
  return childrenOf(table, 'tr').map((row) =>
    childrenOf(row, 'tc').map((cell) => descendants(cell, 'p').map(paragraphText).join('\n')),
  );
}

/** The title that a chart carries in its own part. */
export function chartTitle(chartSpace: Element): string {
  return descendants(childAt(chartSpace, 'chart', 'title'), 'p')
    .map(paragraphText)
    .join(' ');
}
