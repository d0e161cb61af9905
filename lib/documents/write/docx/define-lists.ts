import type { Language } from '@/lib/core/language';
import { itemLabel, markerOf } from '../../list-marker';
import type { Theme } from '../../themes/theme';
import type { List, Marker } from '../../tree';
import { estimateEms } from './estimate-ems';
import type { Sequence } from './number-headings';
import { type ParagraphFormat, paragraphProperties, runProperties } from './properties';
import { setting, tag } from './tag';

export interface Lists {
  /** The lists that the styles name. */
  ids: { bullets: number; numbers: number };
  /** Absent for a level whose headings are not numbered. */
  ofHeading: (level: number) => ParagraphFormat['number'];
  /** Gives the list's id, and where its text starts. `from` is where that of the list around it does. */
  add: (list: List, depth: number, from?: number) => { id: number; left: number };
  definitions: string[];
  instances: string[];
}

export const deepestLevel = 8;
const levels = Array.from({ length: deepestLevel + 1 }, (_, level) => level);
const plainList = (ordered: boolean): List => ({ type: 'list', ordered, items: [] });

function formatOf(counter: Marker['counter'], last: number): string {
  // From 100 on, the first of these spells digit by digit.
  return counter === 'chinese' ? (last < 100 ? 'chineseCounting' : 'chineseCountingThousand') : counter;
}

function headingLevel(level: number, sequence: Sequence | undefined): string {
  const numbers = [...(sequence?.parents ?? []), level + 1].map((each) => `%${each}`).join('.');
  return tag(
    'lvl',
    { ilvl: level },
    setting('start', 1),
    setting('numFmt', sequence ? formatOf(sequence.counter, 1) : 'none'),
    sequence && setting('pStyle', `Heading${level + 1}`),
    setting('suff', sequence?.suffix ? 'space' : 'nothing'),
    tag('lvlText', { val: sequence ? sequence.before + numbers + sequence.after : '' }),
    setting('lvlJc', 'left'),
  );
}

/** Ids start at `firstId`, clear of a lender's. */
export function defineLists(
  theme: Theme,
  language: Language,
  sequences: Map<number, Sequence>,
  firstId: number,
): Lists {
  const size = theme.sizes.body;
  const indent = theme.paragraph[language].indent;
  const definitions = new Map<string, number>();
  const instances: string[] = [];
  const shared = new Map<string, number>();

  function instance(definition: string, restart = ''): number {
    const known = restart ? undefined : shared.get(definition);
    if (known) return known;
    const id = firstId + instances.length;
    if (!definitions.has(definition)) definitions.set(definition, id);
    if (!restart) shared.set(definition, id);
    instances.push(tag('num', { numId: id }, setting('abstractNumId', definitions.get(definition)), restart));
    return id;
  }

  function levelOf(list: List, depth: number, from: number): { xml: string; left: number } {
    const level = Math.min(depth, deepestLevel);
    const { counter, before, after } = markerOf(list, depth);
    const count = list.ordered ? Math.max(1, list.items.length) : 0;
    const labels = Array.from({ length: count }, (_, at) => estimateEms(itemLabel(list, at, depth), false));
    const isWide = /[、）．]$/.test(after);
    const ems = labels.reduce((most, label) => Math.max(most, label + (isWide ? 0 : 0.45)), 1.4);
    const hanging = Math.ceil(ems * 4) * (size / 4);
    // An article, and any numbered item of an official paper, is a paragraph whose later lines return to the margin.
    const runsIn =
      list.ordered &&
      language === 'zh' &&
      (theme.name === 'official' || before === '第') &&
      from <= (indent + 1) * size;
    const place: ParagraphFormat = runsIn
      ? { left: 0, indent: { characters: indent, size } }
      : { left: from + hanging, hanging };
    const isQuiet = theme.colors.heading !== theme.colors.accent;
    const xml = tag(
      'lvl',
      { ilvl: level },
      setting('start', 1),
      setting('numFmt', list.ordered ? formatOf(counter, (list.start ?? 1) + count - 1) : 'bullet'),
      runsIn && setting('suff', isWide ? 'nothing' : 'space'),
      setting('lvlText', list.ordered ? `${before}%${level + 1}${after}` : depth % 2 === 0 ? '•' : '–'),
      setting('lvlJc', 'left'),
      paragraphProperties(place),
      runProperties({
        latin: list.ordered ? undefined : theme.fonts.body.latin,
        color: isQuiet ? undefined : theme.colors.accent,
      }),
    );
    return { xml, left: runsIn ? (indent + 1) * size : from + hanging };
  }

  const add: Lists['add'] = (list, depth, from = indent * size) => {
    const level = Math.min(depth, deepestLevel);
    const own = levelOf(list, depth, Math.min(from, 240));
    // The other levels serve whoever goes on to edit the list.
    const other = (at: number) => levelOf(plainList(list.ordered), at, Math.max(0, from + (at - level) * 1.75 * size));
    const definition = levels.map((at) => (at === level ? own : other(at)).xml).join('');
    const restart = list.ordered ? tag('lvlOverride', { ilvl: level }, setting('startOverride', list.start ?? 1)) : '';
    return { id: instance(definition, restart), left: own.left };
  };

  const ofHeading: Lists['ofHeading'] = (level) => {
    const top = sequences.get(level)?.top;
    const fellow = (at: number) => (sequences.get(at + 1)?.top === top ? sequences.get(at + 1) : undefined);
    return top
      ? { list: instance(levels.map((at) => headingLevel(at, fellow(at))).join('')), level: level - 1 }
      : undefined;
  };

  const ids = {
    bullets: add(plainList(false), 0).id,
    numbers: add(plainList(true), 0).id,
  };
  return {
    ids,
    add,
    ofHeading,
    instances,
    get definitions() {
      return [...definitions].map(([definition, id]) =>
        tag('abstractNum', { abstractNumId: id }, setting('multiLevelType', 'multilevel'), definition),
      );
    },
  };
}
