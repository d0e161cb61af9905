import { getDocument } from 'unpdf/pdfjs';
import { listen } from './listen';
import { type Page, showPages } from './show-pages';

listen(async ({ bytes }, main) => {
  const file = await getDocument({ data: bytes, verbosity: 0, useWasm: false, useSystemFonts: true }).promise;
  const pages = Array.from({ length: file.numPages }, async (_, index): Promise<Page> => {
    const page = await file.getPage(index + 1);
    const { width, height } = page.getViewport({ scale: 1 });
    return {
      width,
      height,
      async draw(canvas, pixels) {
        const viewport = page.getViewport({ scale: pixels / width });
        Object.assign(canvas, { width: viewport.width, height: viewport.height });
        // Drawing for the screen waits for animation frames, which a frame that is out of view never gets.
        await page.render({ canvas, viewport, intent: 'print' }).promise;
        const { items } = await page.getTextContent();
        return items.map((item) => ('str' in item ? item.str + (item.hasEOL ? ' ' : '') : '')).join('');
      },
    };
  });
  return showPages(main, await Promise.all(pages));
});
