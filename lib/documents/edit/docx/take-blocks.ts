import { attributeOf } from '../../package/parse-xml';
import { ancestorsOf, childNamed, childrenNamed, closest, type Element, insert, textIn } from '../../package/xml-tree';
import { append, elementsOf, holds, make, put, rootOf, type Spot, settingOf } from '../text/elements';
import { newParagraph } from '../text/new-paragraph';
import { paragraphsIn } from '../text/pieces';
import { expectMoved } from '../text/placing';
import { placeBlocks } from './add-paragraphs';
import { fieldMarksIn, fieldMarkType, flowOf, holder, outermost, sectionBreakOf } from './body-flow';
import type { WordFile } from './word-file';

const rangeMark =
  /^w:(bookmark|comment|perm|moveFrom|moveTo|customXml\w+?)(?:Range)?(?:Start|End)$|^w:(comment)Reference$/;
const idOf = (element: Element) => attributeOf(element, 'w:id');
const named = (roots: readonly Element[], name: RegExp) =>
  roots.flatMap((root) => elementsOf(root, /^mc:Fallback$/)).filter((each) => name.test(each.name));
const rangeOf = (mark: Element) => `${rangeMark.exec(mark.name)?.slice(1).join('')} ${idOf(mark)}`;

function refuseTorn({ draft }: WordFile, blocks: readonly Element[]): void {
  let depth = 0;
  for (const type of blocks.flatMap(fieldMarksIn).map(fieldMarkType)) {
    if (depth === 0 && type !== 'begin') depth = Number.NaN;
    depth += type === 'begin' ? 1 : type === 'end' ? -1 : 0;
  }
  if (depth !== 0) {
    throw draft.refusal(
      'It holds one end of a field that runs over several paragraphs, which would break. Rewrite its text instead.',
      '其中含有跨段落的域的一端，这样做会破坏该域。请改为改写文字。',
    );
  }
  const locks = (controls: Element[], kind: RegExp) =>
    controls.some((each) => kind.test(settingOf(childNamed(each, 'w:sdtPr'), 'w:lock')));
  if (locks(blocks.flatMap(ancestorsOf), /contentLocked/i) || locks(named(blocks, /^w:sdt$/), /^sdt/)) {
    throw draft.refusal('It is in, or holds, a locked content control.', '其中涉及已锁定的内容控件。');
  }
  if (blocks.some((block) => named([block], /^w:(?:foot|end)noteRef$/).length > 0)) {
    throw draft.refusal(
      'It is the start of a footnote or endnote. Rewrite it instead.',
      '这是脚注或尾注的首段，请改为改写文字。',
    );
  }
}

/** Leaves behind the end of each bookmark or comment whose other end stays, and gives the blocks that still go. */
function leaveRangeEnds({ draft }: WordFile, blocks: readonly Element[], first: Element): Element[] {
  const inside = named(blocks, rangeMark);
  if (inside.length === 0) return [...blocks];
  const taken = new Set(inside);
  const outside = new Set(
    named([rootOf(first)], rangeMark)
      .filter((mark) => !taken.has(mark))
      .map(rangeOf),
  );
  const left = inside.filter((each) => outside.has(rangeOf(each)));
  for (const mark of left) {
    draft.aim(mark);
    if (mark.name !== 'w:commentReference') {
      if (mark !== first) put([mark], { anchor: first, side: 'before' });
      continue;
    }
    const all = paragraphsIn(rootOf(first));
    const stays = (each: Element) => !blocks.some((block) => holds(block, each));
    const keeper =
      all
        .slice(
          0,
          all.findIndex((each) => !stays(each)),
        )
        .at(-1) ?? all.find(stays);
    if (!keeper) continue;
    const run = make('w:r');
    append(run, mark);
    draft.aim(keeper);
    append(
      keeper,
      ...named([rootOf(first)], /^w:commentRangeEnd$/).filter(
        (end) => idOf(end) === idOf(mark) && !closest(end, /^w:p$/),
      ),
      run,
    );
  }
  return blocks.filter((block) => !left.includes(block));
}

/** The pages before a section break keep their size and headers only while it stays. */
function leaveSectionBreak({ draft }: WordFile, block: Element): void {
  for (const ending of named([block], /^w:sectPr$/).filter(({ parent }) => parent?.name === 'w:pPr')) {
    const carrier = make('w:p', {}, make('w:pPr'));
    insert(childNamed(carrier, 'w:pPr') ?? carrier, 0, ending);
    put([carrier], { anchor: block, side: 'after' });
    draft.aim(block, carrier);
  }
}

/** A cell, header or body must end in a paragraph, and two tables that touch become one. */
function keepParted(word: WordFile, blocks: readonly Element[]): void {
  const first = blocks.find(({ name }) => /^w:(?:p|tbl|sdt)$/.test(name));
  const flow = flowOf(first && closest(first, holder));
  const isTaken = (each: Element) => blocks.some((block) => holds(block, each));
  const [above, below] = [flow[flow.findIndex(isTaken) - 1], flow[flow.findLastIndex(isTaken) + 1]];
  const isRun = flow.slice(flow.findIndex(isTaken), flow.findLastIndex(isTaken)).every(isTaken);
  if (first && isRun && above?.name !== 'w:p' && (below ? above && below.name === 'w:tbl' : true)) {
    const isPlain = first.name === 'w:p' && word.roleOf(first) === 'body';
    const filler = isPlain ? newParagraph(first, '') : make('w:p');
    put([filler], { anchor: first, side: 'before' });
    word.draft.aim(filler);
  }
}

function removeNotes(word: WordFile, blocks: readonly Element[]): void {
  const { draft } = word;
  const partOf = (kind: string) => draft.related(draft.file.main, kind).map(draft.part);
  for (const kind of ['footnote', 'endnote', 'comment']) {
    const ids = named(blocks, new RegExp(`^w:${kind}Reference$`)).map(idOf);
    if (ids.length === 0) continue;
    const notes = partOf(`${kind}s`).flatMap((root) => childrenNamed(root).filter((note) => ids.includes(idOf(note))));
    for (const note of notes) draft.remove(note);
    if (kind !== 'comment') {
      removeNotes(word, notes);
      continue;
    }
    draft.notice(
      'comments_deleted',
      'The comments on deleted text were deleted with it.',
      '被删除文字上的批注已一并删除。',
    );
    // Three more parts hold a comment's state, each keyed by an id from the one before.
    const keys = new Set(notes.flatMap(paragraphsIn).map((each) => attributeOf(each, 'w14:paraId')));
    for (const entry of ['commentsExtended', 'commentsIds', 'commentsExtensible']
      .flatMap(partOf)
      .flatMap((root) => childrenNamed(root))) {
      const own = Array.from(entry.attributes.matchAll(/:(?:paraId|durableId)="(\w+)"/g), ([, key = '']) => key);
      if (!own.some((key) => keys.has(key))) continue;
      for (const key of own) keys.add(key);
      draft.remove(entry);
    }
  }
}

/** Gives notice of cross-references to bookmarks that are gone. */
export function noteLostReferences({ draft, stories, entries }: WordFile): void {
  const marks = (roots: Element[]) => named(roots, /^w:bookmarkStart$/).map((mark) => attributeOf(mark, 'w:name'));
  const kept = new Set(marks(stories));
  const lost = new Set(marks([...draft.intent.gone]).filter((name) => !kept.has(name)));
  for (const paragraph of lost.size > 0 ? stories.flatMap(paragraphsIn) : []) {
    const code = named([paragraph], /^w:instrText$/)
      .map(textIn)
      .join('');
    const others = named([paragraph], /^w:(?:hyperlink|fldSimple)$/).map(({ attributes }) => attributes);
    if (
      entries.has(paragraph) ||
      ![code, ...others]
        .join(' ')
        .split(/[\s"\\]+/)
        .some((each) => lost.has(each))
    )
      continue;
    const text = named([paragraph], /^w:t$/).map(textIn).join('').slice(0, 40);
    draft.notice(
      'broken_reference',
      `A cross-reference in “${text}” points at text that was deleted.`,
      `“${text}”中的交叉引用指向已删除的内容。`,
    );
  }
}

export function removeBlocks(word: WordFile, given: readonly Element[]): void {
  const blocks = given.map(outermost);
  if (!blocks[0]) return;
  refuseTorn(word, blocks);
  const doomed = leaveRangeEnds(word, blocks, blocks[0]);
  for (const block of doomed) leaveSectionBreak(word, block);
  removeNotes(word, doomed);
  keepParted(word, doomed);
  for (const block of doomed) word.draft.remove(block);
}

export function moveBlocks(word: WordFile, given: readonly Element[], spot: Spot): void {
  const { draft } = word;
  const blocks = given.map(outermost);
  const [first, last] = [blocks[0], blocks.at(-1)];
  if (!first || !last) return;
  const storyOf = (block: Element) => closest(block, /^w:(?:body|txbxContent|hdr|ftr|footnote|endnote)$/);
  if (storyOf(first) !== storyOf(spot.anchor) || blocks.some((block) => holds(block, spot.anchor))) {
    throw draft.refusal(
      'It cannot move into itself, or between the body, a header, a note and a text box.',
      '不能移到它自身之内，也不能在正文、页眉页脚、脚注和文本框之间移动。',
    );
  }
  if (blocks.slice(0, -1).some(sectionBreakOf)) {
    throw draft.refusal(
      'It holds a section break, so other pages would change their layout.',
      '其中含有分节符，移动会改变其他页面的版式。',
    );
  }
  refuseTorn(word, blocks);
  const moving = leaveRangeEnds(word, blocks, first);
  leaveSectionBreak(word, last);
  keepParted(word, moving);
  placeBlocks(word, moving, spot);
  expectMoved(draft, moving, spot);
  for (const table of moving.filter(({ name }) => name === 'w:tbl')) {
    const flow = flowOf(table.parent);
    const [above, below] = [flow[flow.indexOf(table) - 1], flow[flow.indexOf(table) + 1]];
    if (above?.name === 'w:tbl') placeBlocks(word, [make('w:p')], { anchor: table, side: 'before' });
    if (below?.name !== 'w:p') placeBlocks(word, [make('w:p')], { anchor: table, side: 'after' });
  }
}
