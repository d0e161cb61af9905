import { countedWere, countLosses, type LossCounter, type LossKind, somePlaces } from '../count-losses';

/** A kind whose sentences name the pages: `第 2、5 页` and `pages 2, 5`. */
function onPages(
  isContent: boolean,
  zh: (pages: string, count: number) => string,
  en: (pages: string, count: number) => string,
): LossKind {
  return {
    isContent,
    message: (count, places) => {
      const pages = somePlaces(
        [...places].sort((a, b) => Number(a) - Number(b)),
        12,
      );
      return {
        zh: zh(`第 ${pages.zh} 页`, count),
        en: en(`${places.length === 1 ? 'page' : 'pages'} ${pages.en}`, count),
      };
    },
  };
}

const kinds = {
  scanned_pages: onPages(
    true,
    (pages) => `${pages}是扫描图片，没有文字层，未能读取；请先做文字识别（OCR）。`,
    (pages) => `Nothing was read from ${pages}, scanned with no text layer; run text recognition (OCR) first.`,
  ),
  recognised_text: onPages(
    true,
    (pages) => `${pages}是扫描图片，文字来自先前的文字识别（OCR），可能有误，请核对。`,
    (pages) => `The text of ${pages} was recognised from a scan (OCR), and may be misread.`,
  ),
  unreadable_text: onPages(
    true,
    (pages) =>
      `${pages}有文字的字体没有可用的字符对照表，这些文字已缺失或显示为 \uFFFD；请改用原始文件或先做文字识别（OCR）。`,
    (pages) =>
      `Some text on ${pages} is in a font with no usable character map, and is missing or shown as \uFFFD; use the original file, or run text recognition (OCR).`,
  ),
  rebuilt_tables: onPages(
    true,
    (pages, count) => `${pages}的 ${count} 个表格是按文字位置重建的，请对照原文件核对行列。`,
    (pages, count) =>
      `${countedWere(count, 'table')} rebuilt from the positions of the text on ${pages}; check the rows and columns against the PDF.`,
  ),
  unclear_tables: onPages(
    true,
    (pages) => `${pages}有内容像表格，但无法确定各列，已按行保留为文字。`,
    (pages) => `Text on ${pages} looks like a table whose columns could not be told apart, and was kept as lines.`,
  ),
  charts: onPages(
    true,
    (pages, count) => `${pages}的 ${count} 个图表只保留了标题，因为 PDF 不含图表数据。`,
    (pages, count) =>
      `${countedWere(count, 'chart')} kept only as a title (${pages}), since a PDF does not hold a chart's data.`,
  ),
  drawings: onPages(
    true,
    (pages, count) => `${pages}的 ${count} 个矢量图形（如图表、示意图）未保留，只保留了其中的文字。`,
    (pages, count) =>
      `${countedWere(count, 'vector drawing')} left out (${pages}), such as a chart or diagram; only the words in it were kept.`,
  ),
  pictures: onPages(
    true,
    (pages, count) => `${pages}的 ${count} 张图片过大或无法解码，未保留。`,
    (pages, count) =>
      `${countedWere(count, 'picture')} left out (${pages}), too large or in a form that could not be decoded.`,
  ),
  skipped_pictures: onPages(
    false,
    (pages, count) => `只读取了文字，${pages}的 ${count} 张图片已跳过。`,
    (pages, count) => `Only the text was read: ${countedWere(count, 'picture')} skipped (${pages}).`,
  ),
  page_furniture: onPages(
    false,
    (pages) => `${pages}的页码、页眉页脚、水印、背景或重复的标志未放入正文。`,
    (pages) =>
      `Page numbers, running heads, watermarks, backgrounds or repeated logos were kept out of the text (${pages}).`,
  ),
  merged_rows: onPages(
    false,
    (pages) => `${pages}跨行合并的单元格已拆开，文字在最上面一格。`,
    (pages) => `Cells merged over several rows were split (${pages}), with their text in the top one.`,
  ),
  form_fields: onPages(
    false,
    (pages, count) => `${pages}的 ${count} 个表单域已转为普通文字。`,
    (pages, count) => `${countedWere(count, 'form field')} turned into plain text (${pages}).`,
  ),
  comments: onPages(
    false,
    (pages, count) => `${pages}的 ${count} 条批注已作为附注放在该页内容之后。`,
    (pages, count) => `${countedWere(count, 'comment')} kept in small print after the text of ${pages}.`,
  ),
  markings: onPages(
    true,
    (pages, count) => `${pages}的 ${count} 处标记（如高亮、删除线、印章、签名）未保留。`,
    (pages, count) =>
      `${countedWere(count, 'marking')} left out (${pages}), such as a highlight, strike-out, stamp or signature.`,
  ),
  attachments: {
    isContent: true,
    message: (count) => ({ zh: `${count} 个附件未读取。`, en: `${countedWere(count, 'attached file')} not read.` }),
  },
  dynamic_form: {
    isContent: true,
    message: () => ({
      zh: '文件含有 XFA 动态表单，其内容可能未读取；请用 Adobe Reader 打印为普通 PDF。',
      en: 'The file holds a dynamic (XFA) form, whose content may be missing; print it to a plain PDF from Adobe Reader.',
    }),
  },
  flawed_file: {
    isContent: true,
    message: () => ({
      zh: '文件有部分损坏，内容可能不全，请对照原文件核对。',
      en: 'Parts of the file are malformed, so something may be missing; check the result against the PDF.',
    }),
  },
} satisfies Record<string, LossKind>;

export type Losses = LossCounter<keyof typeof kinds>;

export function pdfLosses(): Losses {
  return countLosses(kinds);
}
