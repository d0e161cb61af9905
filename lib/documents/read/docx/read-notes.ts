import { clip } from '@/lib/core/text';
import type { OfficePackage } from '../../package/open-package';
import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed, type Element, elementsIn, textIn } from '../../package/xml-tree';
import { companionPath, isOn, setting, wordPart } from './parts';
import { spellNumber } from './spell-number';
import type { Piece, Story } from './story';

const usualFormats = { footnote: 'decimal', endnote: 'lowerRoman' };

export interface Notes {
  markOf: Story['noteMark'];
  /** The notes that were cited, in the order of their marks. */
  read: (story: Story) => { pieces: Piece[]; roots: Element[] };
}

export function collectNotes(file: OfficePackage, body: Element): Notes {
  const cited: { kind: keyof typeof usualFormats; id: string; mark: string }[] = [];
  const counts = { footnote: 0, endnote: 0 };

  function markOf(reference: Element): string {
    const kind = reference.name === 'w:endnoteReference' ? 'endnote' : 'footnote';
    const properties = childNamed(childNamed(body, 'w:sectPr'), `w:${kind}Pr`);
    const isOwnMark = isOn(attributeOf(reference, 'w:customMarkFollows') || undefined);
    const number = isOwnMark ? 0 : (Number(setting(properties, 'w:numStart')) || 1) + counts[kind]++;
    const format = setting(properties, 'w:numFmt') ?? usualFormats[kind];
    const mark = isOwnMark ? '' : (spellNumber(number, format) ?? String(number));
    cited.push({ kind, id: attributeOf(reference, 'w:id'), mark });
    return mark;
  }

  function read(story: Story): ReturnType<Notes['read']> {
    const roots: Element[] = [];
    const pieces = (['footnote', 'endnote'] as const).flatMap((kind) => {
      const wanted = cited.filter((note) => note.kind === kind);
      const path = wanted.length > 0 ? companionPath(file, `${kind}s`) : undefined;
      const notes = new Map(
        childrenNamed(path ? wordPart(file, path) : undefined).map((note) => [attributeOf(note, 'w:id'), note]),
      );
      return wanted.flatMap(({ id, mark }) => {
        const note = notes.get(id);
        if (!path || !note) throw new Error(`${kind} ${mark} is missing`);
        story.losses.add('notes');
        roots.push(note);
        return story.readPieces(note, { ...story, path, fields: [] }).map((piece, index): Piece => {
          if (piece.type !== 'line') return piece;
          const lead = index === 0 && mark ? [{ text: mark, script: 'super' as const }, { text: ' ' }] : [];
          return { ...piece, role: 'note', level: undefined, look: {}, content: [...lead, ...piece.content] };
        });
      });
    });
    return { pieces, roots };
  }

  return { markOf, read };
}

/** Comments are remarks on the text and no part of it, so a copy that is sent on must not carry them. */
export function countComments({ file, losses }: Story): void {
  const path = companionPath(file, 'comments');
  for (const comment of childrenNamed(path ? wordPart(file, path) : undefined, 'w:comment')) {
    losses.add('comments', clip(elementsIn(comment, 'w:t').map(textIn).join(''), 40));
  }
}
