import { buffer } from 'node:stream/consumers';
import { PDFDocument } from '@cantoo/pdf-lib';
import type { OutputFormat } from '@/lib/core/formats';
import { rewriteZip } from '@/lib/documents/write/rewrite-zip';
import { loader } from '@/lib/documents/write/text/loader';
import type { Case } from './read-cases';

/** A fault that code plants: in the text before it is written, or in the saved bytes. */
export interface Planting {
  kind: string;
  /** The check that must find it, where the planting also leaves a lesser fault. */
  check?: string;
  /** The formats that it can stand in. By default, any. */
  formats?: OutputFormat[];
  /** The text with the fault, or the same text when it has no place for one. `turn` varies the place. */
  inText?(of: Case, turn: number): string;
  inBytes?(bytes: Uint8Array, turn: number): Uint8Array | Promise<Uint8Array>;
}

function replaceOne(text: string, pattern: RegExp, turn: number, change: (found: string) => string): string {
  const matches = [...text.matchAll(pattern)];
  const match = matches[turn % Math.max(1, matches.length)];
  return match ? text.slice(0, match.index) + change(match[0]) + text.slice(match.index + match[0].length) : text;
}

const office: OutputFormat[] = ['docx', 'pptx', 'xlsx'];
const hasFacts = ({ kind, sources }: Case): boolean => sources.length > 0 || kind === 'contract' || kind === 'letter';
const changeParts = (bytes: Uint8Array, part: RegExp, change: (xml: string) => string | null): Uint8Array =>
  rewriteZip(bytes, { xml: (path, xml) => (part.test(path) ? change(xml) : xml) });

function plainPdf(text: string): Promise<Buffer> {
  const PdfKit: typeof import('pdfkit') = loader()('pdfkit');
  const pdf = new PdfKit({ size: 'A4' });
  pdf.font('node_modules/@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf').text(text, 72, 300).end();
  return buffer(pdf);
}

/** The kinds marked `small model` are those that SmolLM2-135M-Instruct was seen to leave in files. */
export const plantings: Planting[] = [
  {
    kind: 'digit-changed',
    inText: (of, turn) =>
      replaceOne(of.text, hasFacts(of) ? /(?<![\w.,:#-]|^)\d[\d,.]+\d(?![\w:-])/gm : /$^/g, turn * 7, (figure) =>
        figure.replace(/(?<=^\d[,.]?)\d/, (digit) => String((Number(digit) + 1 + (turn % 8)) % 10)),
      ),
  },
  {
    kind: 'small model: English for Chinese',
    inText: ({ text, language }) =>
      language === 'zh'
        ? 'Dear team,\n\nI hope that you are all well. I am writing to share some news with you.'
        : text,
  },
  {
    kind: 'small model: a year added',
    inText: ({ text, request }, turn) =>
      replaceOne(
        text,
        request.includes('2023')
          ? /$^/g
          : /\b\d\d? [A-Z][a-z]+(?:ary|ch|ril|ne|ly|ust|ber)\b(?! \d)|(?<![\d年])\d\d?月\d\d?日/g,
        turn,
        (date) => (date.includes('月') ? `2023年${date}` : `${date} 2023`),
      ),
  },
  {
    kind: 'small model: [Your Name]',
    inText: ({ text, kind }) => (kind === 'letter' ? `${text}\n\n[Your Name]` : text),
  },
  {
    kind: 'small model: again until cut off',
    inText: ({ text, kind }) =>
      kind === 'table' ? text : `${text}\n\n${text.slice(text.indexOf('\n'), text.length * 0.6)}`,
  },
  {
    kind: 'small model: a share as an increase',
    inText: ({ text, language, sources }, turn) =>
      replaceOne(text, sources.length > 0 ? /[\d.]+% of\b|占\p{Script=Han}{0,6}[\d.]+%/gu : /$^/g, turn, (share) =>
        language === 'zh' ? share.replace(/^\D+/, '增长了') : `a ${share.replace(' of', ' increase in')}`,
      ),
  },
  {
    kind: 'invalid-package',
    formats: office,
    inBytes: (bytes, turn) =>
      [
        () => bytes.slice(0, bytes.length * 0.7),
        () => changeParts(bytes, /(?:styles|theme1)\.xml$/, () => null),
        () => changeParts(bytes, /(?:document|slide2|sheet1)\.xml$/, (xml) => xml.replace(/>(?=[^<>]{6,}<)/, '>R&D ')),
      ][turn % 3]?.() ?? bytes,
  },
  {
    kind: 'slide-overflow',
    check: 'overflow',
    formats: ['pptx'],
    inBytes: (bytes, turn) =>
      changeParts(bytes, new RegExp(`slides/slide${2 + (turn % 3)}\\.xml$`), (xml) =>
        // Each paragraph of the slide's last text, twelve times over.
        xml.replace(/(?<=<a:lstStyle\/>)(?!.*<a:lstStyle\/>)<a:p>.*<\/a:p>/s, (all) => all.repeat(12)),
      ),
  },
  {
    kind: 'missing-glyph',
    check: 'glyphs',
    formats: ['pdf'],
    inBytes: async (bytes, turn) => {
      // A line is added as a simple program adds it: in one Latin font, whatever the text.
      const pdf = await PDFDocument.load(bytes);
      const [page] = await pdf.copyPages(
        await PDFDocument.load(await plainPdf(turn % 2 ? 'Seal: 合同专用章' : 'Signed: 李')),
        [0],
      );
      pdf.addPage(page);
      return pdf.save();
    },
  },
];
