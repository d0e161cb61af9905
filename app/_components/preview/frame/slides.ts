import { PptxPresentation, type PptxTextRunInfo } from '@silurus/ooxml/pptx';
import wasmUrl from 'ooxml-parser/pptx';
import { listen } from './listen';
import { refuseBlobWorkers } from './refuse-blob-workers';
import { joinRuns, type Page, showPages } from './show-pages';

refuseBlobWorkers();
listen(async ({ bytes }, main) => {
  const deck = await PptxPresentation.load(bytes, { wasmUrl, cjkFallback: 'sc' });
  const slides = Array.from(
    { length: deck.slideCount },
    (_, index): Page => ({
      width: deck.slideWidth,
      height: deck.slideHeight,
      async draw(canvas, width) {
        const runs: PptxTextRunInfo[] = [];
        await deck.renderSlide(canvas, index, { width, dpr: 1, onTextRun: (run) => runs.push(run) });
        return joinRuns(runs.map(({ text, shapeY, inShapeY }) => ({ text, line: shapeY + inShapeY })));
      },
    }),
  );
  return showPages(main, slides);
});
