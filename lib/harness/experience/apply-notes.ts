import { anyPhrase } from '@/lib/core/text';
import type { Styling } from '@/lib/tools/builtin/render';
import type { Brief } from '../brief';
import { affirmed } from '../request/main-object';
import { readColor, readContents, readCover, readTheme } from '../request/read-look';
import { readRequirements } from '../request/read-requirements';
import type { Memory } from './recall';

/** The parts of the look that a note sets, and the request does not. */
function lookIn(note: string, { look }: Brief): Styling {
  const said = { theme: readTheme(note), color: readColor(note), cover: readCover(note), contents: readContents(note) };
  return Object.fromEntries(
    Object.entries(said).filter(([key, value]) => value !== undefined && look[key as keyof Styling] === undefined),
  );
}

/** The user's own file is filled, converted or edited as the request says, and by no earlier note. */
function isComposed({ batch, edit, originals }: Brief): boolean {
  return !batch?.template && !edit && originals.length === 0;
}

/** Without a model, a note counts only where plain rules can act on it. */
function hasEffect({ kind, content: { text } }: Memory[number], brief: Brief): boolean {
  if (brief.hasModel || kind !== 'correction') return brief.hasModel;
  const namesColumn = anyPhrase(brief.sheet?.table.columns ?? [], 'i').test(affirmed(text));
  return namesColumn || Object.keys(lookIn(text, brief)).length > 0;
}

function withCorrection(brief: Brief, note: string): Brief {
  const isSettled = (kind: string): boolean =>
    kind !== 'section' && brief.requirements.some((each) => each.kind === kind);
  const added = brief.hasModel ? readRequirements(note).filter(({ kind }) => !isSettled(kind)) : [];
  return {
    ...brief,
    corrections: [...brief.corrections, note],
    look: { ...brief.look, ...lookIn(note, brief) },
    requirements: [...brief.requirements, ...added],
  };
}

/**
 * The brief with up to `room` notes taken in, the user's corrections first. They follow the request in every prompt, so
 * the judge holds the result to them too. The request wins where they disagree.
 */
export function applyNotes(brief: Brief, memory: Memory, room: number): { brief: Brief; used: Memory } {
  const ofKind = (kind: string, among: Memory): Memory => among.filter((entry) => entry.kind === kind);
  const usable = isComposed(brief)
    ? [...ofKind('correction', memory), ...ofKind('repair', memory)].filter((entry) => hasEffect(entry, brief))
    : [];
  const used = usable
    .filter((entry, at) => usable.findIndex(({ content }) => content.text === entry.content.text) === at)
    .slice(0, room);
  // Braces would be taken for a batch's fields.
  const textsOf = (kind: string): string[] =>
    ofKind(kind, used).map(({ content }) => content.text.replace(/[{}｛｝]/g, ''));
  const section = (lead: string, texts: readonly string[]): string[] =>
    texts.length > 0 ? [`${lead}\n- ${texts.join('\n- ')}`] : [];
  const request = [
    brief.request,
    ...section(
      'The user said this of similar work before. Follow it where it applies, unless the request above says otherwise:',
      textsOf('correction'),
    ),
    ...section('Similar work had to be repaired before, so take care:', textsOf('repair')),
  ].join('\n\n');
  return { brief: { ...textsOf('correction').reduce(withCorrection, brief), request }, used };
}
