import { clip } from '@/lib/core/text';
import { attributeOf } from '../../package/parse-xml';
import { type Element, elementsIn, textIn, textNode } from '../../package/xml-tree';
import { cleanText } from '../../write/clean-document';
import type { Content, EditOf } from './content';
import type { Draft } from './draft';
import { best, elementsOf } from './elements';
import { type Found, findMatches } from './find-matches';
import { nameIn, nearest, paragraphsWithin, quoted } from './find-place';
import { isComputed, piecesOf, textOf } from './pieces';
import { spliceText } from './splice-text';

const closedParts = [
  [/\/charts\/chart[^/]*\.xml$/, 'a chart', '图表'],
  [/\/diagrams\/data[^/]*\.xml$/, 'SmartArt', 'SmartArt'],
  [/\/comments(?:\/[^/]+)?\.xml$/, 'a comment', '批注'],
  [/\/(?:slide|notes|handout)(?:Master|Layout)s\/[^/]+\.xml$/, 'a master or layout', '母版或版式'],
] as const;

/** The places that hold the text, and that edits do not reach. */
function closedPlaces({ file, intent, say }: Draft, find: string): string {
  const holdsText = (root: Element) => {
    const paragraphs = ['a:p', 'w:p'].flatMap((name) => elementsIn(root, name)).map(textOf);
    const values = ['c:v', 'cx:pt', 'p:text'].flatMap((name) => elementsIn(root, name)).map(textIn);
    const { matches, how } = findMatches([...paragraphs, ...values], find);
    return matches.length > 0 && (how === 'exact' || how === 'loose');
  };
  const paths = file.entries.map(({ name }) => name).filter((name) => !intent.rewritten.has(name));
  const places = closedParts.filter(([kind]) => paths.some((path) => kind.test(path) && holdsText(file.xml(path))));
  return places.map(([, en, zh]) => say(en, zh)).join(say(', ', '、'));
}

/** Whether the text is a web or mail address, and one of the paragraph's links leads there. */
function linksTo(draft: Draft, paragraph: Element, text: string): boolean {
  if (!/\w[@.][a-z]/i.test(text)) return false;
  const inside = elementsOf(paragraph);
  const ids = inside
    .filter(({ name }) => /^(?:w:hyperlink|a:hlinkClick)$/.test(name))
    .map((link) => attributeOf(link, 'r:id'));
  const targets = draft
    .relationships(draft.pathOf(paragraph))
    .flatMap(({ id, target }) => (ids.includes(id) ? [target] : []));
  const codes = inside
    .map((each) => (each.name === 'w:instrText' ? textIn(each) : attributeOf(each, 'w:instr')))
    .join('');
  return [...targets, codes].some((address) => address.toLowerCase().includes(text.toLowerCase()));
}

/** Title bars and PDF viewers show the title among a file's properties, so it follows when all of it is replaced. */
function retitle(draft: Draft, edit: EditOf<'replace'>): void {
  const [path] = draft.related('', 'core-properties');
  const [title] = path ? elementsIn(draft.part(path), 'dc:title') : [];
  if (!title || !textIn(title).includes(edit.find)) return;
  if (textIn(title) !== edit.find) {
    const old = quoted(textIn(title), 80);
    draft.notice(
      'title_property',
      `The title among the file’s properties is still ${old}.`,
      `文件属性中的标题仍为${old}。`,
    );
    return;
  }
  draft.aim(title);
  title.children = [{ ...textNode(cleanText(edit.with)), parent: title }];
}

const examples = (texts: string[]) =>
  [...new Set(texts)]
    .slice(0, 3)
    .map((text) => quoted(text))
    .join(', ');

function notFound({ draft, given }: Content, paragraphs: Element[], find: string, { longer }: Found): Error {
  const [en, zh] = [`${quoted(find, 80)} was not found`, `找不到${quoted(find, 80)}`];
  const closed = closedPlaces(draft, find);
  if (closed)
    return draft.refusal(
      `${en}, except in ${closed}, which cannot be edited.`,
      `${zh}；它只出现在无法修改的${closed}中。`,
    );
  if (longer.length > 0) {
    return draft.refusal(
      `${en}, except inside ${examples(longer)}. Give the whole number.`,
      `${zh}；它只是${examples(longer)}的一部分，请给出完整的数字。`,
    );
  }
  const near = nearest(paragraphs, find, textOf).map((paragraph) => {
    const sentences = textOf(paragraph).split(/(?<=[。；！？]|[.;!?] )/);
    const sentence = nearest(sentences, find, (each) => each)[0] ?? best(sentences, (each) => each.length) ?? '';
    const name = nameIn(draft, { kind: 'paragraph', given: given.paragraphs, textsOf: () => [] }, paragraph);
    return `${name} ${quoted(sentence, 160)}`;
  });
  const [enHint, zhHint] = find.includes('\n')
    ? [' Text is found within one paragraph at a time.', '每次只能在一个段落内查找。']
    : ['', ''];
  return near.length > 0
    ? draft.refusal(`${en}.${enHint} Nearest: ${near.join('; ')}.`, `${zh}。${zhHint}最接近的有：${near.join('；')}。`)
    : draft.refusal(`${en}.${enHint}`, `${zh}。${zhHint}`);
}

/** Throws when there is none. A page number that happens to read the same is no match. */
export function findText(content: Content, paragraphs: Element[], find: string) {
  const texts = paragraphs.map(textOf);
  const found = findMatches(texts, find);
  const matches = found.matches.flatMap(({ index, start, end }) => {
    const paragraph = paragraphs[index];
    const isField = paragraph && piecesOf(paragraph).some((p) => isComputed(p) && p.start <= start && p.end >= end);
    return paragraph && !isField ? [{ paragraph, start, end, text: texts[index]?.slice(start, end) ?? '' }] : [];
  });
  if (matches.length > 0) return { ...found, matches };
  if (found.matches.length === 0) throw notFound(content, paragraphs, find, found);
  throw content.draft.refusal(
    `${quoted(find)} is only shown by an automatic number or date, which cannot be edited.`,
    `${quoted(find)}是自动生成的编号、页码或日期，无法修改。`,
  );
}

export function replaceText(content: Content, edit: EditOf<'replace'>): string {
  const { draft } = content;
  const { say } = draft;
  const { matches, how, longer, variants } = findText(content, paragraphsWithin(content, edit), edit.find);
  const old = quoted(edit.find);
  const chosen = edit.occurrence ? matches.slice(edit.occurrence - 1, edit.occurrence) : matches;
  if (chosen.length === 0) {
    throw draft.refusal(
      `There is no occurrence ${edit.occurrence} of ${old}: there are only ${matches.length}.`,
      `${old}只出现 ${matches.length} 次，没有第 ${edit.occurrence} 处。`,
    );
  }
  const done = chosen
    .toReversed()
    .filter(({ paragraph, start, end }) => spliceText(draft, paragraph, { start, end, text: edit.with }))
    .reverse();
  if (done.length < chosen.length) {
    const [en, zh] = [
      `${old} takes in an automatic number or date, which cannot be edited.`,
      `${old}含有自动生成的编号、页码或日期，无法修改。`,
    ];
    if (done.length === 0) throw draft.refusal(en, zh);
    draft.notice(
      'text_remains',
      `In ${chosen.length - done.length} of its places, ${en}`,
      `有 ${chosen.length - done.length} 处${zh}`,
    );
  }
  if (how === 'inside') {
    draft.notice(
      'matched_inside',
      `${old} stands nowhere as a whole word, so it was replaced inside longer ones.`,
      `${old}没有单独出现，因此替换的是较长词语中的一部分。`,
    );
  }
  if (done.some(({ paragraph, text }) => !edit.with.includes(text) && linksTo(draft, paragraph, text))) {
    draft.notice(
      'text_remains',
      `A link still leads to ${old}. Change its address by hand.`,
      `链接仍指向${old}，请手动修改链接地址。`,
    );
  }
  if (!edit.occurrence && edit.slide === undefined && edit.table === undefined && !edit.with.includes(edit.find)) {
    retitle(draft, edit);
    const closed = closedPlaces(draft, edit.find);
    if (closed)
      draft.notice(
        'text_remains',
        `${old} is still in ${closed}. Change it there by hand.`,
        `${closed}中仍有${old}，请手动修改。`,
      );
    const others = examples(variants.filter((variant) => variant !== edit.with));
    if (others)
      draft.notice(
        'similar_text_remains',
        `${old} is also written ${others}, which was left.`,
        `${old}还有写作${others}的，未作替换。`,
      );
  }

  const areas = [...new Set(done.map(({ paragraph }) => content.areaOf(paragraph)))];
  const where = clip(areas.join(say(', ', '、')), 160);
  const [from, to] = [examples(done.map(({ text }) => text)), quoted(edit.with, 80)];
  const times = done.length === 1 ? 'once' : `${done.length} times`;
  const left = longer.length > 0 && !edit.occurrence ? examples(longer) : '';
  return say(
    `${edit.with ? `Replaced ${from} with ${to}` : `Removed ${from}`} ${times}, in ${where}${left && `, but not inside ${left}`}.`,
    `${edit.with ? `将${from}替换为${to}` : `删除${from}`}，共 ${done.length} 处（${where}）${left && `；${left}未改动`}。`,
  );
}
