import type { Language, Phrase } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { listRows } from '@/lib/tables/read/wording';
import type { Row } from '@/lib/tables/table';
import type { Node } from './node';
import type { Series } from './series';

/** What must be said beside a result, so that it cannot mislead. */
export interface Remarks {
  language: Language;
  /** For the model. */
  told: Set<string>;
  /** Text from the sheet that `told` quotes. */
  quoted: string[];
  /** By their wording in English. */
  notices: Map<string, Notice>;
  tell(remark: string): void;
  /** For the model and the user. */
  warn(code: string, message: Phrase): void;
}

export function startRemarks(language: Language, place = ''): Remarks {
  const told = new Set<string>();
  const notices = new Map<string, Notice>();
  const opening = place && place + { en: ': ', zh: '：' }[language];
  return {
    language,
    told,
    notices,
    quoted: [],
    tell: (remark) => void told.add(remark),
    warn(code, message) {
      told.add(message.en);
      notices.set(message.en, { code, message: opening + message[language] });
    },
  };
}

/** The rows or the groups that a formula is worked out for. */
export interface Scope {
  size: number;
  /** Absent for groups. */
  rows?: readonly Row[];
  /** The groups' keys. */
  keys?: readonly Series[];
  /** The values of a column or an aggregate, which only the scope can give. */
  given(node: Node): Series | undefined;
  remarks: Remarks;
}

export function nameRows({ rows }: Pick<Scope, 'rows'>, places: readonly number[]): Phrase {
  const count = places.length;
  if (!rows) return { en: `${count} group${count === 1 ? '' : 's'}`, zh: `${count} 个分组` };
  const chosen = places.flatMap((at) => rows[at] ?? []);
  const numbers = chosen.slice(0, 8).map(({ number }) => number);
  return { en: listRows(chosen), zh: `第 ${numbers.join('、')} 行${count > 8 ? `等 ${count} 行` : ''}` };
}
