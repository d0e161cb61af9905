import type { Phrase } from '@/lib/core/language';
import { countedWere, countLosses, type LossCounter, type LossKind, somePlaces } from '../count-losses';
import { chartLosses } from '../read-chart';

/** Each place is a sheet. */
function kind(isContent: boolean, noun: [zh: string, one: string, many?: string], fate: Phrase): LossKind {
  return {
    isContent,
    message: (count, places) => {
      const where = places.length > 0 ? somePlaces(places) : undefined;
      return {
        zh: `${count} ${noun[0]}${where ? `（${where.zh}）` : ''}${fate.zh}。`,
        en: `${countedWere(count, noun[1], noun[2])} ${fate.en}${where ? ` (${where.en})` : ''}.`,
      };
    },
  };
}

const leftOut = { zh: '已略去', en: 'left out' };

/** Each place is what the reader of sheets says of a doubt. */
const doubts = (isContent: boolean): LossKind => ({
  isContent,
  message: (_, said) => ({ zh: `文件可能有不止一种读法，请核对：${said.join(' ')}`, en: said.join(' ') }),
});

const kinds = {
  ...chartLosses,
  hidden_sheets: kind(true, ['个隐藏的工作表', 'hidden sheet'], leftOut),
  other_sheets: kind(false, ['个未选定的工作表', 'other sheet'], leftOut),
  hidden_rows: kind(true, ['个隐藏的行', 'hidden row'], leftOut),
  hidden_columns: kind(true, ['个隐藏的列', 'hidden column'], leftOut),
  formulas: kind(false, ['个公式', 'formula'], { zh: '只保留了计算结果', en: 'replaced by the stored result' }),
  uncomputed: kind(true, ['个公式', 'formula'], {
    zh: '没有保存计算结果，显示为公式本身；请在 Excel 中打开并保存一次',
    en: 'saved without a result, and shown as written; open the file in Excel and save it once',
  }),
  comments: kind(true, ['条批注', 'comment'], leftOut),
  pictures: kind(true, ['张图片', 'picture'], leftOut),
  charts: kind(true, ['个图表', 'chart'], leftOut),
  objects: kind(true, ['个文本框或嵌入对象', 'text box or embedded object', 'text boxes or embedded objects'], leftOut),
  links: kind(false, ['个链接', 'link'], { zh: '只保留了文字', en: 'kept as plain text' }),
  styling: {
    isContent: false,
    message: () => ({
      zh: '原有的字体、颜色、列宽和数据验证未保留，已改用主题样式。',
      en: 'The fonts, colours, widths and validation rules of the original were replaced by the look of the theme.',
    }),
  },
  ambiguous: doubts(true),
  encoding: doubts(false),
} satisfies Record<string, LossKind>;

export type SheetLosses = LossCounter<keyof typeof kinds>;

export function countSheetLosses(): SheetLosses {
  return countLosses(kinds);
}
