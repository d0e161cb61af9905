import { posix } from 'node:path';
import { type Changes, changePackage } from '../../package/change-package';
import { type OfficePackage, openPackage } from '../../package/open-package';
import { kindOf } from '../../package/open-source';
import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed, replace, setAttribute } from '../../package/xml-tree';
import type { Theme } from '../../themes/theme';
import type { Document, Picture } from '../../tree';
import type { Layout, Layouts } from './define-layouts';
import { layoutXml, masterColors, mendMaster, slideNumberXml } from './layout-xml';
import { mendChart, mendWorkbook } from './mend-chart';
import { mendNotes } from './mend-notes';
import { partXml, placeholderTag, placeholderXml, type Sheet, shapeXml, treeXml } from './shape-xml';
import { layoutNames, type Slide } from './slide';
import { emu } from './text-xml';
import { mendTheme } from './theme-xml';

const masterPath = 'ppt/slideMasters/slideMaster1.xml';
const themePath = 'ppt/theme/theme1.xml';

/**
 * pptxgenjs writes the package, the charts and their workbooks, with faults that PowerPoint offers to repair. It cannot
 * write shapes that inherit from a layout or a theme, so those are put into the empty slides and layouts that it made.
 */
export function mendDeck(
  bytes: Uint8Array,
  slides: readonly Slide[],
  { master, layouts }: Layouts,
  { language }: Document,
  theme: Theme,
): Uint8Array {
  const file = openPackage({ filename: 'The deck', bytes }, 'pptx');
  const changes = changePackage(file);
  // It compresses nothing.
  for (const { name } of file.entries)
    changes.write(name, name.endsWith('.xlsx') ? mendWorkbook(file.bytes(name)) : file.text(name));
  const media = new Map<Uint8Array, string>();
  const store = ({ bytes: content, format }: Picture) => {
    const path = media.get(content) ?? `ppt/media/image${media.size + 1}.${format}`;
    if (!media.has(content)) changes.write(path, content, `image/${format}`);
    media.set(content, path);
    return path;
  };
  const sheetOf = (path: string): Sheet => {
    let id = 1;
    return {
      theme,
      nextId: () => ++id,
      link: (address) => changes.relate(path, 'hyperlink', address, true),
      picture: (picture) => changes.relate(path, 'image', store(picture)),
    };
  };

  const themeXml = mendTheme(file.text(themePath), theme);
  changes.write(themePath, themeXml);
  changes.write(masterPath, mendMaster(file.text(masterPath), master, sheetOf(masterPath), language));
  for (const [index, name] of layoutNames.entries()) {
    const path = `ppt/slideLayouts/slideLayout${index + 1}.xml`;
    changes.write(path, layoutXml(name, layouts[name], master, sheetOf(path), language));
  }
  for (const [index, slide] of slides.entries()) {
    const path = `ppt/slides/slide${index + 1}.xml`;
    const part = file.relationships(path).find((each) => kindOf(each) === 'chart');
    const shape = slide.shapes.find((each) => each.kind === 'chart');
    if (part && shape) changes.write(part.target, mendChart(file.text(part.target), shape.chart, theme));
    changes.write(path, slideXml(slide, index + 1, layouts[slide.layout], { ...sheetOf(path), chart: part?.id }));
  }
  mendNotes(file, changes, slides, themeXml);
  mendRecords(file, changes, slides);
  return changes.save();
}

function slideXml({ shapes }: Slide, number: number, { slots }: Layout, sheet: Sheet): string {
  const all = shapes.map((shape) => shapeXml(shape, sheet, slots));
  if (slots.number) {
    const text = `<a:bodyPr/><a:lstStyle/>${slideNumberXml(number)}`;
    all.push(placeholderXml(sheet.nextId(), 'Slide number', placeholderTag('number', slots.number), '', text));
  }
  return partXml('sld', `<p:cSld>${treeXml(all)}</p:cSld>${masterColors}`);
}

/** It declares a master for each slide and kinds of media that the deck lacks, and gives notes a page of no paper's size. */
function mendRecords(file: OfficePackage, changes: Changes, slides: readonly Slide[]): void {
  const extensions = new Set(file.entries.map(({ name }) => posix.extname(`x${name}`).slice(1)));
  for (const type of childrenNamed(changes.edit('[Content_Types].xml'))) {
    const part = attributeOf(type, 'PartName').slice(1);
    const isUnused = part
      ? part.startsWith('ppt/slideMasters/') && part !== masterPath
      : !extensions.has(attributeOf(type, 'Extension'));
    if (isUnused) replace(type);
  }
  const page = childNamed(changes.edit(file.main), 'p:notesSz');
  if (page) setAttribute(page, 'cy', emu(720));
  const count = slides.filter(({ notes }) => notes).length;
  changes.write('docProps/app.xml', file.text('docProps/app.xml').replace(/<Notes>\d+/, `<Notes>${count}`));
}
