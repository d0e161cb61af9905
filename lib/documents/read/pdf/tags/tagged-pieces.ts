import { pdfTags } from '../../../pdf-tags';
import { plainText } from '../../../tree';
import type { Tag } from '../file/read-tags';
import { isBullet, labelOf, withoutLabel } from '../list-labels';
import { hasInk } from '../page/page';
import { notePiece, type Piece, type TextPiece, textPiece } from '../piece';
import { contentOf, find, isBlock, marksOf, runsOf, type Tagged } from './tagged-content';
import { taggedTable } from './tagged-table';

const roleOfMark: Record<string, TextPiece['role']> = {
  [pdfTags.title]: 'title',
  [pdfTags.subtitle]: 'subtitle',
  [pdfTags.issuer]: 'issuer',
  [pdfTags.reference]: 'reference',
  [pdfTags.caption]: 'caption',
  [pdfTags.label]: 'note',
};

const roleOfName: [RegExp, TextPiece['role']][] = [
  [/^Title$/i, 'title'],
  [/^Subtitle$/i, 'subtitle'],
  [/^Caption$/i, 'caption'],
  [/^(?:BlockQuote|Quotations|Quote)$/i, 'quote'],
  [/^(?:Note|FENote|Footnote|Endnote)$/i, 'note'],
];

/** The pieces that the structure tree names, in its order. What they use is added to `tagged.claimed`. */
export function taggedPieces(tags: readonly Tag[], tagged: Tagged): { pieces: Piece[]; hasContents: boolean } {
  const { claimed, isOurs, losses } = tagged;
  const pieces: Piece[] = [];
  let hasContents = false;
  /** The list item whose first paragraph is still to come. */
  let item: { label: string | undefined; indent: number; opensList: boolean } | undefined;

  function addText(tag: Tag, inherited: TextPiece['role']): void {
    const content = contentOf(tag, tagged);
    const runs = runsOf(tag, tagged);
    if (content.length === 0 && !(item && isOurs)) return;
    const markTag = isOurs ? (marksOf(tag, tagged)[0]?.tag ?? '') : '';
    if (markTag === pdfTags.value) {
      addKeyFigure(plainText(content));
      return;
    }
    const level = /^(?:H|Heading ?)(\d?)$/i.exec(/^Heading/i.test(tag.name) ? tag.name : tag.role)?.[1];
    const named = roleOfMark[markTag] ?? roleOfName.find(([name]) => name.test(tag.name))?.[1];
    const piece: TextPiece = {
      ...textPiece(content, runs),
      role: named ?? (level === undefined ? inherited : 'heading'),
      level: Number(level) || 1,
    };
    if (item) asItem(piece, runs.find(hasInk)?.text.trim() ?? '', item);
    item = undefined;
    pieces.push(piece);
  }

  function asItem(piece: TextPiece, firstRun: string, { label, ...place }: NonNullable<typeof item>): void {
    if (piece.role === 'heading') {
      if (label) piece.content.unshift({ text: `${label} ` });
      return;
    }
    // Word and LibreOffice may leave the label in the item's text.
    const isLabel =
      firstRun.length < 9 && (isBullet(firstRun) ? firstRun.length === 1 : /^第.+[条章节]$|^[\d.]+$/.test(firstRun));
    const inText =
      label !== undefined || isOurs
        ? undefined
        : (labelOf(plainText(piece.content)) ?? (isLabel ? firstRun : undefined));
    if (inText) piece.content = withoutLabel(piece.content, inText);
    const shown = label ?? inText ?? '';
    piece.item = { ...place, label: isBullet(shown) ? '' : shown };
  }

  function addKeyFigure(value: string): void {
    const before = pieces.at(-1);
    const hasLabel = before?.kind === 'text' && before.role === 'note';
    if (hasLabel) pieces.pop();
    const figure = { label: hasLabel ? plainText(before.content) : '', value };
    const row = pieces.at(-1);
    if (row?.kind === 'block' && row.block.type === 'figures' && row.block.items.length < 4)
      row.block.items.push(figure);
    else
      pieces.push({
        kind: 'block',
        page: before?.page ?? 1,
        top: before?.top ?? 0,
        block: { type: 'figures', items: [figure] },
      });
  }

  function addFigure(tag: Tag): void {
    const pictures = marksOf(tag, tagged).flatMap((mark) => mark.pictures);
    const captions = find(tag, /^Caption$/);
    if (isOurs && pictures.length === 0) {
      const [place = { page: 1, top: 0 }] = runsOf(tag, tagged);
      const title = captions[0] ? plainText(contentOf(captions[0], tagged)) : tag.alt;
      if (title) pieces.push(notePiece(title, place));
      losses.add('charts', place.page);
      for (const run of runsOf(tag, tagged)) claimed.add(run);
      return;
    }
    for (const placed of pictures) {
      claimed.add(placed);
      pieces.push({ kind: 'picture', page: placed.page, top: placed.top, placed, alt: tag.alt ?? '' });
    }
    for (const caption of captions) addText(caption, undefined);
  }

  function addList(list: Tag, depth: number): void {
    let opensList = isOurs;
    for (const entry of list.kids) {
      if (!('role' in entry)) continue;
      const label = entry.kids.find((kid): kid is Tag => 'role' in kid && kid.role === 'Lbl');
      if (entry.role === 'LI')
        item = { label: label && plainText(contentOf(label, tagged)), indent: depth * 20, opensList };
      visit({ ...entry, kids: entry.kids.filter((kid) => kid !== label) }, depth + 1, undefined);
      item = undefined;
      opensList = false;
    }
  }

  function visit(tag: Tag, depth: number, inherited: TextPiece['role']): void {
    if (tag.role === 'TOC' || tag.role === 'TOCI') {
      hasContents = true;
      for (const run of runsOf(tag, tagged)) claimed.add(run);
    } else if (tag.role === 'L') {
      addList(tag, depth);
    } else if (tag.role === 'Figure') {
      addFigure(tag);
    } else if (tag.role === 'Table' && (isOurs || find(tag, /^T[HD]$/).length > 1)) {
      for (const caption of find(tag, /^(?:Caption|TR)$/)) if (caption.role === 'Caption') addText(caption, undefined);
      pieces.push(...taggedTable(tag, tagged));
    } else {
      const role = roleOfName.find(([name]) => name.test(tag.name))?.[1] ?? inherited;
      let inline: Tag['kids'] = [];
      const flush = () => {
        if (inline.length > 0) addText({ ...tag, kids: inline }, role);
        inline = [];
      };
      for (const kid of tag.kids) {
        if ('role' in kid && isBlock(kid)) {
          flush();
          visit(kid, depth, role);
        } else inline.push(kid);
      }
      flush();
    }
  }

  for (const tag of tags) visit(tag, 0, undefined);
  return { pieces, hasContents };
}
