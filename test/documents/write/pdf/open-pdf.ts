import { getDocumentProxy } from 'unpdf';
import { addNewerBuiltins } from '@/lib/documents/read/add-newer-builtins';
import type { Block, Document, Paragraph, Table } from '@/lib/documents/tree';
import { type Look, writeDocument } from '@/lib/documents/write/write-document';

export const paragraph = (text: string, look: Partial<Paragraph> = {}): Block => ({
  type: 'paragraph',
  content: [{ text }],
  ...look,
});

export const table = ([titles, ...rows]: string[][], look: Partial<Table> = {}): Block => ({
  type: 'table',
  columns: titles.map((title) => ({ title, align: 'left' })),
  rows,
  ...look,
});

export const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, at) => make(at));

/** Writes a PDF, and gives its pages as PDF.js sees them, with `y` measured from the top. */
export async function openPdf(document: Partial<Document>, look: Look = {}) {
  const { bytes, notices } = await writeDocument({ title: '', language: 'zh', blocks: [], ...document }, 'pdf', look);
  addNewerBuiltins();
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  const pages = await Promise.all(
    times(pdf.numPages, async (at) => {
      const page = await pdf.getPage(at + 1);
      const [, , width, height] = page.view;
      const runs = (await page.getTextContent({ disableNormalization: true })).items
        .flatMap((item) => ('str' in item && item.str.trim() ? [item] : []))
        .map(({ str, transform, width }) => ({
          text: str,
          x: transform[4],
          y: height - transform[5],
          width,
          size: transform[0],
        }));
      const text = runs.map((run) => run.text.replace(/\s/g, '')).join('');
      const find = (part: string) => {
        const run = runs.find((candidate) => candidate.text.includes(part));
        if (!run) throw new Error(`"${part}" is not on page ${at + 1}.`);
        return run;
      };
      return { page, width, height, runs, text, find };
    }),
  );
  return {
    bytes,
    notices,
    codes: notices.map(({ code }) => code),
    pdf,
    pages,
    text: pages.map(({ text }) => text).join(''),
  };
}
