import { getDocumentProxy } from 'unpdf';
import { addNewerBuiltins } from '../read/add-newer-builtins';

/** Each page's stretches of text, in the order they are drawn. None runs past the end of a line. */
export async function readLines(bytes: Uint8Array): Promise<string[][]> {
  // PDF.js would rebuild a file that was cut short, and say nothing.
  if (!Buffer.from(bytes.subarray(-1024)).includes('%%EOF')) throw new Error('its end is missing');
  addNewerBuiltins();
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  try {
    const pages: string[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(items.flatMap((item) => ('str' in item ? [item.str] : [])));
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
