import { countedWere, type LossCounter, type LossKind, somePlaces } from '../count-losses';
import { chartLosses } from '../read-chart';

/** `zh` follows the count, and `en` follows "2 pictures were". */
function kind(isContent: boolean, zh: string, noun: [string, string?], en: string): LossKind {
  return {
    isContent,
    message: (count, slides) => ({
      zh: `第 ${somePlaces(slides).zh} 页：${count} ${zh}。`,
      en: `${countedWere(count, ...noun)} ${en} (${slides.length === 1 ? 'slide' : 'slides'} ${somePlaces(slides).en}).`,
    }),
  };
}

export const pptxLosses = {
  ...chartLosses,
  slide_layout: {
    isContent: false,
    message: () => ({
      zh: '幻灯片的版式、字体、颜色和母版上的内容未保留；内容按阅读顺序排列。',
      en: 'The slides’ layout, fonts and colours, and what their masters show, were not kept; the content is in reading order.',
    }),
  },
  hidden_slides: kind(true, '张隐藏的幻灯片已略去', ['hidden slide'], 'left out'),
  hidden_shapes: kind(true, '个隐藏的对象已略去', ['hidden object'], 'left out'),
  shapes: kind(
    false,
    '个没有文字的形状、线条或图标已略去',
    ['wordless shape, line or icon', 'wordless shapes, lines or icons'],
    'left out',
  ),
  smart_art: kind(false, '个 SmartArt 图形已改为文字列表', ['SmartArt diagram'], 'turned into a list'),
  pictures: kind(
    true,
    '张图片是外部链接或不是 PNG、JPEG 格式，已略去',
    ['picture'],
    'left out, being linked or neither PNG nor JPEG',
  ),
  cropped_pictures: kind(false, '张裁剪过的图片已恢复为完整图片', ['cropped picture'], 'taken whole'),
  media: kind(true, '段视频或音频已略去', ['video or sound', 'videos or sounds'], 'left out'),
  objects: kind(
    true,
    '个嵌入对象、墨迹或其他无法读取的内容已略去',
    ['embedded object or ink drawing', 'embedded objects or ink drawings'],
    'left out',
  ),
  equations: kind(true, '个公式已改为纯文本，请核对', ['equation'], 'turned into plain text, which may misstate it'),
  merged_rows: kind(
    false,
    '个跨行单元格已拆开，文字留在第一行',
    ['cell that spans rows', 'cells that span rows'],
    'split, with the text in the first row',
  ),
  animations: kind(false, '页的动画或切换效果未保留', ['slide'], 'stripped of animations or transitions'),
  comments: kind(true, '条批注已略去', ['comment'], 'left out'),
  agenda: kind(
    true,
    '条与标题不符的目录项已略去',
    ['agenda line that matches no heading', 'agenda lines that match no heading'],
    'left out',
  ),
} satisfies Record<string, LossKind>;

export type LossCode = keyof typeof pptxLosses;
export type Losses = LossCounter<LossCode>;
