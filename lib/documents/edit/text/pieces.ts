import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed, closest, type Element, elementsIn, textIn, toXml } from '../../package/xml-tree';
import { commonest, isWord } from './elements';

/** One element's worth of a paragraph's text. */
export interface Piece {
  node: Element;
  /** What carries its look. */
  run: Element;
  text: string;
  start: number;
  end: number;
  /** The kind of field that shows it, such as `PAGE`. */
  field: string;
}

/** What a reader does not see as the paragraph's own text: deleted text, second copies, text boxes and settings. */
const unseen = /^(?:w:(?:del|moveFrom|txbxContent|drawing|pict|object|rt|\w+Pr)|a:pPr|mc:Fallback|m:oMath\w*)$/;
const characters: Record<string, string> = { 'w:tab': '\t', 'w:cr': '\n', 'w:noBreakHyphen': '\u2011', 'a:br': '\n' };
const kindOfField = (instruction: string) => /\w+/.exec(instruction)?.[0].toUpperCase() ?? '';

/** The program works these out anew, so typing over them would not last. */
export const isComputed = ({ field }: Piece) =>
  /^(?:(?:NUM|SECTION)?PAGES?|(?:PAGE|NOTE)REF|SEQ|TIME|DATE\w*|SLIDENUM)$/.test(field);

function shownBy(node: Element): string | undefined {
  if (node.name === 'w:t' || node.name === 'a:t') return textIn(node);
  if (node.name === 'w:br') return /page|column/.test(attributeOf(node, 'w:type')) ? '' : '\n';
  return characters[node.name];
}

export function piecesOf(paragraph: Element): Piece[] {
  const pieces: Piece[] = [];
  const open: { instruction: string; shows: boolean }[] = [];
  const visit = (parent: Element, simpleField: string) => {
    for (const node of childrenNamed(parent)) {
      const [text, innermost] = [shownBy(node), open.at(-1)];
      if (text && open.every(({ shows }) => shows)) {
        const start = pieces.at(-1)?.end ?? 0;
        const field = kindOfField(simpleField || (innermost?.instruction ?? ''));
        pieces.push({ node, run: node.name === 'a:br' ? node : parent, text, start, end: start + text.length, field });
      } else if (node.name === 'w:fldChar') {
        const type = attributeOf(node, 'w:fldCharType');
        if (type === 'begin') open.push({ instruction: '', shows: false });
        else if (type === 'end') open.pop();
        else if (innermost) innermost.shows = true;
      } else if (node.name === 'w:instrText' && innermost) innermost.instruction += textIn(node);
      else if (node.name === 'w:fldSimple') visit(node, attributeOf(node, 'w:instr'));
      else if (node.name === 'a:fld') visit(node, attributeOf(node, 'type'));
      else if (!unseen.test(node.name)) visit(node, simpleField);
    }
  };
  visit(paragraph, '');
  return pieces;
}

export function textOf(paragraph: Element): string {
  return piecesOf(paragraph).reduce((text, piece) => text + piece.text, '');
}

export const hasText = (paragraph: Element) => textOf(paragraph).trim() !== '';

/** Those in text boxes too, each once. */
export function paragraphsIn(root: Element): Element[] {
  if (/^[wa]:p$/.test(root.name)) return [root];
  return elementsIn(root, isWord(root) ? 'w:p' : 'a:p', /^(?:mc:Fallback|w:del|w:moveFrom)$/);
}

export const propertiesOf = (run: Element | undefined) => childNamed(run, 'w:rPr') ?? childNamed(run, 'a:rPr');

/** Equal for text that looks and behaves the same, however the spelling checker has split it. */
export function lookOf({ run, field }: Piece): string {
  const properties = propertiesOf(run);
  const look = properties ? properties.attributes + properties.children.map(toXml).join('') : '';
  const plain = look.replace(/<w:(?:lang|noProof)\b[^>]*>| (?:w:hint|lang|altLang|dirty|err|smtClean)="[^"]*"/g, '');
  const holder = closest(run, /^w:(?:hyperlink|sdt)$/);
  return `${plain.replace('<w:rFonts/>', '')} ${field} ${holder?.name ?? ''}`;
}

const isOrdinary = ({ run, field }: Piece) =>
  !field && !closest(run, /^w:hyperlink$/) && !childNamed(propertiesOf(run), 'a:hlinkClick');

/** The first piece with the look that most of this stretch has. Links and fields count only when there is no other. */
export function usualPiece(pieces: readonly Piece[], start = 0, end = Infinity): Piece | undefined {
  const inside = pieces.filter((piece) => piece.end > start && piece.start < end);
  const weigh = (piece: Piece) =>
    (Math.min(piece.end, end) - Math.max(piece.start, start)) * (isOrdinary(piece) && piece.text.trim() ? 1 : 1e-6);
  return commonest(inside, lookOf, weigh);
}

/** The length of a lead-in such as "Term:", or 0. */
export function labelLength(text: string): number {
  return /^[^:：。.\n]{1,30}(?:：|:(?=\s))/.exec(text)?.[0].length ?? 0;
}
