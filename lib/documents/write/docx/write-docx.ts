import type { Phrase } from '@/lib/core/language';
import type { Theme } from '../../themes/theme';
import type { Document } from '../../tree';
import type { WriteOptions, Written } from '../writer';
import { defineLists } from './define-lists';
import { defineStyles, documentDefaults, styleXml } from './define-styles';
import type { Draft } from './draft';
import { estimatePages } from './estimate-pages';
import { joinPieces, type SectionOf } from './join-pieces';
import { lendStyles } from './lender/lend-styles';
import { lentTheme } from './lender/lent-theme';
import { openLender } from './lender/open-lender';
import { numberHeadings } from './number-headings';
import { startParts } from './start-parts';
import { group, namespaces, tag, twips } from './tag';
import { listedHeadings, toContents } from './to-contents';
import { toOpening } from './to-opening';
import { bookmarkName, toPieces } from './to-pieces';
import { writeMargins } from './write-margins';
import { writeSettings } from './write-settings';

const messages = {
  contents_estimated: {
    zh: '目录的页码是估算的，字体不同时可能有出入。在 Word 或 WPS 中右键单击目录，选择“更新域”即可刷新。',
    en: 'The page numbers in the contents are estimated, and may be off with other fonts. To refresh them in Word, right-click the contents and choose Update Field.',
  },
  contents_unnumbered: {
    zh: '目录中有些页码无法估算，暂为空白。在 Word 或 WPS 中右键单击目录，选择“更新域”即可填上。',
    en: 'Some page numbers in the contents could not be estimated, and are blank. To fill them in Word, right-click the contents and choose Update Field.',
  },
  contents_empty: {
    zh: '文档没有标题可列，因此没有目录。',
    en: 'The document has no headings to list, so it has no contents.',
  },
} satisfies Record<string, Phrase>;

function pageSetup({ page, pageNumber }: Theme, { footer }: Document, isWide: boolean): string {
  const [w, h] = (isWide ? [page.height, page.width] : [page.width, page.height]).map(twips);
  const [top, right, bottom, left] = [page.top, page.right, page.bottom, page.left].map(twips);
  // GB/T 9704 has the dashes 7 mm below the text.
  const foot = pageNumber === 'dashes' ? page.bottom - 27 - (footer ? 16 : 0) : 34;
  return (
    tag('pgSz', { w, h, orient: isWide ? 'landscape' : undefined }) +
    tag('pgMar', { top, right, bottom, left, header: twips(page.top / 2), footer: twips(foot), gutter: 0 })
  );
}

export async function writeDocx(document: Document, chosen: Theme, options: WriteOptions = {}): Promise<Written> {
  const { language, blocks } = document;
  const lender = options.lender && openLender(options.lender, language);
  const theme = lender ? lentTheme(chosen, lender) : chosen;
  const headings = blocks.filter((block) => block.type === 'heading');
  const numbers = numberHeadings(headings);
  const bookmarks = listedHeadings(document.contents ? headings : []);
  const parts = await startParts(document, theme);
  const lists = defineLists(theme, language, numbers.sequences, (lender?.lastListId ?? 0) + 1);
  const draft: Draft = { theme, language, isLent: !!lender, parts, lists, notices: [...(lender?.notices ?? [])] };

  const opening = toOpening(document, draft);
  const body = blocks.flatMap((block) => toPieces(block, draft, { ...numbers, bookmarks }));
  const styles = defineStyles(document, draft, { sequences: numbers.sequences, settled: lender?.settled });
  const lent = lender && lendStyles(lender, styles, { document, draft, sequences: numbers.sequences });
  parts.writeXml('styles', lent?.styles ?? tag('styles', namespaces, documentDefaults(theme), ...styles.map(styleXml)));
  parts.writeXml(
    'numbering',
    lent?.numbering ?? tag('numbering', namespaces, lists.definitions.join(''), lists.instances.join('')),
  );
  const { references, hasEven } = writeMargins(document, draft, lender);
  writeSettings(draft, { hasEven, mirrors: lender?.mirrors ?? false });

  const sectionOf: SectionOf = ({ isFirst, isWide }) =>
    group(
      'sectPr',
      references,
      lender?.pageSetup || pageSetup(theme, document, isWide),
      isFirst && tag('titlePg'),
      lender?.grid,
    );
  const save = (pages: ReadonlyMap<string, string>) => {
    const pieces = [...opening, ...toContents(document, bookmarks, pages, draft), ...body];
    parts.writeXml('document', tag('document', namespaces, group('body', joinPieces(pieces, sectionOf))));
    return parts.changes.save();
  };
  const pages = bookmarks.size > 0 ? await estimatePages(save(new Map())) : new Map<string, string>();
  if (document.contents) {
    const isWhole = [...bookmarks.values()].every((id) => pages.has(bookmarkName(id)));
    const code = bookmarks.size === 0 ? 'contents_empty' : isWhole ? 'contents_estimated' : 'contents_unnumbered';
    draft.notices.push({ code, message: messages[code][language] });
  }
  return { bytes: save(pages), notices: draft.notices };
}
