import { clip } from '@/lib/core/text';
import { attributeOf } from '../../package/parse-xml';
import { closest, type Element, elementsIn, textIn } from '../../package/xml-tree';
import { elementsOf } from '../text/elements';
import { quoted } from '../text/find-place';
import { typedNumber } from '../text/lines';
import { type Piece, paragraphsIn, piecesOf, textOf } from '../text/pieces';
import { showInField } from '../text/splice-text';
import { fieldMarkType } from './body-flow';
import type { WordFile } from './word-file';

/** Each way to cite a numbered paragraph, from its own number to the whole, as in "(a)" and "2.1(a)". */
type Citations = Map<Element, string[]>;

function citationsOf({ body, lists, entries }: WordFile): Citations {
  const paragraphs = paragraphsIn(body);
  const markers = lists.markers(paragraphs);
  const trails = new Map<string | undefined, string[]>();
  const citations: Citations = new Map();
  for (const paragraph of paragraphs.filter((each) => !entries.has(each))) {
    const own = (markers.get(paragraph) ?? typedNumber(textOf(paragraph))?.marker)?.trim().replace(/\.$/, '');
    if (!own) continue;
    const { id, depth = 0 } = lists.placeOf(paragraph) ?? {};
    const trail = [...(trails.get(id) ?? []).slice(0, depth), own];
    trails.set(id, trail);
    // "2.1" already says that it is under "2".
    const parts = trail.filter((_, at) => !/\d[.-]\d/.test(trail[at + 1] ?? ''));
    citations.set(
      paragraph,
      parts.map((_, at) => parts.slice(-1 - at).join('')),
    );
  }
  return citations;
}

interface Reference {
  paragraph: Element;
  code: string;
  shown: Piece[];
}

function referencesIn(paragraph: Element): Reference[] {
  const pieces = piecesOf(paragraph).filter(({ field }) => field === 'REF');
  const found: Reference[] = [];
  for (const each of pieces.length > 0 ? elementsOf(paragraph, /^w:txbxContent$/) : []) {
    if (each.name === 'w:fldSimple' || (each.name === 'w:fldChar' && fieldMarkType(each) === 'begin'))
      found.push({ paragraph, code: attributeOf(each, 'w:instr'), shown: [] });
    const last = found.at(-1);
    if (last && each.name === 'w:instrText') last.code += textIn(each);
    last?.shown.push(...pieces.filter(({ node }) => node === each));
  }
  return found.filter(({ shown }) => shown.length > 0);
}

function markedText(mark: Element, paragraph: Element): string {
  const all = elementsOf(paragraph);
  const id = attributeOf(mark, 'w:id');
  const end = all.findIndex((each) => each.name === 'w:bookmarkEnd' && attributeOf(each, 'w:id') === id);
  const inside = new Set(all.slice(Math.max(0, all.indexOf(mark)), end < 0 ? undefined : end));
  return piecesOf(paragraph).reduce((text, piece) => text + (inside.has(piece.node) ? piece.text : ''), '');
}

/** Returns what makes each cross-reference field show its target's number or words. Word waits for F9 to do so. */
function followFields(word: WordFile, before: Citations): (now: Citations) => void {
  const { draft, body, stories, entries } = word;
  const references = () =>
    stories.flatMap(paragraphsIn).flatMap((each) => (entries.has(each) ? [] : referencesIn(each)));
  const read = (citations: Citations, codes: readonly string[]) => {
    const marks = new Map(elementsIn(body, 'w:bookmarkStart').map((mark) => [attributeOf(mark, 'w:name'), mark]));
    const formsOf = (code: string) => {
      const mark = marks.get(/REF\s+"?([^\s"\\]+)/i.exec(code)?.[1] ?? '');
      const following = () => mark?.parent?.children.slice(mark.parent.children.indexOf(mark));
      const paragraph =
        mark && (closest(mark, /^w:p$/) ?? following()?.find((each) => each.kind === 'element' && each.name === 'w:p'));
      if (!mark || paragraph?.kind !== 'element') return [];
      if (!/\\[rnw]\b/i.test(code)) return [markedText(mark, paragraph)];
      const forms = citations.get(paragraph) ?? [''];
      return /\\t\b/i.test(code) ? forms.map((form) => form.replace(/^\p{L}+\s+/u, '')) : forms;
    };
    return new Map([...new Set(codes)].map((code) => [code, formsOf(code)]));
  };
  const codes = references().map(({ code }) => code);
  const given = read(before, codes);
  return (now) => {
    if (codes.length === 0) return;
    const present = read(now, codes);
    // Last first, so that the places of the others in a paragraph hold.
    for (const { paragraph, code, shown } of references().reverse()) {
      const [old = [], forms = []] = [given.get(code), present.get(code)];
      const text = shown.map((piece) => piece.text).join('');
      if (forms.length === 0 || old.join() === forms.join()) continue;
      const wanted = forms[old.indexOf(text)];
      if (wanted) showInField(draft, paragraph, shown, wanted);
      else if (!forms.includes(text)) {
        const name = quoted(textOf(paragraph));
        draft.notice(
          'references_outdated',
          `The cross-reference “${text}” in ${name} may be out of date. Select all and press F9 to update it.`,
          `${name}中的交叉引用“${text}”可能已过时，请全选后按 F9 更新。`,
        );
      }
    }
  };
}

const figures = String.raw`\d+(?:\.\d+)*(?:\([a-z]{1,4}\))*`;
const mention = new RegExp(
  String.raw`\b(?:clause|section|article|paragraph|chapter)s?\s${figures}(?:(?:,| and| or| to) ${figures})*|(?<![》法例]\s?)第\s?(?:${figures}|[一二三四五六七八九十百零]+)\s?[章节条]`,
  'gi',
);
const ofAnotherText = /^ of (?!this|these|the (?:agreement|contract))/i;
const numbersIn = (text: string): string[] =>
  text.match(new RegExp(`${figures}|[一二三四五六七八九十百零]+`, 'g')) ?? [];

/** Such as "under clause 4.1", typed by hand. A paragraph's own number is none. */
function mentionsIn(paragraph: Element): string[] {
  const text = piecesOf(paragraph).reduce((all, piece) => all + (piece.field ? '\ufffc' : piece.text), '');
  return [...text.trim().matchAll(mention)]
    .filter(
      ({ 0: found, index, input }) =>
        !ofAnotherText.test(input.slice(index + found.length)) && (index > 0 || !typedNumber(input)),
    )
    .map(([found]) => found);
}

/** Returns what gives notice of typed mentions of a number that has gone, or now belongs to another paragraph. */
function watchMentions({ draft, stories, entries, levels }: WordFile, before: Citations): (now: Citations) => void {
  const paragraphs = () => stories.flatMap(paragraphsIn).filter((each) => !entries.has(each));
  const given = new Set(paragraphs().flatMap(mentionsIn));
  const wholeOf = (citations: Citations, paragraph: Element) => citations.get(paragraph)?.at(-1) ?? '';
  const byNumber = new Map<string, Element[]>();
  for (const paragraph of before.keys()) {
    const number = numbersIn(wholeOf(before, paragraph)).join();
    byNumber.set(number, [...(byNumber.get(number) ?? []), paragraph]);
  }
  const targetsOf = (found: string, number: string) => {
    const all = byNumber.get(number) ?? [];
    const isNamed = (each: Element) => wholeOf(before, each).toLowerCase() === found.toLowerCase();
    return [all.filter(isNamed), all.filter((each) => levels.has(each))].find(({ length }) => length > 0) ?? all;
  };
  return (now) => {
    const isMoved = (target: Element) => wholeOf(now, target) !== wholeOf(before, target);
    if (given.size === 0 || ![...before.keys()].some(isMoved)) return;
    const stale = [...new Set(paragraphs().flatMap(mentionsIn))].filter(
      (found) => given.has(found) && numbersIn(found).some((number) => targetsOf(found, number).some(isMoved)),
    );
    if (stale.length === 0) return;
    const list = clip(stale.map((each) => quoted(each)).join(draft.say(', ', '、')), 160);
    draft.notice(
      'broken_reference',
      `The text still says ${list}, but what had that number was renumbered or deleted. Correct it.`,
      `文中仍写着${list}，但所指内容已改变编号或被删除，请更正。`,
    );
  };
}

/** Returns what keeps cross-references right, or says which are not. */
export function followReferences(word: WordFile): () => void {
  const before = citationsOf(word);
  const followers = [followFields(word, before), watchMentions(word, before)];
  return () => {
    const now = citationsOf(word);
    for (const follow of followers) follow(now);
  };
}
