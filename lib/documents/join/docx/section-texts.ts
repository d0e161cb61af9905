import { unpackEntry } from '@/lib/system/zip/read-zip';
import { attribute, elementsNamed } from '../../package/markup';
import type { Source } from '../../package/open-source';

const token =
  /<w:t(?:\s[^>]*)?>([^<]+)|<\/?w:p(?:\s[^>]*)?>|<w:(footnote|endnote|comment|header|footer)Reference\s[^>]*>|<\/w:sectPr>|<w:sectPr(?:\s[^>]*)?\/>|<w:sectPrChange\s.*?<\/w:sectPrChange>/gs;

/** The text of each section, with its notes and comments in place, and the headers and footers that it shows. */
export function* sectionTexts(source: Source): Generator<string> {
  const notes = new Map(['footnote', 'endnote', 'comment'].map((kind) => [kind, notesOf(source, kind)]));
  // A section that names no header has that of the section before.
  const margins = new Map<string, string>();
  let [text, depth, isEnding, isMark] = ['', 0, false, false];
  const summary = () => JSON.stringify([text, [...margins].filter(([, shown]) => shown !== '').sort()]);
  for (const slice of slices(unpackEntry(source.entry(source.main)))) {
    for (const [tag, characters, kind] of slice.matchAll(token)) {
      if (characters !== undefined) {
        // Joining writes out a note's number, which the single file left to Word.
        if (isMark) text = withoutMark(text, characters);
        else text += characters;
        isMark = false;
      } else if (kind === 'header' || kind === 'footer') {
        const part = source.text(source.relationship(source.main, attribute(tag, 'r:id')).target);
        margins.set(`${kind} ${attribute(tag, 'w:type')}`, runsOf(part).join(''));
      } else if (kind) {
        const note = notes.get(kind)?.get(attribute(tag, 'w:id'));
        if (note === undefined) throw new Error(`its ${kind} ${attribute(tag, 'w:id')} is missing`);
        text += `\0\t${note.map((run) => `${run}\t`).join('')}`;
        isMark = attribute(tag, 'w:customMarkFollows') !== undefined;
      } else if (tag.includes('w:sectPr')) {
        isEnding ||= !tag.startsWith('<w:sectPrChange');
      } else if (!tag.endsWith('/>')) {
        depth += tag[1] === '/' ? -1 : 1;
        if (text !== '' && !text.endsWith('\n')) text += '\n';
      }
      if (!isEnding || depth > 0) continue;
      yield summary();
      [text, isEnding] = ['', false];
    }
  }
  if (depth !== 0) throw new Error('its paragraphs are not well-formed');
  if (text !== '') yield summary();
}

/** Takes the mark out of the note that `text` ends with. */
function withoutMark(text: string, mark: string): string {
  const start = text.lastIndexOf('\0');
  return text.slice(0, start) + text.slice(start).replace(`\t${mark}\t`, '\t');
}

function runsOf(xml: string): string[] {
  return [...xml.matchAll(/<w:t(?:\s[^>]*)?>([^<]+)/g)].map(([, characters = '']) => characters);
}

function notesOf(source: Source, kind: string): Map<string | undefined, string[]> {
  const path = source.companion(`${kind}s`);
  const notes = path ? elementsNamed(source.text(path), `w:${kind}`) : [];
  return new Map(notes.map((note) => [attribute(note, 'w:id'), runsOf(note)]));
}

function* slices(xml: Buffer): Generator<string> {
  for (let start = 0; start < xml.length; ) {
    const next = xml.indexOf('</w:p>', start + 500_000);
    const end = next < 0 ? xml.length : next;
    yield xml.toString('utf8', start, end);
    start = end;
  }
}
