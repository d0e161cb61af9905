import { attributeOf } from '../../package/parse-xml';
import { closest, type Element } from '../../package/xml-tree';
import type { Content, Place, UnitEdits } from '../text/content';
import { append, elementsOf, ensureChild, make, put, type Spot } from '../text/elements';
import { type Choices, findPlace, findSpot, nameIn, quoted, spotName } from '../text/find-place';
import { toLines } from '../text/lines';
import { hasText, paragraphsIn, textOf } from '../text/pieces';
import { expectAt, expectMoved, inTurn } from '../text/placing';
import { type Deck, isFurniture, shapeOf, titleOf, wordsOf } from './deck';
import { newSlide, showNumber } from './new-slide';
import { nameSection } from './own-look';
import { rewriteText, rewriteTitle } from './rewrite-slide';
import { setNotes } from './set-notes';

export function slideChoices(deck: Deck, given: readonly Element[]): Choices {
  const textsOf = (slide: Element) => [titleOf(deck.pageOf(slide)), ...wordsOf(deck.pageOf(slide)).map(textOf)];
  return { kind: 'slide', given, present: deck.slides(), textsOf };
}

const sectionEntries = ({ presentation }: Deck) =>
  elementsOf(presentation).filter(
    ({ name, parent }) => name.endsWith(':sldId') && parent?.parent?.name.endsWith(':section'),
  );
const idOf = (slide: Element) => attributeOf(slide, 'id');

/** A slide joins the section of the one that it was put beside. */
function joinSection(deck: Deck, slide: Element, spot: Spot | undefined): void {
  const entries = sectionEntries(deck);
  const anchor = entries.find((entry) => spot && idOf(entry) === idOf(spot.anchor));
  if (!anchor || !spot) return;
  const entry = entries.find((each) => idOf(each) === idOf(slide)) ?? make(anchor.name, { id: idOf(slide) });
  deck.draft.aim(entry);
  put([entry], { anchor, side: spot.side });
}

/** Removes what points at a slide: its section's entry, custom shows, the outline view and links. */
function unlink(deck: Deck, slide: Element): void {
  const { draft } = deck;
  const path = deck.pathOf(slide);
  const own = [path, ...draft.related(path, 'notesSlide')];
  for (const entry of sectionEntries(deck)) if (idOf(entry) === idOf(slide)) draft.remove(entry);
  for (const from of new Set([...draft.file.entries.map(({ name }) => name), ...draft.intent.parts.keys()])) {
    const links = own.includes(from) ? [] : draft.relationships(from).filter(({ target }) => target === path);
    for (const { id } of links) {
      for (const user of elementsOf(draft.part(from)).filter((each) => attributeOf(each, 'r:id') === id)) {
        if (!/^(?:p:sld|p:sldId|a:hlink\w+)$/.test(user.name) && !closest(user, /^p:outlineViewPr$/)) {
          throw draft.refusal(
            'Another slide shows it in a zoom. Delete that zoom first.',
            '其他幻灯片以“缩放定位”引用了它，请先删除该缩放定位。',
          );
        }
        if (user.name.startsWith('a:'))
          draft.notice(
            'link_removed',
            'Links to a deleted slide were removed. Their text stays.',
            '指向已删除幻灯片的链接已去除，文字保留。',
          );
        draft.remove(user);
      }
      draft.unrelate(from, id);
    }
  }
}

/** A slide of thanks stays the last. */
function beforeClosing(deck: Deck): Spot | undefined {
  const anchor = deck.slides().slice(1).at(-1);
  const title = anchor ? titleOf(deck.pageOf(anchor)).trim() : '';
  const isClosing =
    /^(?:thank you\b.{0,24}|thanks|(?:any )?questions|q ?& ?a|(?:谢谢|感谢).{0,6}|汇报完毕.{0,8})\p{P}*$/iu.test(title);
  return anchor && isClosing ? { anchor, side: 'before' } : undefined;
}

export function slideEdits(deck: Deck, content: Content, given: readonly Element[]): UnitEdits {
  const { draft, presentation } = deck;
  const { say } = draft;
  const place = inTurn();
  const choices = () => slideChoices(deck, given);
  const find = (at: Place) => {
    const slide = findPlace(draft, choices(), at);
    return { slide, page: deck.pageOf(slide), name: nameIn(draft, choices(), slide) };
  };
  const lastSpot = (): Spot | undefined =>
    deck
      .slides()
      .slice(-1)
      .map((anchor) => ({ anchor, side: 'after' }) as const)[0];

  return {
    insert(edit) {
      const [title, lines] = [edit.title?.trim() ?? '', toLines(edit.text ?? '')];
      if (!title && lines.length === 0)
        throw draft.refusal('It gives no title or text.', '没有给出标题（title）或文字（text）。');
      const named = findSpot(draft, choices(), edit) ?? beforeClosing(deck);
      const [spot, where, slides] = [named ?? lastSpot(), spotName(draft, choices(), named), deck.slides()];
      const distance = (each: Element) => Math.abs(slides.indexOf(each) - slides.indexOf(spot?.anchor ?? each));
      const path = newSlide(
        deck,
        slides.toSorted((a, b) => distance(a) - distance(b)),
        title,
        lines,
      );
      const taken = new Set([...given, ...slides].map((each) => Number(idOf(each))));
      let id = Math.max(255, ...[...taken].filter((each) => each < 2 ** 31 - 1)) + 1;
      while (taken.has(id)) id = id < 2 ** 31 - 1 ? id + 1 : 256;
      const slide = make('p:sldId', { id, 'r:id': draft.relate(draft.file.main, 'slide', path) });
      draft.aim(slide);
      if (spot) {
        place(spot, (at) => {
          put([slide], at);
          expectAt(draft, [slide], at);
          joinSection(deck, slide, at);
          return [slide];
        });
      } else {
        const list = ensureChild(
          presentation,
          'p:sldIdLst',
          'sldMasterIdLst notesMasterIdLst handoutMasterIdLst sldIdLst',
        );
        append(list, slide);
        draft.aim(list);
      }
      showNumber(deck.pageOf(slide), deck.slides().indexOf(slide) + 1);
      nameSection(deck, slide, true);
      if (edit.notes) setNotes(deck, content, slide, edit.notes);
      const name = quoted(title || (edit.text ?? ''));
      return say(`Inserted the slide ${name} ${where}.`, `在${where}插入幻灯片${name}。`);
    },
    rewrite({ at, title, text, notes }) {
      const { slide, name } = find(at);
      if (title) rewriteTitle(deck, content, slide, title);
      if (text) rewriteText(deck, content, slide, text);
      if (notes !== undefined) setNotes(deck, content, slide, notes);
      const parts = [
        title && say(`its title as ${quoted(title)}`, `标题改为${quoted(title)}`),
        text && say(`its text as ${quoted(text)}`, `正文改为${quoted(text)}`),
        notes !== undefined && say(`its notes as ${quoted(notes)}`, `备注改为${quoted(notes)}`),
      ].filter(Boolean);
      if (parts.length === 0)
        throw draft.refusal(
          'It gives no title, text or notes.',
          '没有给出标题（title）、文字（text）或备注（notes）。',
        );
      return say(`Rewrote ${name}: ${parts.join(', and ')}.`, `改写${name}：${parts.join('，')}。`);
    },
    move(edit) {
      const { slide, name } = find(edit.at);
      const named = findSpot(draft, choices(), edit);
      const [spot, where] = [named ?? lastSpot(), spotName(draft, choices(), named)];
      if (!spot || spot.anchor === slide) return say(`Left ${name} where it is.`, `${name}已在该位置，未作改动。`);
      place(spot, (at) => {
        if (at.anchor === slide) return [slide];
        put([slide], at);
        expectMoved(draft, [slide], at);
        joinSection(deck, slide, at);
        return [slide];
      });
      nameSection(deck, slide, false);
      return say(`Moved ${name} to stand ${where}.`, `将${name}移到${where}。`);
    },
    delete(edit) {
      const { slide, name } = find(edit.at);
      unlink(deck, slide);
      return say(`Deleted ${name}.`, `删除${name}。`);
    },
    select(_, at) {
      const { page, name } = find(at);
      return { name, paragraphs: paragraphsIn(page).filter((each) => hasText(each) && !isFurniture(shapeOf(each))) };
    },
  };
}
