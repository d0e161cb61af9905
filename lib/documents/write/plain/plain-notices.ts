import { joinList, type Phrase } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { countedWere } from '../../read/count-losses';
import type { Theme } from '../../themes/theme';
import type { Block, Document, Image } from '../../tree';

/** What a Markdown or text file could not hold. */
export function plainNotices(
  { blocks, contents, language }: Document,
  theme: Theme,
  format: 'md' | 'txt',
  isLost: (image: Image) => boolean,
): Notice[] {
  const count = (test: (block: Block) => unknown) => blocks.filter(test).length;
  const notices: Notice[] = [];
  const add = (code: string, message: Phrase) => notices.push({ code, message: message[language] });
  const name =
    format === 'md' ? { zh: 'Markdown 文件', en: 'A Markdown file' } : { zh: '纯文本文件', en: 'A text file' };

  const pictures = count((block) => block.type === 'image' && isLost(block));
  if (pictures > 0) {
    const large = format === 'md' ? { zh: '过大的', en: 'large ' } : { zh: '', en: '' };
    add('lost_pictures', {
      zh: `${name.zh}无法容纳${large.zh}图片，${pictures} 张图片已略去，原处留有标记。`,
      en: `${name.en} cannot hold ${large.en}pictures, so ${countedWere(pictures, 'picture')} left out, with a mark in its place.`,
    });
  }
  const charts = count((block) => block.type === 'chart');
  if (charts > 0) {
    add('charts_as_text', {
      zh: `${charts} 个图表已改用字符条形表示，数值均已保留。`,
      en: `${countedWere(charts, 'chart')} drawn as bars of text, with every value.`,
    });
  }
  const looks: [unknown, Phrase][] = [
    [contents, { zh: '目录', en: 'a table of contents' }],
    [theme.logo, { zh: '徽标', en: 'a logo' }],
    [count((block) => block.type === 'break'), { zh: '分页', en: 'page breaks' }],
    [
      count((block) => block.type === 'paragraph' && (block.align ?? 'left') !== 'left'),
      { zh: '段落对齐', en: 'alignment' },
    ],
    [
      format === 'md' && count((block) => block.type === 'table' && block.spans?.length),
      { zh: '合并单元格', en: 'merged cells' },
    ],
  ];
  const missing = joinList(
    looks.filter(([isUsed]) => isUsed).map(([, what]) => what[language]),
    language,
  );
  if (missing) {
    add('plain_layout', {
      zh: `${name.zh}不支持${missing}，文字不受影响。`,
      en: `${name.en} goes without ${missing}. No words are lost by that.`,
    });
  }
  return notices;
}
