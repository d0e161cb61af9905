import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { messageOf, OctavoError } from '@/lib/core/errors';
import { openSource } from '../package/open-source';
import { sectionTexts } from './docx/section-texts';
import type { JoinFormat } from './joiner';
import { slideTexts } from './slide-texts';

/** An entry for each section, slide or page: a hash of its text, which for a PDF's page is left empty. */
export async function fingerprint(format: JoinFormat, bytes: Uint8Array): Promise<string[]> {
  if (format === 'pdf') return Array<string>(await (await import('./count-pages')).countPages(bytes)).fill('');
  const prints: string[] = [];
  for (const text of (format === 'docx' ? sectionTexts : slideTexts)(openSource(bytes))) {
    if (prints.push(createHash('sha256').update(text).digest('base64')) % 200 === 0) await setImmediate();
  }
  return prints;
}

/** Reopens a joined file, and throws unless it holds exactly the files with these fingerprints, in order. */
export async function checkJoined(
  format: JoinFormat,
  bytes: Uint8Array,
  expected: readonly (readonly string[])[],
): Promise<void> {
  const failure = (problem: string, cause?: unknown) =>
    new OctavoError('internal', `The joined file ${problem}. Ask for separate files instead.`, { cause });
  const found = await fingerprint(format, bytes).catch((cause) => {
    throw failure(`does not open (${messageOf(cause)})`, cause);
  });
  const count = expected.flat().length;
  const units = { docx: 'sections', pptx: 'slides', pdf: 'pages' }[format];
  if (found.length !== count) throw failure(`has ${found.length} ${units} where its files have ${count}`);
  let at = 0;
  const wrong = expected.findIndex((prints) => prints.some((print) => print !== found[at++]));
  if (wrong >= 0) throw failure(`does not have the text of file ${wrong + 1}`);
}
