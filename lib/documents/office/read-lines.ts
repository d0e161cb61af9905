import { getDocumentProxy } from 'unpdf';
import { addNewerBuiltins } from '../read/add-newer-builtins';

export interface DrawnText {
  /** Each page's stretches of text, in the order they are drawn. None runs past the end of a line. */
  pages: string[][];
  /** What was drawn into gaps left in a line, as LibreOffice does with characters that come from another font. */
  late: string;
}

export async function readLines(bytes: Uint8Array): Promise<DrawnText> {
  // PDF.js would rebuild a file that was cut short, and say nothing.
  if (!Buffer.from(bytes.subarray(-1024)).includes('%%EOF')) throw new Error('its end is missing');
  addNewerBuiltins();
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  try {
    const drawn: DrawnText = { pages: [], late: '' };
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const texts = items.flatMap((item) => ('str' in item && item.str.trim() !== '' ? [item] : []));
      drawn.pages.push(texts.map(({ str }) => str));
      let line = { y: Number.NaN, right: 0 };
      for (const { str, transform, width, height } of texts) {
        const [x = 0, y = 0] = transform.slice(4);
        if (!(Math.abs(y - line.y) < height / 4)) line = { y, right: x };
        if (x < line.right - height / 4) drawn.late += str;
        line.right = Math.max(line.right, x + width);
      }
    }
    return drawn;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
