import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed, type Element, insert } from '../../package/xml-tree';
import { countLosses } from '../../read/count-losses';
import { docxLosses } from '../../read/docx/losses';
import { paragraphLook } from '../../read/docx/properties';
import { readNumbering } from '../../read/docx/read-numbering';
import { readStyles } from '../../read/docx/read-styles';
import type { Draft } from '../text/draft';
import { make, settingOf } from '../text/elements';
import { type Styles, styleIdOf, wordValue } from './word-styles';

export interface ListPlace {
  id: string;
  depth: number;
}

export interface Lists {
  placeOf: (paragraph: Element) => ListPlace | undefined;
  isBullet: (paragraph: Element) => boolean;
  /** The number that Word shows before each of these paragraphs that has one. */
  markers: (paragraphs: readonly Element[]) => Map<Element, string>;
  /** The id of a bulleted list that is defined on first asking. */
  bullets: () => string;
}

function defineBullets(draft: Draft): string {
  const { main } = draft.file;
  let [path] = draft.related(main, 'numbering');
  if (!path) {
    const empty = `<w:numbering xmlns:w="${attributeOf(draft.part(main), 'xmlns:w')}"/>`;
    path = draft.add('word/numbering.xml', empty, 'wordprocessingml.numbering');
    draft.relate(main, 'numbering', path);
  }
  const root = draft.part(path);
  const next = (name: string) =>
    Math.max(0, ...childrenNamed(root, name).map((each) => Number(attributeOf(each, `${name}Id`)))) + 1;
  const value = (name: string, setting: string | number) => make(name, { 'w:val': setting });
  const levels = Array.from({ length: 9 }, (_, depth) => {
    const indent = make('w:pPr', {}, make('w:ind', { 'w:left': 420 * (depth + 1), 'w:hanging': 300 }));
    const mark = value('w:lvlText', depth === 0 ? '•' : '–');
    return make('w:lvl', { 'w:ilvl': depth }, value('w:start', 1), value('w:numFmt', 'bullet'), mark, indent);
  });
  const [id, abstractId] = [next('w:num'), next('w:abstractNum')];
  const place = (added: Element, followers: RegExp) => {
    const at = root.children.findIndex((child) => child.kind === 'element' && followers.test(child.name));
    insert(root, at < 0 ? root.children.length : at, added);
    draft.aim(added);
  };
  place(make('w:abstractNum', { 'w:abstractNumId': abstractId }, ...levels), /^w:num(?:IdMac\w+)?$/);
  place(make('w:num', { 'w:numId': id }, value('w:abstractNumId', abstractId)), /^w:numIdMac/);
  return String(id);
}

export function wordLists(draft: Draft, styles: Styles): Lists {
  const withId = (parent: Element | undefined, name: string, key: string, id: string | number) =>
    childrenNamed(parent, name).find((each) => attributeOf(each, key) === String(id));
  const formatOf = ({ id, depth }: ListPlace) => {
    const root = draft.related(draft.file.main, 'numbering').map(draft.part)[0];
    const abstractId = settingOf(withId(root, 'w:num', 'w:numId', id), 'w:abstractNumId');
    const abstract = withId(root, 'w:abstractNum', 'w:abstractNumId', abstractId);
    return settingOf(withId(abstract, 'w:lvl', 'w:ilvl', depth), 'w:numFmt');
  };
  const placeOf = (paragraph: Element) => {
    const [id = '', depth] = ['w:numId', 'w:ilvl'].map((name) => wordValue(styles.setting(paragraph, 'w:numPr', name)));
    return Number(id) > 0 ? { id, depth: Number(depth) } : undefined;
  };
  let bullets: string | undefined;
  return {
    placeOf,
    isBullet(paragraph) {
      const place = placeOf(paragraph);
      return place !== undefined && formatOf(place) === 'bullet';
    },
    markers(paragraphs) {
      const known = readStyles(draft.file);
      const count = readNumbering(draft.file, known, countLosses(docxLosses));
      const markers = new Map<Element, string>();
      for (const paragraph of paragraphs.filter(placeOf)) {
        const style = known.get(styleIdOf(paragraph) || undefined);
        const shown = count({ ...style.paragraph, ...paragraphLook(childNamed(paragraph, 'w:pPr')) }, style);
        if (shown && !shown.isBullet) markers.set(paragraph, shown.label);
      }
      return markers;
    },
    bullets: () => (bullets ??= defineBullets(draft)),
  };
}
