import { DocxDocument, type DocxTextRunInfo } from '@silurus/ooxml/docx';
import wasmUrl from 'ooxml-parser/docx';
import { listen } from './listen';
import { refuseBlobWorkers } from './refuse-blob-workers';
import { joinRuns, type Page, showPages } from './show-pages';

refuseBlobWorkers();
listen(async ({ bytes }, main) => {
  const file = await DocxDocument.load(bytes, { wasmUrl, cjkFallback: 'sc' });
  const pages = Array.from({ length: file.pageCount }, (_, index): Page => {
    const { widthPt, heightPt } = file.pageSize(index);
    return {
      width: widthPt,
      height: heightPt,
      async draw(canvas, width) {
        const runs: DocxTextRunInfo[] = [];
        await file.renderPage(canvas, index, { width, dpr: 1, onTextRun: (run) => runs.push(run) });
        return joinRuns(runs.map(({ text, y }) => ({ text, line: y })));
      },
    };
  });
  return showPages(main, pages);
});
