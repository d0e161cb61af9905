import { attributeOf } from '../../package/parse-xml';
import {
  childNamed,
  childrenNamed,
  closest,
  copyOf,
  type Element,
  elementsIn,
  insert,
  replace,
  setAttribute,
  textIn,
  textNode,
} from '../../package/xml-tree';
import { append, best, dropAll, elementsOf, make, put } from '../text/elements';
import { piecesOf, textOf } from '../text/pieces';
import { spliceText } from '../text/splice-text';
import type { ContentsField } from './body-flow';
import { setProperty } from './format-word';
import { headingsOf } from './sections';
import type { WordFile } from './word-file';

interface Heading {
  text: string;
  marker: string;
}

const bookmarksOf = (heading: Element) =>
  elementsIn(heading, 'w:bookmarkStart').map((mark) => attributeOf(mark, 'w:name'));
const targetOf = (entry: Element) =>
  attributeOf(elementsIn(entry, 'w:hyperlink')[0], 'w:anchor') ||
  /(?:PAGEREF|\\l)\s+"?([^\s"]+)/.exec(elementsIn(entry, 'w:instrText').map(textIn).join(''))?.[1];

/** The runs that open and close the field, taken out of their entries. Undefined when they share a run with an entry. */
function fieldRuns({ marks }: ContentsField): { opening: Element[]; closing: Element[] } | undefined {
  const [begin, separate, end] = marks.map((mark) => mark.parent);
  if (!begin || !separate || !end || begin.parent !== separate.parent) return undefined;
  const siblings = childrenNamed(begin.parent);
  const opening = siblings.slice(siblings.indexOf(begin), siblings.indexOf(separate) + 1);
  return [...opening, end].some((run) => childNamed(run, 'w:t')) ? undefined : { opening, closing: [end] };
}

function bookmark({ draft, stories }: WordFile, heading: Element): string {
  const all = stories.flatMap((story) => elementsOf(story));
  const id = all.reduce((most, each) => Math.max(most, Number(attributeOf(each, 'w:id')) || 0), 0) + 1;
  const names = new Set(
    all.filter(({ name }) => name === 'w:bookmarkStart').map((mark) => attributeOf(mark, 'w:name')),
  );
  let number = 900_000_000;
  while (names.has(`_Toc${number}`)) number++;
  draft.aim(heading);
  insert(
    heading,
    childNamed(heading, 'w:pPr') ? 1 : 0,
    make('w:bookmarkStart', { 'w:id': id, 'w:name': `_Toc${number}` }),
  );
  append(heading, make('w:bookmarkEnd', { 'w:id': id }));
  return `_Toc${number}`;
}

function copyEntry(model: Element, target: string): Element {
  const [entry, old] = [copyOf(model), targetOf(model)];
  entry.attributes = '';
  dropAll(entry, /^w:(?:bookmark\w+|sectPr)$/);
  for (const link of elementsIn(entry, 'w:hyperlink')) setAttribute(link, 'w:anchor', target);
  for (const field of old ? elementsIn(entry, 'w:fldSimple') : [])
    field.attributes = field.attributes.replace(old ?? '', target);
  for (const code of old ? elementsIn(entry, 'w:instrText') : [])
    code.children = [textNode(textIn(code).replace(old ?? '', target))];
  return entry;
}

/** Returns what brings each table of contents in line with the headings as the edits have left them. */
export function followContents(word: WordFile): () => void {
  const { draft, levels } = word;
  const read = () => {
    const headings = headingsOf(word);
    const markers = word.lists.markers(elementsIn(word.body, 'w:p'));
    return new Map(
      headings.map((each): [Element, Heading] => [
        each,
        { text: textOf(each).trim(), marker: markers.get(each) ?? '' },
      ]),
    );
  };
  const fields = word.contents.filter(({ instruction }) => !/\\[ca] /.test(instruction));
  if (word.contents.length === 0) return () => {};
  const given = read();
  const tables = fields.map((field) => {
    const entries = new Map<Element, Element>();
    for (const entry of field.paragraphs.filter((each) => word.entries.has(each))) {
      const free = [...given].filter(([heading]) => !entries.has(heading));
      const target = targetOf(entry) ?? '';
      const [heading] =
        free.find(([each]) => bookmarksOf(each).includes(target)) ??
        free.find(([, { text }]) =>
          textOf(entry)
            .replace(/\t[^\t]*$/, '')
            .trim()
            .endsWith(text),
        ) ??
        [];
      if (heading) entries.set(heading, entry);
    }
    return { field, entries };
  });

  function retitle(entry: Element, old: Heading | undefined, now: Heading): boolean {
    return (['text', 'marker'] as const).every((key) => {
      const start = textOf(entry)[key === 'text' ? 'lastIndexOf' : 'indexOf'](
        old?.[key] ?? '',
        key === 'text' ? Math.max(0, textOf(entry).search(/\t[^\t]*$|$/) - (old?.text.length ?? 0)) : 0,
      );
      if (!old || old[key] === now[key] || (key === 'marker' && (start !== 0 || !old.marker))) return true;
      return start >= 0 && spliceText(draft, entry, { start, end: start + old[key].length, text: now[key] });
    });
  }

  function rebuild({ field, entries }: (typeof tables)[number], now: Map<Element, Heading>): boolean {
    const deepest = Number(/\\o\s+"\d-(\d)"/.exec(field.instruction)?.[1] ?? 9);
    const wanted = [...now.keys()].filter(
      (each) => entries.has(each) || (!given.has(each) && (levels.get(each) ?? 1) <= deepest),
    );
    const old = [...entries];
    const titles = new Map(old.map(([heading, entry]) => [entry, given.get(heading)]));
    if (wanted.length !== old.length || wanted.some((heading, at) => heading !== old[at]?.[0])) {
      const runs = fieldRuns(field);
      const first = old[0]?.[1];
      if (!runs || !first || wanted.length === 0 || old.some(([, entry]) => entry.parent !== first.parent))
        return false;
      const [opening, closing] = [runs.opening, runs.closing].map((list) =>
        list.filter((run) => titles.has(closest(run, /^w:p$/) ?? run)),
      );
      for (const run of [...(opening ?? []), ...(closing ?? [])]) replace(run);
      const made = wanted.map((heading, at) => {
        const known = entries.get(heading);
        if (known) return known;
        // The entry above has the likeliest page number.
        const above = wanted.slice(0, at).findLast((each) => entries.has(each));
        const distance = (each: Element) => Math.abs((levels.get(each) ?? 1) - (levels.get(heading) ?? 1));
        const [like, model] = best(old, ([each]) => (each === above ? 0.5 : 0) - distance(each)) ?? [heading, first];
        const entry = copyEntry(model, bookmark(word, heading));
        const style = distance(like) > 0 && word.styles.idOf(`toc ${levels.get(heading)}`);
        if (style) setProperty(entry, 'pStyle', { val: style });
        const [page, near] = [entry, entries.get(above ?? like) ?? entry].map((each) => piecesOf(each).at(-1));
        if (page && near && /^\d+$/.test(page.text) && /^\d+$/.test(near.text))
          page.node.children = [textNode(near.text)];
        titles.set(entry, given.get(like));
        entries.set(heading, entry);
        word.entries.add(entry);
        return entry;
      });
      const mark = make('w:p');
      put([mark], { anchor: first, side: 'before' });
      for (const [, entry] of old) if (!made.includes(entry)) draft.remove(entry);
      replace(mark, ...made);
      draft.aim(...made);
      const [head = first, tail = first] = [made[0], made.at(-1)];
      for (const run of opening?.toReversed() ?? []) insert(head, childNamed(head, 'w:pPr') ? 1 : 0, run);
      append(tail, ...(closing ?? []));
    }
    return [...now].every(([heading, title]) => {
      const entry = entries.get(heading);
      return !entry || retitle(entry, titles.get(entry), title);
    });
  }

  // Entries for captions, and for whatever else is no heading, are left as they are.
  const followed = new Set(tables.flatMap(({ entries }) => [...entries.values()]));
  const targets = new Set([...word.entries].filter((entry) => !followed.has(entry)).map(targetOf));
  const others = () =>
    elementsIn(word.body, 'w:p')
      .filter((each) => bookmarksOf(each).some((name) => targets.has(name)))
      .map(textOf)
      .join('\n');
  const givenOthers = others();
  const length = () => elementsIn(word.body, 'w:p').length;
  const [givenOrder, givenLength] = [[...given.keys()], length()];
  return () => {
    const now = read();
    const isReflowed = length() !== givenLength || [...now.keys()].some((heading, at) => heading !== givenOrder[at]);
    const isFollowed = tables.map((table) => rebuild(table, now)).every(Boolean);
    if (!isFollowed || others() !== givenOthers) {
      draft.notice(
        'contents_outdated',
        'A table of contents or figures no longer matches the text. Right-click it and choose Update Field.',
        '目录与正文已不一致，请在目录上右击并选择“更新域”。',
      );
    } else if (isReflowed) {
      draft.notice(
        'contents_pages',
        'The table of contents lists the right headings, but its page numbers may have moved. Right-click it and choose Update Field.',
        '目录条目与标题一致，但页码可能已变化，请在目录上右击并选择“更新域”。',
      );
    }
  };
}
