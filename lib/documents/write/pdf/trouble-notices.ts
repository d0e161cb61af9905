import { joinList, type Language, type Phrase } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { missingGlyph } from '../text/shaper-for';
import type { Pen } from './pen';

type Trouble = keyof Pen['troubles'];

const notices: Record<Trouble, { code: string; most: number; message: (named: string) => Phrase }> = {
  glyphs: {
    code: 'missing_glyphs',
    most: 30,
    message: (named) => ({
      zh: `PDF 无法排出这些字符，已显示为 ${missingGlyph}：${named}。如需显示，请改用 Word 格式。`,
      en: `The PDF cannot set these characters, which show as ${missingGlyph}: ${named}. Ask for a Word file to see them.`,
    }),
  },
  pictures: {
    code: 'lost_pictures',
    most: 5,
    message: (named) => ({
      zh: `这些图片已损坏或过大，未放入 PDF：${named}。`,
      en: `These pictures are damaged or too large, and are not in the PDF: ${named}.`,
    }),
  },
  labels: {
    code: 'lost_label_text',
    most: 3,
    message: (named) => ({
      zh: `图表或页眉页脚中的这些文字太长，已用省略号截短：${named}。`,
      en: `These labels of a chart, header or footer are too long, and were cut short: ${named}.`,
    }),
  },
  charts: {
    code: 'lost_label_text',
    most: 3,
    message: (named) => ({
      zh: `这些图表的类别太多，部分名称未显示或相互重叠：${named}。请减少类别，或改用表格。`,
      en: `These charts have so many categories that some names are left out or overlap: ${named}. Show fewer, or use a table.`,
    }),
  },
  tables: {
    code: 'wide_table',
    most: 3,
    message: (named) => ({
      zh: `这些表格的列太多，横排后仍有数字或单词被折行：${named}。建议改用 Excel 格式。`,
      en: `These tables have so many columns that words or figures break over lines, even on a page turned sideways: ${named}. An Excel file would suit them better.`,
    }),
  },
};

export function troubleNotices(troubles: Pen['troubles'], language: Language): Notice[] {
  return (['glyphs', 'pictures', 'labels', 'charts', 'tables'] as const).flatMap((trouble) => {
    const { code, most, message } = notices[trouble];
    const all = [...troubles[trouble]];
    if (all.length === 0) return [];
    const more =
      all.length > most ? [{ zh: `另外 ${all.length - most} 个`, en: `${all.length - most} more` }[language]] : [];
    return [{ code, message: message(joinList([...all.slice(0, most), ...more], language))[language] }];
  });
}
