import * as xlsx from '@e965/xlsx';
import { DOMParser, type Element } from '@xmldom/xmldom';
import { strFromU8, unzipSync } from 'fflate';
import { extractText } from 'unpdf';
import { addNewerBuiltins } from '@/lib/documents/read/add-newer-builtins';

export interface NamedBytes {
  filename: string;
  bytes: Uint8Array;
}

/** A delivered file, as read by none of Octavo's readers. */
export interface OpenFile {
  text: string;
  headings: string[];
  /** Of every table and sheet. In a PDF or a text file, each line is a row. */
  rows: string[][];
  slides?: number;
  book?: xlsx.WorkBook;
}

const all = (root: Element, name: string): Element[] => Array.from(root.getElementsByTagName(name));
const textOf = (root: Element, prefix: string): string =>
  all(root, `${prefix}:p`)
    .map((paragraph) => runsOf(paragraph, prefix))
    .join('\n');
const runsOf = (paragraph: Element, prefix: string): string =>
  all(paragraph, '*')
    .map(({ tagName, textContent }) =>
      tagName === `${prefix}:t` ? textContent : /:(?:br|tab)$/.test(tagName) ? ' ' : '',
    )
    .join('');
const rowsOf = (root: Element, prefix: string): string[][] =>
  all(root, `${prefix}:tr`).map((row) => all(row, `${prefix}:tc`).map((cell) => textOf(cell, prefix)));

function partsOf(bytes: Uint8Array, pattern: RegExp): Element[] {
  return Object.entries(unzipSync(bytes, { filter: ({ name }) => pattern.test(name) }))
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .flatMap(([, xml]) => new DOMParser().parseFromString(strFromU8(xml), 'text/xml').documentElement ?? []);
}

function openWord(bytes: Uint8Array): OpenFile {
  const [body] = partsOf(bytes, /^word\/document\.xml$/);
  if (!body) throw new Error('it has no body');
  const isHeading = (paragraph: Element): boolean =>
    /heading|title/i.test(all(paragraph, 'w:pStyle')[0]?.getAttribute('w:val') ?? '');
  const headings = all(body, 'w:p').flatMap((paragraph) => (isHeading(paragraph) ? runsOf(paragraph, 'w') : []));
  return { text: textOf(body, 'w'), headings, rows: rowsOf(body, 'w') };
}

function openDeck(bytes: Uint8Array): OpenFile {
  const slides = partsOf(bytes, /^ppt\/slides\/slide\d+\.xml$/);
  const titles = slides
    .flatMap((slide) => all(slide, 'p:sp'))
    .filter((shape) => /title/i.test(all(shape, 'p:ph')[0]?.getAttribute('type') ?? ''));
  const notes = partsOf(bytes, /^ppt\/notesSlides\/[^/]+\.xml$/).map((part) => textOf(part, 'a'));
  const plotted = partsOf(bytes, /^ppt\/charts\/[^/]+\.xml$/).flatMap((chart) => all(chart, 'c:v'));
  return {
    text: [...slides.map((slide) => textOf(slide, 'a')), ...notes, ...plotted.map((value) => value.textContent)].join(
      '\n',
    ),
    headings: titles.map((shape) => textOf(shape, 'a')),
    rows: slides.flatMap((slide) => rowsOf(slide, 'a')),
    slides: slides.length,
  };
}

function openBook(book: xlsx.WorkBook): OpenFile {
  const rows = Object.values(book.Sheets).flatMap((sheet) => {
    const [shown = [], raw = []] = [false, true].map((isRaw) =>
      xlsx.utils.sheet_to_json<unknown[]>(sheet, { header: 1, raw: isRaw, defval: '' }),
    );
    // A number counts as it is shown and as it is stored.
    return shown.map((row, at) => [...new Set([...row, ...(raw[at] ?? [])].map(String))]);
  });
  return { text: [...book.SheetNames, ...rows.map((row) => row.join('\t'))].join('\n'), headings: [], rows, book };
}

function openLines(text: string, isHeading: (line: string) => boolean): OpenFile {
  const lines = text.split('\n');
  return { text, headings: lines.filter(isHeading), rows: lines.map((line) => line.split('|')) };
}

export async function openFile({ filename, bytes }: NamedBytes): Promise<OpenFile> {
  const text = (): string => new TextDecoder().decode(bytes);
  switch (filename.split('.').at(-1)?.toLowerCase()) {
    case 'docx':
      return openWord(bytes);
    case 'pptx':
      return openDeck(bytes);
    case 'xlsx':
      return openBook(xlsx.read(bytes));
    case 'csv':
      return openBook(xlsx.read(text(), { type: 'string', raw: true }));
    case 'pdf':
      addNewerBuiltins();
      return openLines((await extractText(new Uint8Array(bytes))).text.join('\n'), () => true);
    case 'md':
      return openLines(text(), (line) => line.startsWith('#'));
    default:
      return openLines(text(), () => true);
  }
}
