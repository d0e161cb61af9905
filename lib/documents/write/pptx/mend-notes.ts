import type { Changes } from '../../package/change-package';
import type { OfficePackage } from '../../package/open-package';
import { kindOf } from '../../package/open-source';
import { childNamed, escapeText, insert, replace } from '../../package/xml-tree';
import { shapeNames, withDetail } from '../../shape-names';
import { background, masterColors } from './layout-xml';
import { boxXml, partXml, placeholderXml, rectangle, treeXml } from './shape-xml';
import type { Slide } from './slide';

const masterPath = 'ppt/notesMasters/notesMaster1.xml';
const themePath = 'ppt/theme/theme2.xml';

function notesXml(notes: NonNullable<Slide['notes']>): string {
  const lines = (text: string) => text.split('\n').map((line) => line && `<a:r><a:t>${escapeText(line)}</a:t></a:r>`);
  const text = notes.map((note) => `<a:p>${lines(note.text).join('<a:br/>')}</a:p>`).join('');
  const places = notes.map(({ before }) => before);
  const name = withDetail(shapeNames.notes, places.some(Boolean) ? places.join() : undefined);
  const shapes = [
    placeholderXml(2, 'Slide', '<p:ph type="sldImg"/>', '', ''),
    placeholderXml(3, name, '<p:ph type="body" idx="1"/>', '', `<a:bodyPr/><a:lstStyle/>${text}`),
  ];
  return partXml('notes', `<p:cSld>${treeXml(shapes)}</p:cSld>${masterColors}`);
}

function masterPage(): string {
  const shapes = [
    placeholderXml(
      2,
      'Slide',
      '<p:ph type="sldImg" idx="2"/>',
      boxXml({ x: 54, y: 72, w: 432, h: 243 }) + rectangle,
      '',
    ),
    placeholderXml(
      3,
      'Notes',
      '<p:ph type="body" idx="3"/>',
      boxXml({ x: 54, y: 340, w: 432, h: 320 }) + rectangle,
      '<a:bodyPr/><a:lstStyle/><a:p/>',
    ),
  ];
  return `<p:cSld>${background}${treeXml(shapes)}</p:cSld>`;
}

/**
 * pptxgenjs gives every slide a notes page, and gives their master the slides' own theme part. It then lists that master
 * out of the schema's order, because PowerPoint complains of it in its right place. Here it is as PowerPoint saves it:
 * in order, and with a theme of its own. A deck without notes has none of these parts.
 */
export function mendNotes(file: OfficePackage, changes: Changes, slides: readonly Slide[], themeXml: string): void {
  const unrelate = (path: string, kind: string) => {
    for (const each of file.relationships(path)) if (kindOf(each) === kind) changes.unrelate(path, each.id);
  };
  for (const [index, { notes }] of slides.entries()) {
    const path = `ppt/notesSlides/notesSlide${index + 1}.xml`;
    if (notes) {
      changes.write(path, notesXml(notes));
    } else {
      changes.remove(path);
      unrelate(`ppt/slides/slide${index + 1}.xml`, 'notesSlide');
    }
  }
  const presentation = changes.edit(file.main);
  const [list, masters] = ['p:notesMasterIdLst', 'p:sldMasterIdLst'].map((name) => childNamed(presentation, name));
  if (!list || !masters) throw new Error('pptxgenjs did not list its masters.');
  replace(list);
  if (!slides.some(({ notes }) => notes)) {
    changes.remove(masterPath);
    unrelate(file.main, 'notesMaster');
    return;
  }
  insert(presentation, presentation.children.indexOf(masters) + 1, list);
  changes.write(masterPath, file.text(masterPath).replace(/<p:cSld>.*<\/p:cSld>/s, masterPage()));
  changes.write(themePath, themeXml, 'application/vnd.openxmlformats-officedocument.theme+xml');
  unrelate(masterPath, 'theme');
  changes.relate(masterPath, 'theme', themePath);
}
