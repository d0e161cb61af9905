import { tooMany } from '@/lib/core/beyond-limit';
import { detectLanguage } from '@/lib/core/language';
import { contentLimits } from '@/lib/core/limits';
import { countMatches } from '@/lib/core/text';
import { needMemory } from '@/lib/system/memory';
import { decodeText } from '@/lib/tables/read/decode-text';
import type { Document } from '../../tree';
import { allText } from '../all-text';
import type { Loss, NamedFile, Opened } from '../reader';

/** Bytes of heap for a text and its tree. */
const costs = { line: 600, character: 6 };

function refuseLongText(text: string, filename: string): void {
  const { textLines } = contentLimits;
  const lines = countMatches(text, /\r\n?|\n/g, textLines);
  if (lines > textLines) throw tooMany(filename, textLines, 'lines');
  needMemory(filename, lines * costs.line + text.length * costs.character);
}

/** Decodes a text file in whatever encoding, and has `read` make the tree of its lines. */
export function openText(
  { bytes, filename }: NamedFile,
  encoding: string | undefined,
  read: (text: string) => { document: Omit<Document, 'language'>; losses?: Loss[] },
): Opened {
  const { text, notices } = decodeText(bytes, filename, encoding);
  refuseLongText(text, filename);
  const guesses = notices.map(({ code }): Loss => {
    const isContent = code !== 'encoding';
    const message = isContent
      ? {
          zh: '文件的编码无法确定或已损坏，部分文字可能有误。请另存为 UTF-8 后再试。',
          en: "The file's encoding is unclear or damaged, so some characters may be wrong. Save it as UTF-8 and try again.",
        }
      : {
          zh: '文件不是 UTF-8 编码，已按内容判断其编码。如有乱码，请另存为 UTF-8。',
          en: 'The file is not UTF-8, so its encoding was told from its text. If that looks wrong, save it as UTF-8.',
        };
    return { code: 'encoding', message, isContent };
  });
  const { document, losses = [] } = read(text.replace(/\r\n?/g, '\n'));
  const language = detectLanguage(allText(document).slice(0, 20_000)) ?? 'en';
  return { document: { ...document, language }, pages: null, losses: [...guesses, ...losses] };
}
