import { displayWidth } from '@/lib/core/display-width';
import type { Element } from '../../package/xml-tree';
import { paragraphsIn, textOf } from '../text/pieces';
import { flowOf } from './body-flow';
import type { WordFile } from './word-file';
import { wordValue } from './word-styles';

const farewell =
  /^(?:特此\S{2,4}[。！]?$|此致|顺[颂祝]|[（(]以下无正文|(?:yours \w+|sincerely(?: yours)?|(?:best |kind |warm )?regards|best wishes),?(?:\n|$)|in witness whereof)/i;
const signing =
  /(?:签字|签名|签章|盖章)[）)]?\s*(?:[：:_]|$)|\b(?:signature|signed(?: by)?)\s*(?:[:_]|$)|^(?:signed|executed) (?:for|by|on behalf|as a deed)\b|^for and on behalf of\b|^by:/i;

/** The first block of the farewell and signatures, which end the document and belong to no section. */
export function findClosing({ body, styles, roleOf }: WordFile): Element | undefined {
  let first: Element | undefined;
  for (const block of flowOf(body).reverse()) {
    const texts = paragraphsIn(block).map((each) => textOf(each).trim());
    const [text = '', isParagraph] = [texts[0], block.name === 'w:p'];
    if (isParagraph && /title|heading|item/.test(roleOf(block))) break;
    const isShort = texts.every((each) => displayWidth(each) <= 90 && !/[。；]$|\w{4}\.$/.test(each));
    const isSignedOff = isParagraph && text !== '' && /right|end/.test(wordValue(styles.setting(block, 'w:jc')));
    if (farewell.test(text) || (isShort && (isSignedOff || texts.some((each) => signing.test(each))))) first = block;
    else if (!isShort || !isParagraph) break;
  }
  return first;
}
