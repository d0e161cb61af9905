import { clip, fold, lettersOf } from '@/lib/core/text';
import { ancestorsOf, type Element } from '../../package/xml-tree';
import type { Content, Place, Within } from './content';
import type { Draft } from './draft';
import { holds, type Spot } from './elements';
import { type Found, findMatches } from './find-matches';
import { hasText, paragraphsIn, textOf } from './pieces';

const chinese = { paragraph: '段落', section: '章节', row: '行', slide: '幻灯片', table: '表格' };

/** The things of one kind among which a place is looked for. */
export interface Choices {
  kind: keyof typeof chinese;
  given: readonly Element[];
  present: readonly Element[];
  /** What it is called first, then whatever else singles it out. */
  textsOf: (choice: Element) => string[];
}

export const quoted = (text: string, length = 40) => `“${clip(text, length)}”`;

/** Such as: paragraph 3 (“The term is…”). */
export function nameIn({ say }: Draft, { kind, given, textsOf }: Omit<Choices, 'present'>, choice: Element): string {
  const [number, text = ''] = [given.indexOf(choice) + 1, textsOf(choice).find((each) => each.trim())];
  const zh = { paragraph: ' 段', section: ' 节', row: ' 行', slide: ' 张幻灯片', table: ' 个表格' }[kind];
  const name = number > 0 ? say(`${kind} ${number}`, `第 ${number}${zh}`) : say(`the ${kind}`, chinese[kind]);
  return text ? say(`${name} (${quoted(text)})`, name + quoted(text)) : name;
}

/** The items that share most pairs of letters with the text. */
export function nearest<T>(items: readonly T[], wanted: string, textOfItem: (item: T) => string): T[] {
  const letters = lettersOf(wanted);
  const pairs = [...new Set(Array.from(letters.slice(1) || letters, (_, at) => letters.slice(at, at + 2)))];
  const scored = items.map((item) => {
    const text = lettersOf(textOfItem(item));
    return { item, score: pairs.filter((pair) => text.includes(pair)).length / pairs.length - text.length / 1e4 };
  });
  const near = scored.filter(({ score }) => score > 0.25).sort((a, b) => b.score - a.score);
  return near.slice(0, 3).map(({ item }) => item);
}

const isWhole = ({ matches, how }: Found) => matches.length > 0 && how !== 'inside';

function withText({ present, textsOf }: Choices, wanted: string): Element[] {
  const all = present.map((choice) => ({ choice, texts: textsOf(choice) }));
  // An outline's own marks are often copied with the text.
  const bare = wanted.replace(/^\s*(?:\[\d+\]\s*)?(?:- )?|(?:…|\.{3})$/g, '') || wanted;
  const tests: ((texts: string[]) => boolean)[] = [
    ([name]) => name?.trim() === wanted.trim(),
    ([name = '']) => fold(name) === fold(bare),
    (texts) => texts.some((text) => fold(text) === fold(bare)),
    (texts) => isWhole(findMatches(texts.slice(0, 1), bare)),
    (texts) => findMatches(texts, bare).matches.length > 0,
    (texts) => /\D{4}/.test(bare) && lettersOf(bare) !== '' && lettersOf(texts.join('')).includes(lettersOf(bare)),
  ];
  for (const test of tests) {
    const found = all.filter(({ texts }) => test(texts));
    if (found.length > 0) return found.map(({ choice }) => choice);
  }
  return [];
}

export function findPlace(draft: Draft, choices: Choices, place: Place): Element {
  const { kind, given, present, textsOf } = choices;
  const list = (some: readonly Element[]) =>
    some
      .slice(0, 6)
      .map((choice) => nameIn(draft, choices, choice))
      .join(draft.say('; ', '；')) + (some.length > 6 ? '…' : '');
  const refuse = (en: string, zh: string, near: readonly Element[]) =>
    near.length > 0
      ? draft.refusal(`${en}. Nearest: ${list(near)}.`, `${zh}。最接近的有：${list(near)}。`)
      : draft.refusal(`${en}.`, `${zh}。`);

  if (typeof place === 'string') {
    // A row is often known by a number in its first cell.
    const number = /^(?:-1|\d{1,3})$/.test(place) && Number(place) <= given.length ? Number(place) : undefined;
    const found = number === undefined || kind === 'row' ? withText(choices, place) : [];
    if (found.length > 1) {
      throw draft.refusal(
        `${quoted(place)} fits ${found.length} ${kind}s: ${list(found)}. Give the number, or more of the text.`,
        `${quoted(place)}对应 ${found.length} 处：${list(found)}。请给出编号或更完整的文字。`,
      );
    }
    if (found[0]) return found[0];
    if (number !== undefined) return findPlace(draft, choices, number);
    const near = nearest(present, place, (choice) => textsOf(choice).join(' '));
    const [en, zh] = [`No ${kind} has the text ${quoted(place)}`, `找不到含有${quoted(place)}的${chinese[kind]}`];
    throw refuse(en, zh, near.length > 0 || kind === 'paragraph' ? near : present);
  }

  const [here, isDeleted] = [new Set(present), (each: Element) => wasDeleted(draft, each)];
  const among = given.filter((each) => here.has(each) || isDeleted(each));
  const choice = place < 0 ? among.at(place) : given[place - 1];
  if (choice && here.has(choice)) return choice;
  if (choice && isDeleted(choice)) {
    throw refuse(`An earlier edit deleted ${kind} ${place}`, `${chinese[kind]} ${place} 已被前面的修改删除`, []);
  }
  const [from, to] = [among[0], among.at(-1)].map((each) => (each ? given.indexOf(each) + 1 : 0));
  throw refuse(
    `There is no ${kind} ${place} here: ${from ? `they run from ${from} to ${to}` : 'there are none'}`,
    `这里没有编号为 ${place} 的${chinese[kind]}${from ? `，编号从 ${from} 到 ${to}` : ''}`,
    among.slice(-3),
  );
}

export const wasDeleted = ({ intent }: Draft, element: Element) =>
  [element, ...ancestorsOf(element)].some((each) => intent.gone.has(each));

export function tableChoices(content: Content, { slide }: Within): Choices {
  const holders = content.paragraphs(slide).flatMap((paragraph) => ancestorsOf(paragraph).reverse());
  const present = [...new Set(holders.filter(({ name }) => /^[wa]:tbl$/.test(name)))];
  return { kind: 'table', given: content.given.tables, present, textsOf: (table) => paragraphsIn(table).map(textOf) };
}

export function paragraphsWithin(content: Content, within: Within): Element[] {
  const all = content.paragraphs(within.slide);
  if (within.table === undefined) return all;
  const table = findPlace(content.draft, tableChoices(content, within), within.table);
  return all.filter((paragraph) => holds(table, paragraph));
}

export function paragraphChoices(content: Content, within: Within): Choices {
  const numbered = new Set(content.given.paragraphs);
  return {
    kind: 'paragraph',
    given: content.given.paragraphs,
    present: paragraphsWithin(content, within).filter((each) => numbered.has(each) || hasText(each)),
    textsOf: (paragraph) => [textOf(paragraph), `${content.markerOf(paragraph)} ${textOf(paragraph)}`],
  };
}

/** Undefined when the edit names no place. Given both, as in "between", it goes by the first. */
export function findSpot(draft: Draft, choices: Choices, edit: { before?: Place; after?: Place }): Spot | undefined {
  if (edit.after === 0) return { anchor: findPlace(draft, choices, 1), side: 'before' };
  if (edit.after !== undefined) return { anchor: findPlace(draft, choices, edit.after), side: 'after' };
  if (edit.before !== undefined) return { anchor: findPlace(draft, choices, edit.before), side: 'before' };
  return undefined;
}

export function spotName(draft: Draft, choices: Choices, spot: Spot | undefined): string {
  if (!spot) return draft.say('at the end', '末尾');
  const name = nameIn(draft, choices, spot.anchor);
  return draft.say(`${spot.side} ${name}`, `${name}之${spot.side === 'before' ? '前' : '后'}`);
}
