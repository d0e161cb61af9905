import type { Phrase } from '@/lib/core/language';
import { countedWere, type LossCounter, type LossKind, somePlaces } from '../count-losses';
import { chartLosses } from '../read-chart';

const look = (message: LossKind['message']): LossKind => ({ isContent: false, message });
const content = (message: LossKind['message']): LossKind => ({ isContent: true, message });
const quoted = (places: string[]): Phrase =>
  somePlaces(
    places.map((place) => `“${place}”`),
    3,
  );

export const docxLosses = {
  ...chartLosses,
  comments: content((count, places) => ({
    zh: `${count} 条批注已略去：${quoted(places).zh}。`,
    en: `${countedWere(count, 'comment')} left out: ${quoted(places).en}.`,
  })),
  pictures: content((count, places) => ({
    zh: `${count} 张图片（${somePlaces(places).zh}）已略去：只能保留存放在文件内的 PNG 和 JPEG 图片。`,
    en: `${countedWere(count, 'picture')} left out (${somePlaces(places).en}): only PNG and JPEG pictures stored in the file are kept.`,
  })),
  header_pictures: content((count) => ({
    zh: `页眉或页脚中的 ${count} 张图片已略去。`,
    en: `${countedWere(count, 'picture')} left out of the headers and footers.`,
  })),
  objects: content((count) => ({
    zh: `${count} 个嵌入对象（如工作表、旧式公式、墨迹或插入的文件）无法读取，已略去。`,
    en: `${countedWere(count, 'embedded object')} not read, such as a sheet, an old equation, ink or an inserted file.`,
  })),
  symbols: content((count, places) => ({
    zh: `${count} 个 ${somePlaces(places).zh} 字体的符号无法识别，显示为“\ufffd”。`,
    en: `${countedWere(count, 'symbol')} not recognised in the font ${somePlaces(places).en}, and replaced with “\ufffd”.`,
  })),
  fields: content((count, places) => ({
    zh: `${count} 个域（${somePlaces(places).zh}）没有保存结果，已略去。`,
    en: `${countedWere(count, 'field')} left out (${somePlaces(places).en}), as the file stores no result.`,
  })),
  number_format: content((count, places) => ({
    zh: `${count} 个编号的格式（${somePlaces(places).zh}）不受支持，已改用阿拉伯数字。`,
    en: `${countedWere(count, 'list number')} written in digits, in place of the format ${somePlaces(places).en}.`,
  })),
  unread_text: content((count, places) => ({
    zh: `约 ${count} 个字符所在的结构无法读取，已略去，例如${quoted(places).zh}。`,
    en: `${countedWere(count, 'character')} left out, from parts of the file that cannot be read, such as ${quoted(places).en}.`,
  })),
  tracked_changes: look((count) => ({
    zh: `${count} 处修订已按全部接受后的结果读取。`,
    en: `${countedWere(count, 'tracked change')} read as accepted.`,
  })),
  hidden_text: look((count) => ({
    zh: `${count} 处隐藏文字已略去，与打印时一致。`,
    en: `${countedWere(count, 'piece of hidden text', 'pieces of hidden text')} left out, as in print.`,
  })),
  text_boxes: look((count) => ({
    zh: `${count} 个文本框或图示的文字已并入正文。`,
    en: `${countedWere(count, 'text box or diagram', 'text boxes or diagrams')} set as ordinary text.`,
  })),
  shapes: look((count) => ({
    zh: `${count} 个不含文字的线条或形状已略去。`,
    en: `${countedWere(count, 'line or shape', 'lines or shapes')} left out, with no words lost.`,
  })),
  placed_pictures: look((count) => ({
    zh: `${count} 张浮动、经过裁剪或位于表格中的图片已完整地单独成行。`,
    en: `${countedWere(count, 'floating, cropped or table picture')} set whole, between paragraphs.`,
  })),
  notes: look((count) => ({
    zh: `${count} 条脚注或尾注已移到文末。`,
    en: `${countedWere(count, 'footnote or endnote', 'footnotes or endnotes')} set at the end of the document.`,
  })),
  equations: look((count) => ({
    zh: `${count} 个公式已改写为一行文字。`,
    en: `${countedWere(count, 'equation')} written as a line of plain text.`,
  })),
  merged_rows: look((count) => ({
    zh: `${count} 个跨行合并的单元格已拆开，文字留在第一行。`,
    en: `${countedWere(count, 'cell merged over rows', 'cells merged over rows')} split, with the text in the first row.`,
  })),
  layout_tables: look((count) => ({
    zh: `${count} 个用于排版的表格已拆开，各栏内容依次排列。`,
    en: `${countedWere(count, 'table that lays out the page', 'tables that lay out the page')} taken apart, one column after another.`,
  })),
  nested_tables: look((count) => ({
    zh: `${count} 个嵌套表格已改为所在单元格中的文字。`,
    en: `${countedWere(count, 'table inside a table', 'tables inside tables')} set as lines of text.`,
  })),
  plain_cells: look((count) => ({
    zh: `${count} 个单元格或标题中的链接、下划线或删除线未保留，划去的文字标在 ~~ 之间。`,
    en: `${countedWere(count, 'cell or heading', 'cells or headings')} set without links, underlining or strike-through; struck text stands between ~~ marks.`,
  })),
  deep_headings: look((count) => ({
    zh: `${count} 个五级及以下的标题已改为四级。`,
    en: `${countedWere(count, 'heading')} raised to level 4, the deepest there is.`,
  })),
  headers: look(() => ({
    zh: '各页不同的页眉、页脚或水印文字已合为一条，用于每一页。',
    en: 'Headers, footers or watermarks that differ between pages were joined into one line for every page.',
  })),
  logo: look(() => ({ zh: '页眉中的标志未保留。', en: 'The logo in the header was not kept.' })),
  colours: look(() => ({ zh: '文字颜色和突出显示未保留。', en: 'Text colours and highlighting were not kept.' })),
  page_layout: look(() => ({ zh: '分栏或横向页面未保留。', en: 'Columns or landscape pages were not kept.' })),
} satisfies Record<string, LossKind>;

export type Losses = LossCounter<keyof typeof docxLosses>;
