import { OctavoError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import { countMatches } from '@/lib/core/text';
import { decodeStrictly, likeliestReading } from './likeliest-reading';
import { contentNames, sniffContent } from './sniff-content';
import { quote } from './wording';

interface Decoded {
  text: string;
  notices: Notice[];
}

/** Names that Windows and Python use and `TextDecoder` lacks; GB18030 holds all of GBK. */
const aliases = new Map([
  ['gbk', 'gb18030'],
  ['gb2312', 'gb18030'],
  ['cp936', 'gb18030'],
  ['cp950', 'big5'],
  ['cp932', 'shift_jis'],
  ['latin-1', 'windows-1252'],
  ['utf-8-sig', 'utf-8'],
  ['utf16', 'utf-16le'],
]);

export function decodeText(bytes: Uint8Array, filename: string, encoding?: string): Decoded {
  const asked = encoding === undefined ? undefined : resolveEncoding(encoding, filename);
  const content = sniffContent(bytes);
  if (content && content !== 'markup') throw notText(filename, contentNames[content]);

  const marked = markedEncoding(bytes);
  const known = marked ?? asked;
  const decoded = known && known !== 'utf-8' ? decodeAs(bytes, filename, known) : detect(bytes, filename, known);
  // DOS programs end a file with Ctrl-Z, and some exports pad it with zeros.
  const text = trimPadding(decoded.text).replace(/^\ufeff+/, '');
  if (isBinary(text)) throw notText(filename, 'binary data');
  if (text.includes('\0')) {
    throw new OctavoError(
      'invalid_input',
      `${filename} has a NUL character on line ${lineOf(text, '\0')}, so it is binary or damaged. Remove it, or save the file again as UTF-8 text.`,
    );
  }
  return { text, notices: decoded.notices };
}

function resolveEncoding(name: string, filename: string): string {
  const label = name.trim().toLowerCase();
  try {
    return new TextDecoder(aliases.get(label) ?? label).encoding;
  } catch (cause) {
    throw new OctavoError(
      'invalid_input',
      `${filename}: ${quote(name)} is not an encoding that Octavo knows. Give --encoding a name such as utf-8, gbk, big5, shift_jis or windows-1252, or leave it out.`,
      { cause },
    );
  }
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return undefined;
}

function decodeAs(bytes: Uint8Array, filename: string, encoding: string): Decoded {
  const text = decodeStrictly(bytes, encoding);
  if (text !== undefined) return { text, notices: [] };
  throw new OctavoError(
    'invalid_input',
    `${filename} is not valid ${encoding} text. Name its real encoding with --encoding, or save it again as UTF-8.`,
  );
}

function detect(bytes: Uint8Array, filename: string, known: string | undefined): Decoded {
  const wide = known ? undefined : decodeUnmarkedUtf16(bytes);
  if (wide !== undefined) return { text: wide, notices: [guessNotice(filename, 'UTF-16')] };
  const utf8 = decodeStrictly(bytes, 'utf-8');
  if (utf8 !== undefined) return { text: utf8, notices: [] };
  const damaged = decodeDamagedUtf8(bytes, filename);
  if (damaged) return damaged;
  if (known) return decodeAs(bytes, filename, known);

  const best = likeliestReading(bytes);
  if (!best) throw notText(filename, 'binary data');
  if (best.score > 0.5) return { text: best.text, notices: [guessNotice(filename, best.name)] };
  const example = quote(/\P{ASCII}+/u.exec(best.text)?.[0] ?? '');
  const message = `The encoding of ${filename} is unclear. It was read as ${best.name}, which gives ${example}. If that is wrong, name the encoding with --encoding, or save the file as UTF-8.`;
  return { text: best.text, notices: [{ code: 'ambiguous', message }] };
}

/** Separators and line breaks are ASCII, so in UTF-16 they leave zeros on one side of each pair of bytes. */
function decodeUnmarkedUtf16(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 4096);
  const zerosAt = (side: number) => start.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(odd - even) <= start.length / 20) return undefined;
  return decodeStrictly(bytes, odd > even ? 'utf-16le' : 'utf-16be');
}

/** One stray byte must not turn a whole UTF-8 file into another code page's nonsense. */
function decodeDamagedUtf8(bytes: Uint8Array, filename: string): Decoded | undefined {
  const text = new TextDecoder().decode(bytes);
  let [sound, lost] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0xfffd) lost++;
    else if (code > 0x7f) sound++;
  }
  if (sound < 8 || sound < 4 * lost) return undefined;
  const line = lineOf(text, '\ufffd');
  const message = `${filename} is UTF-8, but some characters are damaged, the first on line ${line}. They were read as "\ufffd". Correct them and save the file again.`;
  return { text, notices: [{ code: 'ambiguous', message }] };
}

function lineOf(text: string, character: string): number {
  return countMatches(text.slice(0, text.indexOf(character)), /\n/g) + 1;
}

function trimPadding(text: string): string {
  let end = text.length;
  while (end > 0 && (text[end - 1] === '\0' || text[end - 1] === '\x1a')) end--;
  // Padding is short; a file that is mostly zeros is no text at all.
  return text.length - end > Math.max(1, end) ? text : text.slice(0, end);
}

function isBinary(text: string): boolean {
  const most = Math.max(2, text.length / 20);
  return countMatches(text, /[^\P{Cc}\t\n\v\f\r]/gu, most) > most;
}

function guessNotice(filename: string, name: string): Notice {
  const message = `${filename} is not UTF-8, and was read as ${name}. If its text looks wrong, name the encoding with --encoding.`;
  return { code: 'encoding', message };
}

function notText(filename: string, content: string): OctavoError {
  return new OctavoError(
    'invalid_input',
    `${filename} is not a text file: it holds ${content}. Give it its real extension, or save it again as UTF-8 text.`,
  );
}
