import { detectLanguage } from '@/lib/core/language';
import { type OfficePackage, openPackage } from '../../package/open-package';
import { attributeOf } from '../../package/parse-xml';
import { childNamed, type Element } from '../../package/xml-tree';
import { allText } from '../all-text';
import { countLosses } from '../count-losses';
import type { Opened, Reader } from '../reader';
import { countUnread } from './count-unread';
import { findCaptions } from './find-captions';
import { findHeadings } from './find-headings';
import { findTitle } from './find-title';
import { docxLosses } from './losses';
import { setting, wordPart } from './parts';
import { readMargin } from './read-margins';
import { collectNotes, countComments } from './read-notes';
import { readNumbering } from './read-numbering';
import { readPieces } from './read-pieces';
import { readStyles } from './read-styles';
import { lineText, type Piece, type Story, textLines } from './story';
import { toBlocks } from './to-blocks';

export const readDocx: Reader = (file) => readPackage(openPackage(file, 'docx'));

function readPackage(file: OfficePackage): Opened {
  const body = childNamed(wordPart(file, file.main), 'w:body');
  if (!body) throw new Error('it has no body');
  const [losses, styles, notes] = [countLosses(docxLosses), readStyles(file), collectNotes(file, body)];
  const story: Story = {
    file,
    path: file.main,
    styles,
    numbering: readNumbering(file, styles, losses),
    losses,
    fields: [],
    isMargin: false,
    passed: new Set(),
    noteMark: notes.markOf,
    readPieces,
  };
  const all = readPieces(body, story);
  const sections = all.flatMap((piece) => (piece.type === 'section' ? [piece.properties] : []));
  if (sections.some(hasOwnLayout)) losses.add('page_layout');

  const { front, rest } = findTitle(withSectionBreaks(all, sections), styles.isOurs);
  const hasHeadings = () => rest.some((piece) => piece.type === 'line' && piece.level);
  if (!styles.isOurs) findCaptions(rest);
  if (!styles.isOurs && !hasHeadings()) findHeadings(rest);
  // Without headings, no writer could make the contents again.
  const contents = new Set(hasHeadings() ? rest.filter(isContents) : []);
  const cited = notes.read(story);
  const [header, footer] = [readMargin('header', sections, story), readMargin('footer', sections, story)];
  countComments(story);

  const document = {
    ...front,
    ...(contents.size > 0 && { contents: true }),
    ...(header.text && { header: header.text }),
    ...(footer.text && { footer: footer.text }),
    blocks: toBlocks([...rest.filter((piece) => !contents.has(piece)), ...cited.pieces], story),
  };
  const text = allText({ ...front, blocks: document.blocks });
  const read = [text, ...header.lines, ...footer.lines];
  const roots = [body, ...cited.roots, ...header.roots, ...footer.roots];
  countUnread(roots, read.concat(textLines([...contents])).join('\n'), story);
  const language = detectLanguage(text.slice(0, 20_000)) ?? 'en';
  return { document: { ...document, language }, pages: null, losses: losses.list() };
}

/** Whether a section ends its page is said by the section after it. */
function withSectionBreaks(pieces: Piece[], sections: Element[]): Piece[] {
  let passed = 0;
  return pieces.flatMap((piece): Piece[] => {
    if (piece.type !== 'section') return [piece];
    const next = sections[++passed];
    // A page that was turned for a wide table need not end where pages do not turn.
    if (!next || isLandscape(next) !== isLandscape(piece.properties)) return [];
    return /^(?:continuous|nextColumn)$/.test(setting(next, 'w:type') ?? '') ? [] : [{ type: 'break' }];
  });
}

function isLandscape(section: Element): boolean {
  return attributeOf(childNamed(section, 'w:pgSz'), 'w:orient') === 'landscape';
}

function hasOwnLayout(section: Element): boolean {
  return isLandscape(section) || Number(attributeOf(childNamed(section, 'w:cols'), 'w:num')) > 1;
}

function isContents(piece: Piece, index: number, pieces: Piece[]): boolean {
  if (piece.type !== 'line') return false;
  const next = pieces[index + 1];
  const leadsContents = next?.type === 'line' && next.role === 'contents';
  return (
    piece.role === 'contents' || (leadsContents && /^(?:目\s*[录次]|(?:table of )?contents)$/i.test(lineText(piece)))
  );
}
