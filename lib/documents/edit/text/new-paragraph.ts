import { attributeOf } from '../../package/parse-xml';
import { childNamed, copyOf, type Element, element, replace, setAttribute } from '../../package/xml-tree';
import { append, dropAll, isWord } from './elements';
import { labelLength, lookOf, type Piece, piecesOf, propertiesOf, usualPiece } from './pieces';
import { markProperties, toRuns } from './splice-text';

/** What belongs to one paragraph alone, and not to its look. */
const personal = /^(?:w:(?:sectPr|\w+Change|ins|del|moveFrom|moveTo|framePr|vanish|highlight)|a:hlink\w+|a:extLst)$/;

function cleanCopy(properties: Element | undefined): Element | undefined {
  const copy = properties && copyOf(properties);
  dropAll(copy, personal);
  return copy;
}

/** A paragraph that looks like the model, down to a bold lead-in, with none of its ids, links or tracked changes. */
export function newParagraph(model: Element, text: string): Element {
  const pieces = piecesOf(model);
  const label = labelLength(pieces.map((piece) => piece.text).join(''));
  const [lead, rest] = [usualPiece(pieces, 0, label), usualPiece(pieces, label) ?? usualPiece(pieces)];
  const split = lead && rest && lookOf(lead) !== lookOf(rest) ? labelLength(text) : 0;
  const lookFor = (piece: Piece | undefined) => {
    const look = cleanCopy(piece ? propertiesOf(piece.run) : markProperties(model));
    const style = childNamed(look, 'w:rStyle');
    if (style && piece && /hyperlink|placeholder|w:sdt/i.test(lookOf(piece))) replace(style);
    if (isWord(model)) return look;
    const own = look ?? element('a:rPr');
    setAttribute(own, 'err', null);
    // The language decides whether quotation marks are set in the Chinese font.
    if (/\p{Script=Han}/u.test(text) && !/^(?:zh|ja)/.test(attributeOf(own, 'lang')))
      setAttribute(own, 'lang', 'zh-CN');
    return own;
  };
  const settings = cleanCopy(childNamed(model, isWord(model) ? 'w:pPr' : 'a:pPr'));
  const made = element(model.name, '', settings ? [settings] : []);
  const look = lookFor(rest);
  append(made, ...toRuns(made, text.slice(0, split), lookFor(lead)), ...toRuns(made, text.slice(split), look));
  if (text === '' && look && !isWord(model)) append(made, Object.assign(look, { name: 'a:endParaRPr' }));
  return made;
}
