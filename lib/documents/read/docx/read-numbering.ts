import type { OfficePackage } from '../../package/open-package';
import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed, type Element, elementsIn } from '../../package/xml-tree';
import type { Marker } from '../../tree';
import type { Losses } from './losses';
import { companionPath, isOn, ownValue, setting, wordPart } from './parts';
import { type ParagraphLook, paragraphLook } from './properties';
import type { Style, Styles } from './read-styles';
import { counters, spellNumber } from './spell-number';

/** What Word shows before one paragraph. */
export interface Numbered {
  label: string;
  /** Between the label and the text. */
  gap: '' | ' ';
  isBullet: boolean;
  /** Absent when no list of the tree can count this way. */
  marker?: Marker;
  number: number;
  level: number;
  left: number;
}

/** Counts a paragraph, so it is called once for each, in order. */
export type Numbering = (look: ParagraphLook, style: Style) => Numbered | undefined;

interface Level {
  start: number;
  format: string;
  text: string;
  gap: Numbered['gap'];
  isLegal: boolean;
  /** It starts again after a paragraph of any level below this number. */
  restartsAfter: number;
  style?: string;
  left: number;
}

interface WordList {
  levels: (Level | undefined)[];
  /** Shared by all lists of one definition, which is how Word lets one continue another. */
  counts: (number | undefined)[];
  /** Levels that start afresh the first time that this list uses them. */
  restarts: Set<number>;
}

export function readNumbering(file: OfficePackage, styles: Styles, losses: Losses): Numbering {
  const lists = new Map<string, WordList | undefined>();
  const counts = new Map<Element, WordList['counts']>();
  let index: Record<'instances' | 'definitions', Map<string, Element>> | undefined;

  function readList(id: string): WordList | undefined {
    const path = companionPath(file, 'numbering');
    if (!path) return undefined;
    const byId = (name: string) =>
      new Map(childrenNamed(wordPart(file, path), name).map((each) => [attributeOf(each, `${name}Id`), each]));
    index ??= { instances: byId('w:num'), definitions: byId('w:abstractNum') };
    const { instances, definitions } = index;
    const definitionOf = (listId = '') => definitions.get(setting(instances.get(listId), 'w:abstractNumId') ?? '');
    const link = setting(definitionOf(id), 'w:numStyleLink');
    const definition = (link && definitionOf(styles.get(link).paragraph.listId)) || definitionOf(id);
    if (!definition) return undefined;

    const list: WordList = { levels: [], counts: counts.get(definition) ?? [], restarts: new Set() };
    counts.set(definition, list.counts);
    for (const each of [...childrenNamed(definition, 'w:lvl'), ...childrenNamed(instances.get(id), 'w:lvlOverride')]) {
      const at = Number(attributeOf(each, 'w:ilvl'));
      if (!(at >= 0 && at <= 8)) continue;
      const own = each.name === 'w:lvl' ? each : childNamed(each, 'w:lvl');
      const level = own ? readLevel(own, at) : list.levels[at];
      const start = setting(each, 'w:startOverride');
      list.levels[at] = level && start ? { ...level, start: wholeNumber(start) } : level;
      if (start) list.restarts.add(at);
    }
    return list;
  }

  return ({ listId, listLevel, left }, style) => {
    if (!listId || listId === '0') return undefined;
    if (!lists.has(listId)) lists.set(listId, readList(listId));
    const list = lists.get(listId);
    if (!list) return undefined;
    const at = listLevel ?? linkedLevel(list, style);
    const level = list.levels[at];
    if (!level) return undefined;
    const number = count(list, at);
    const place = { number, level: at, left: styles.isOurs ? 0 : (left ?? level.left), gap: level.gap };
    if (level.format === 'bullet') return { ...place, label: '•', gap: ' ', isBullet: true };

    const formatAt = (depth: number) => {
      const format = list.levels[depth]?.format ?? 'decimal';
      return level.isLegal && format !== 'decimalZero' ? 'decimal' : format;
    };
    const fill = (text: string) =>
      text.replace(/%([1-9])/g, (_, digit: string) => {
        const depth = Number(digit) - 1;
        const value = list.counts[depth] ?? list.levels[depth]?.start ?? 1;
        const spelled = spellNumber(value, formatAt(depth));
        if (spelled === undefined) losses.add('number_format', formatAt(depth));
        return spelled ?? String(value);
      });
    const pieces = level.text.split(`%${at + 1}`).map(fill);
    const label = pieces.reduce((text, piece) => text + fill(`%${at + 1}`) + piece).trim();
    const [before = '', after = ''] = pieces;
    const counter = pieces.length === 2 ? counters[formatAt(at)] : undefined;
    const marker = counter && { counter, before: before.trimStart(), after: after.trimEnd() };
    return label
      ? { ...place, label, gap: /\s$/.test(level.text) ? ' ' : level.gap, isBullet: false, marker }
      : undefined;
  };
}

function linkedLevel({ levels }: WordList, { chain }: Style): number {
  const found = chain.map((style) => levels.findIndex((level) => level?.style === attributeOf(style, 'w:styleId')));
  return found.find((at) => at >= 0) ?? 0;
}

function count({ levels, counts, restarts }: WordList, at: number): number {
  for (let depth = 0; depth <= at; depth++) {
    if (restarts.delete(depth)) counts[depth] = undefined;
    const last = counts[depth];
    // A level that was skipped counts as used.
    counts[depth] = last === undefined ? (levels[depth]?.start ?? 1) : last + (depth === at ? 1 : 0);
  }
  for (let depth = at + 1; depth < counts.length; depth++) {
    if (at < (levels[depth]?.restartsAfter ?? depth)) counts[depth] = undefined;
  }
  return counts[at] ?? 1;
}

function readLevel(level: Element, at: number): Level {
  const [format] = elementsIn(level, 'w:numFmt');
  return {
    start: wholeNumber(setting(level, 'w:start')),
    format: format ? attributeOf(format, 'w:format') || ownValue(format) : 'decimal',
    text: setting(level, 'w:lvlText') ?? '',
    gap: setting(level, 'w:suff') === 'nothing' ? '' : ' ',
    isLegal: isOn(setting(level, 'w:isLgl')),
    restartsAfter: Number(setting(level, 'w:lvlRestart') ?? at),
    style: setting(level, 'w:pStyle'),
    left: paragraphLook(childNamed(level, 'w:pPr')).left ?? 0,
  };
}

function wholeNumber(text = ''): number {
  return /^\d{1,9}$/.test(text) ? Number(text) : 0;
}
