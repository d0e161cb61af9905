import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed, type Element, insert } from '../../package/xml-tree';
import type { Draft } from '../text/draft';
import { make, settingOf } from '../text/elements';
import { type Styles, wordValue } from './read-styles';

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

function chinese(number: number): string {
  const digit = (value: number) => '一二三四五六七八九'.charAt(value - 1);
  if (number < 10 || number > 99) return digit(number) || String(number);
  return `${number < 20 ? '' : digit(Math.floor(number / 10))}十${digit(number % 10)}`;
}

function written(number: number, format: string): string {
  if (/Counting|ideograph/.test(format)) return chinese(number);
  const ones = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
  const roman = /Roman/.test(format) && number < 40 && 'x'.repeat(number / 10) + ones[number % 10];
  const text = roman || (/Letter/.test(format) && number <= 26 ? String.fromCharCode(96 + number) : String(number));
  return format.startsWith('upper') ? text.toUpperCase() : text;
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
  const definitionOf = (id: string, depth: number) => {
    const root = draft.related(draft.file.main, 'numbering').map(draft.part)[0];
    const list = withId(root, 'w:num', 'w:numId', id);
    const abstract = withId(root, 'w:abstractNum', 'w:abstractNumId', settingOf(list, 'w:abstractNumId'));
    const own = withId(list, 'w:lvlOverride', 'w:ilvl', depth);
    const level = childNamed(own, 'w:lvl') ?? withId(abstract, 'w:lvl', 'w:ilvl', depth);
    return { abstract, level, format: settingOf(level, 'w:numFmt'), restart: settingOf(own, 'w:startOverride') };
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
      return place !== undefined && definitionOf(place.id, place.depth).format === 'bullet';
    },
    markers(paragraphs) {
      const [counts, started, markers] = [new Map<Element, number[]>(), new Set<string>(), new Map<Element, string>()];
      for (const paragraph of paragraphs) {
        const { id, depth = 0 } = placeOf(paragraph) ?? {};
        if (!id) continue;
        const { abstract, level, format, restart } = definitionOf(id, depth);
        if (!abstract || format === 'bullet') continue;
        const startAt = (at: number) => Number(settingOf(definitionOf(id, at).level, 'w:start') || 1);
        const count = (counts.get(abstract) ?? []).slice(0, depth + 1);
        count[depth] =
          restart && !started.has(`${id} ${depth}`) ? Number(restart) : (count[depth] ?? startAt(depth) - 1) + 1;
        started.add(`${id} ${depth}`);
        counts.set(abstract, count);
        const shown = (at: number) =>
          written(count[at] ?? startAt(at), childNamed(level, 'w:isLgl') ? '' : definitionOf(id, at).format);
        markers.set(
          paragraph,
          settingOf(level, 'w:lvlText')
            .replace(/%(\d)/g, (_, at: string) => shown(Number(at) - 1))
            .trim(),
        );
      }
      return markers;
    },
    bullets: () => (bullets ??= defineBullets(draft)),
  };
}
