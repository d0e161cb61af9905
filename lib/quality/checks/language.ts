import { countScripts, detectLanguage, type Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { anyPhrase, clip, splitSentences } from '@/lib/core/text';
import { decide, type Expectations, problemIn } from '../check';
import { isProse, type Passage, textOf } from '../passages';
import { lengthOf } from './requirements';

const littleWords = (list: string): RegExp =>
  new RegExp(`(?<![\\p{L}'’])(?:${list.split(/\s+/).join('|')})(?![\\p{L}'’])`, 'giu');
const english = littleWords(
  'the and of to in is are for with your you we our will be on at by that this from it all any please',
);
/** French, Spanish, Portuguese, Italian, German and Dutch, less what is English too. */
const european =
  littleWords(`le la les des du une et est pour dans avec qui que vous nous sont sur aux de en el los las una
  por para con su del y es se al os um uma não com das dos ao e como il di che della gli sono der und ist nicht mit den dem
  ein eine für von zu auf oder sie wird werden dass muss sich bis auch nach oder zum zur vom wenn kann einer einen sind wir ihre bitte bei het een van voor`);
const otherScripts = /[\p{Script=Cyrillic}\p{Script=Arabic}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Thai}]/gu;
const mixesLanguages =
  /bilingual|translat|vocabular|glossary|chinese|french|spanish|german|japanese|双语|中英|翻译|[英法日俄韩][语文]|单词|[四六]级|雅思|托福/i;

/** A sentence of one script, which may follow one of the other with no space or capital. */
const oneScript = /(?<=^|[.!?]\s?)[\p{Script=Han}，、\d]+[。！？]|(?<=^|[。！？；])\s?[A-Z][\w\s,'’-]+[.!?]/gu;

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** A name, a term or a line of code is no sentence of another language. */
function isForeign(text: string, language: Language, isHeader = false): boolean {
  const { han, words } = countScripts(text);
  const [own, other] = [countOf(english, text), countOf(european, text)];
  if (
    countOf(otherScripts, text) >= 10 ||
    (other >= 3 && other > 2 * own) ||
    (other === 2 && own === 0 && words > 7 && /[.!?]$/.test(text))
  )
    return true;
  if (language === 'en') return han >= 8 && han > 3 * words;
  return han === 0 && words >= 5 && (isHeader || (own > 0 && !/[=_{}<>/\\]|--|^[“"]/.test(text)));
}

export function checkLanguage(
  passages: readonly Passage[],
  { language, labels, request, sources }: Expectations,
): Check {
  const ownWords = anyPhrase(labels, 'i');
  const given = [request, ...sources].join('\n');
  const name = language === 'zh' ? { en: 'Chinese', zh: '中文' } : { en: 'English', zh: '英文' };
  const isStray = ({ text, header }: Passage): boolean =>
    [text, ...splitSentences(text), ...(text.match(oneScript) ?? [])].some(
      (part) =>
        isForeign(part.replace(ownWords, ' '), language, text === header) &&
        !given.includes(part.replace(/[.。]$/, '')),
    );
  const problems = [...new Set(passages.map(({ section }) => section))].flatMap((where) => {
    const own = passages.filter(({ section }) => section === where);
    const original = textOf(own.filter((passage) => isProse(passage) || passage.type === 'heading'));
    const text = original.replace(ownWords, ' ');
    const isWhole = lengthOf(text) >= 8 && detectLanguage(text) !== language;
    const found = isWhole ? original : !mixesLanguages.test(request) && own.find(isStray)?.text;
    const fix = { en: `Write it in ${name.en}.`, zh: `请用${name.zh}撰写。` };
    return found ? problemIn(language, { expected: name, found: clip(found, 60), where, fix }) : [];
  });
  const pass = { en: `It is written in ${name.en}.`, zh: `全文使用${name.zh}。` };
  const fail = { en: `Text that is not in ${name.en}`, zh: `以下内容不是${name.zh}` };
  return decide({ id: 'language', dimension: 'relevance', required: true, pass, fail }, problems, language);
}
