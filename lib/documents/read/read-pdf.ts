import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import type { Part, Reading } from '../reading';
import { addNewerBuiltins } from './add-newer-builtins';
import { type Marks, readStructure } from './read-structure';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

export async function readPdf(bytes: Uint8Array): Promise<Reading> {
  // PDF.js would rebuild a file that was cut short, and say nothing.
  if (!new TextDecoder('latin1').decode(bytes.subarray(-1024)).includes('%%EOF'))
    throw new Error('its end is missing.');
  addNewerBuiltins();
  // PDF.js takes the buffer that it is given, and prints warnings unless told not to.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  try {
    const reading: Reading = { title: '', parts: [], pages: pdf.numPages };
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const tree = await page.getStructTree();
      if (tree?.children.length) readStructure(tree, await markedText(page), reading);
      else reading.parts.push(...(await plainLines(page)));
    }
    const { info } = await pdf.getMetadata();
    const declared = 'Title' in info && typeof info.Title === 'string' ? info.Title : '';
    const parts = reading.parts.filter((part) => !('text' in part) || part.text.trim() !== '');
    return { ...reading, title: reading.title || declared, parts };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** From the drawing operators, because `getTextContent` drops the space at a line's end and guesses at others. */
async function markedText(page: Page): Promise<Marks> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
  const marks: Marks = new Map();
  const open: ({ text: string } | undefined)[] = [];
  for (const [index, operator] of fnArray.entries()) {
    const [first, second]: unknown[] = argsArray[index] ?? [];
    if (operator === OPS.beginMarkedContentProps && typeof second === 'number') {
      const mark = { tag: String(first), text: '' };
      marks.set(second, mark);
      open.push(mark);
    } else if (operator === OPS.beginMarkedContent || operator === OPS.beginMarkedContentProps) {
      open.push(open.at(-1));
    } else if (operator === OPS.endMarkedContent) {
      open.pop();
    } else if (operator === OPS.showText && Array.isArray(first)) {
      const mark = open.at(-1);
      if (mark)
        mark.text += first
          .map((glyph: number | { unicode: string }) => (typeof glyph === 'number' ? '' : glyph.unicode))
          .join('');
    }
  }
  return marks;
}

async function plainLines(page: Page): Promise<Part[]> {
  const { items } = await page.getTextContent();
  const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
  return text.split('\n').map((line) => ({ type: 'paragraph', text: line.trim() }));
}
