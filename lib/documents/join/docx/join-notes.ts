import { spellCounter } from '../../list-marker';
import { attribute, childrenOf, elementsNamed, rootOf, settingOf, startTag, withAttribute } from '../../package/markup';
import { declaration, growingPart, type Packed } from '../growing-part';

export type NoteKind = 'footnote' | 'endnote';

export interface JoinedNotes {
  /** Adds the notes that a body refers to, and returns the body that refers to the copies. */
  add: (document: { body: string; notes: string; settings: string; adopt: (note: string) => string }) => string;
  /** Whether any document had a note, and whether any had a kind of number that could not be restarted. */
  found: { notes: boolean; unknownFormat: boolean };
  close: () => Packed;
}

const cycling = (marks: string) => (number: number) =>
  marks.charAt((number - 1) % marks.length).repeat(Math.ceil(number / marks.length));
const letter = cycling('abcdefghijklmnopqrstuvwxyz');
const circled = (most: number) => (number: number) =>
  number <= most ? String.fromCharCode(0x245f + number) : String(number);

const formats: Record<string, (number: number) => string> = {
  decimal: String,
  lowerRoman: (number) => spellCounter(number, 'lowerRoman'),
  upperRoman: (number) => spellCounter(number, 'upperRoman'),
  lowerLetter: letter,
  upperLetter: (number) => letter(number).toUpperCase(),
  chicago: cycling('*†‡§'),
  decimalEnclosedCircle: circled(20),
  decimalEnclosedCircleChinese: circled(10),
};

/**
 * Numbers are written out as custom marks. "Restart each section" would also restart inside a document, and
 * LibreOffice reads it as "each chapter".
 */
export function joinNotes(kind: NoteKind, firstNotes: string): JoinedNotes {
  const root = rootOf(firstNotes);
  const separators = childrenOf(root).filter((note) => (attribute(note, 'w:type') ?? 'normal') !== 'normal');
  const part = growingPart(declaration + startTag(root).replace(/\/>$/, '>') + separators.join(''));
  let id = Math.max(0, ...separators.map((note) => Number(attribute(note, 'w:id'))));
  const found = { notes: false, unknownFormat: false };

  const add: JoinedNotes['add'] = ({ body, notes, settings, adopt }) => {
    if (!body.includes(`<w:${kind}Reference`)) return body;
    found.notes = true;
    const byId = new Map(elementsNamed(notes, `w:${kind}`).map((note) => [attribute(note, 'w:id'), note]));
    const sections = [...body.matchAll(/<w:sectPr[\s>].*?<\/w:sectPr>/gs)];
    let [count, lastSection] = [0, -1];
    return body.replace(
      new RegExp(`<w:${kind}Reference\\s[^>]*?(?:/>|></w:${kind}Reference>)`, 'g'),
      (tag, at: number) => {
        const section = sections.findIndex(({ index }) => index > at);
        const rules = elementsNamed((sections[section]?.[0] ?? '') + settings, `w:${kind}Pr`).join('');
        const restart = settingOf(rules, 'w:numRestart');
        if (restart === 'eachSect' && section !== lastSection) count = 0;
        lastSection = section;
        const format = formats[settingOf(rules, 'w:numFmt') ?? (kind === 'footnote' ? 'decimal' : 'lowerRoman')];
        const needsMark = restart !== 'eachPage' && !attribute(tag, 'w:customMarkFollows');
        found.unknownFormat ||= needsMark && !format;
        const mark =
          needsMark && format && `<w:t>${format(Number(settingOf(rules, 'w:numStart') ?? 1) + count++)}</w:t>`;

        const note = withAttribute(adopt(byId.get(attribute(tag, 'w:id')) ?? ''), 'w:id', ++id);
        part.append(mark ? note.replace(new RegExp(`<w:${kind}Ref\\s*/>`), (own) => markInNote(mark, own)) : note);
        return mark
          ? `<w:${kind}Reference w:customMarkFollows="1" w:id="${id}"/>${mark}`
          : withAttribute(tag, 'w:id', id);
      },
    );
  };
  return { add, found, close: () => part.close(`</w:${kind}s>`) };
}

/** Word shows only the mark that a note holds. LibreOffice adds it unasked, and takes the fallback, which it skips. */
function markInNote(mark: string, automatic: string): string {
  return `<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml"><mc:Choice Requires="w15">${mark}</mc:Choice><mc:Fallback>${automatic}</mc:Fallback></mc:AlternateContent>`;
}
