import { setImmediate } from 'node:timers/promises';
import { isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import type { Notice } from '@/lib/core/notice';
import { checkJoined, fingerprint } from './check-joined';
import type { Joiner, JoinFormat, StartJoiner } from './joiner';

const joiners: Record<JoinFormat, () => Promise<StartJoiner>> = {
  docx: async () => (await import('./docx/join-docx')).joinDocx,
  pptx: async () => (await import('./join-pptx')).joinPptx,
  pdf: async () => (await import('./join-pdf')).joinPdf,
};

/** Makes one file that prints like these files in turn. They come from one template, or all from `writeDocument`. */
export async function joinFiles(
  format: JoinFormat,
  files: AsyncIterable<Uint8Array>,
): Promise<{ bytes: Uint8Array; notices: Notice[] }> {
  const { bytes, notices, expected } = await join(format, files);
  await checkJoined(format, bytes, expected);
  return { bytes, notices };
}

async function join(format: JoinFormat, files: AsyncIterable<Uint8Array>) {
  const start = await joiners[format]();
  const expected: string[][] = [];
  let joiner: Joiner | undefined;
  for await (const file of files) {
    try {
      const prints = await fingerprint(format, file);
      joiner ??= await start(file);
      await joiner.add(file);
      expected.push(prints);
    } catch (cause) {
      if (isOctavoError(cause)) throw cause;
      const problem = `File ${expected.length + 1} cannot be joined: ${messageOf(cause).replace(/\.$/, '')}`;
      throw new OctavoError('invalid_input', `${problem}. Ask for separate files instead.`, { cause });
    }
    // Lets a server answer, and a lease be renewed, during a long join.
    await setImmediate();
  }
  if (!joiner) throw new OctavoError('invalid_input', 'There are no files to join. At least one row must succeed.');
  return { ...(await joiner.finish()), expected };
}
