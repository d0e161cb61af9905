import { OctavoError } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { type OfficePackage, openPackage } from '../../../package/open-package';
import { attributeOf, isSwitchedOn } from '../../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element, setAttribute, toXml } from '../../../package/xml-tree';
import type { NamedFile } from '../../../read/reader';
import type { Settled } from '../define-styles';
import { namespaces } from '../tag';
import { findMargins, type Margins, marginNotices } from './find-margins';
import { type StyleSheet, styleSheet } from './style-sheet';

/** What the user's own .docx has to lend. */
export interface Lender {
  file: OfficePackage;
  sheet: StyleSheet;
  numbering: Element | undefined;
  lastListId: number;
  /** The `w:sectPr` that governs most of its body. */
  section: Element | undefined;
  /** Its page size, margins and page border, and its line grid, as XML. */
  pageSetup: string;
  grid: string;
  mirrors: boolean;
  margins: Margins;
  settled: Settled;
  /** The ids that its styles have in the new file, and the paths of the parts copied so far. */
  styleIds: Map<string, string>;
  copies: Map<string, string>;
  notices: Notice[];
}

/** With the index of the longest, since a letterhead's first section or a turned annex is not the usual page. */
function sectionsOf(body: Element | undefined): { sections: Element[]; longest: number } {
  const blocks = childrenNamed(body).flatMap((block) =>
    block.name === 'w:sdt' ? childrenNamed(childNamed(block, 'w:sdtContent')) : [block],
  );
  const ends = blocks.flatMap((block, at) => {
    const section = block.name === 'w:sectPr' ? block : childAt(block, 'w:pPr', 'w:sectPr');
    return section ? [{ section, at }] : [];
  });
  const lengths = ends.map(({ at }, index) => at - (ends[index - 1]?.at ?? -1));
  const most = lengths.reduce((longest, length) => Math.max(longest, length), 0);
  return { sections: ends.map(({ section }) => section), longest: lengths.lastIndexOf(most) };
}

export function openLender(named: NamedFile, language: Language): Lender {
  const file = openPackage(named, 'docx');
  const root = file.xml(file.main);
  if (root.name !== 'w:document' || attributeOf(root, 'xmlns:w') !== namespaces['xmlns:w']) {
    const message = `${file.filename} is in a rare form of .docx, such as Strict Open XML, whose styles cannot be used. Open it and save it as an ordinary Word document.`;
    throw new OctavoError('unsupported', message);
  }
  const companion = (kind: string) => {
    const path = file.companion(kind);
    return path && file.has(path) ? file.xml(path) : undefined;
  };
  const [settings, numbering] = [companion('settings'), companion('numbering')];
  const sheet = styleSheet(companion('styles'));
  const { sections, longest } = sectionsOf(childNamed(root, 'w:body'));
  const section = sections[longest];
  const margins = findMargins(
    file,
    sections.slice(0, longest + 1),
    isSwitchedOn(childNamed(settings, 'w:evenAndOddHeaders')),
  );
  const own = (name: string) => childrenNamed(section, name).filter(({ attributes }) => !attributes.includes('r:id'));
  const normal = (name: string, key: string) => sheet.valueOf(sheet.named('Normal'), ['w:pPr', name], key);
  const isIndented = Number(normal('w:ind', 'w:firstLineChars') || normal('w:ind', 'w:firstLine')) > 0;
  const hasGrid = /^lines/.test(attributeOf(childNamed(section, 'w:docGrid'), 'w:type'));
  for (const side of ['header', 'footer'] as const) {
    const distances = childNamed(section, 'w:pgMar');
    // Ours would stand at the very edge of a page that was set up for none.
    const isAtEdge = Number(attributeOf(distances, `w:${side}`)) < 280 && !margins.pathOf(side, 'default');
    if (distances && isAtEdge) setAttribute(distances, `w:${side}`, 560);
  }
  const hasPage = own('w:pgSz').length > 0 && own('w:pgMar').length > 0;
  return {
    file,
    sheet,
    numbering,
    lastListId: childrenNamed(numbering)
      .map((list) => Number(attributeOf(list, 'w:numId') || attributeOf(list, 'w:abstractNumId')) || 0)
      .reduce((most, id) => Math.max(most, id), 0),
    section: hasPage ? section : undefined,
    pageSetup: hasPage ? ['w:pgSz', 'w:pgMar', 'w:pgBorders'].flatMap(own).map(toXml).join('') : '',
    grid: own('w:docGrid').map(toXml).join(''),
    mirrors: isSwitchedOn(childNamed(settings, 'w:mirrorMargins')),
    margins,
    settled: {
      line: hasGrid || normal('w:spacing', 'w:line') !== '',
      after: isIndented || Number(normal('w:spacing', 'w:after')) > 0,
      indent: isIndented,
      align: normal('w:jc', 'w:val') !== '',
    },
    styleIds: new Map(),
    copies: new Map(),
    notices: marginNotices(file, margins, language),
  };
}
