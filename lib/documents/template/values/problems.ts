import { OctavoError } from '@/lib/core/errors';
import type { Language, Phrase } from '@/lib/core/language';
import { quote } from '@/lib/tables/read/wording';
import type { Cell } from '@/lib/tables/table';

/** Why a cell cannot be shown, as a clause that follows the name of its column. */
export interface Problem extends Phrase {
  kind: 'blank' | 'damaged' | 'format' | 'conflict';
}

export const blank: Problem = { kind: 'blank', en: 'is blank', zh: '为空' };

function holds(kind: Problem['kind'], text: string, en: string, zh: string): Problem {
  const quoted = quote(text.replace(unwritable, '\ufffd'));
  return { kind, en: `holds ${quoted}, ${en}`, zh: `的内容“${quoted.slice(1, -1)}”${zh}` };
}

export function misfit(cell: Cell, en: string, zh: string): Problem {
  return holds('format', cell.text, en, zh);
}

export function conflict(text: string, other: string): Problem {
  return holds(
    'conflict',
    text,
    `but an earlier row of its group holds ${quote(other)}; make them agree, or put the field inside {{#rows}}`,
    `与同组前面的“${quote(other).slice(1, -1)}”不一致，请改成一致，或把该字段放进 {{#rows}}`,
  );
}

const flaws: Record<NonNullable<Exclude<Cell, { type: 'blank' }>['flaw']>, [en: string, zh: string]> = {
  lost_digits: [
    'whose last digits the spreadsheet has dropped; format the column as text and type it again',
    '末尾的数字已被表格软件丢掉，请把该列设为文本后重新输入',
  ],
  error: ['which is an error; mend the formula', '是错误值，请修正公式'],
  uncomputed: [
    'a formula with no stored result; open the sheet in a spreadsheet program and save it',
    '是尚未算出结果的公式，请用表格软件打开并保存一次',
  ],
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that XML cannot hold
const unwritable = /[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffd-\uffff]/gu;

export function damageIn(cell: Cell): Problem | undefined {
  if (cell.type === 'blank') return undefined;
  if (cell.flaw) return holds('damaged', cell.text, ...flaws[cell.flaw]);
  const at = cell.text.search(unwritable);
  if (at < 0) return undefined;
  const code = `U+${cell.text.charCodeAt(at).toString(16).toUpperCase().padStart(4, '0')}`;
  return code === 'U+FFFD'
    ? holds(
        'damaged',
        cell.text,
        'with a character lost to a wrong encoding; type it again',
        '含有因编码错误而丢失的字符，请重新输入',
      )
    : holds(
        'damaged',
        cell.text,
        `with a character (${code}) that no document can hold; type it again`,
        `含有文档无法保存的字符（${code}），请重新输入`,
      );
}

/** A tag that no row could fill. */
export function unusableTag(field: string, language: Language, reason: Phrase): OctavoError {
  const message = { en: `The field "${field}" ${reason.en}.`, zh: `字段“${field}”${reason.zh}。` };
  return new OctavoError('invalid_input', message[language]);
}
