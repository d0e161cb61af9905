import type { NamedFile } from '@/lib/documents/read/reader';
import type { AgentContext, Outcome } from './agent-tool';
import { isSheetFile } from './find-table';
import { describePicture } from './reading/describe-picture';
import { costOf, linesThatFit, listThatFits, splitToFit } from './reading/fit';
import { previewSheets } from './reading/preview-sheets';
import { readLines } from './reading/read-lines';

/** What the model is first shown of an attachment, within `tokens`. A small file is shown whole. */
export async function previewFile(file: NamedFile, context: AgentContext, tokens: number): Promise<Outcome> {
  const picture = describePicture(file);
  if (picture) return { text: picture };
  if (isSheetFile(file)) return previewSheets(file, context, tokens);
  const { lines, unread, notices } = await readLines(file, context);
  const caveat = unread.length > 0 ? `Not read: ${listThatFits(unread, tokens / 4, ' ')}` : '';
  const outcome = (opening: string, source: string): Outcome => ({
    text: [opening, source, caveat].filter(Boolean).join('\n'),
    source,
    notices,
  });
  const texts = lines.map(({ text }) => text);
  if (texts.length === 0) return outcome(`${file.filename} holds no text.`, '');
  const whole = `${file.filename}, in full:`;
  if (linesThatFit(texts, tokens - costOf(whole + caveat) - 1, String).length === texts.length) {
    return outcome(whole, texts.join('\n'));
  }
  const all = texts.join('\n');
  const opening = (shown: number) =>
    `${file.filename}, only the first ${shown} of ${all.length} characters (read_file has the rest):`;
  const room = Math.floor(tokens - costOf(opening(all.length) + caveat) - 1);
  const [start = ''] = room < 5 ? [] : splitToFit(all.slice(0, room * 4 + 1), room);
  const message = {
    en: `${file.filename} is too long to show the model at once. It saw the start, and the parts that it asked to read.`,
    zh: `${file.filename} 过长，无法一次提供给模型。模型只看到了开头，以及它主动查阅的部分。`,
  }[context.language];
  return { ...outcome(opening(start.length), start), notices: [...notices, { code: 'excerpted', message }] };
}
