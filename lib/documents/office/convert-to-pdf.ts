import { rmSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, OctavoError } from '@/lib/core/errors';
import type { Environment } from './find-office';
import { type Ending, type OfficeRun, runOffice } from './run-office';
import { withoutLinks } from './without-links';
import { writeProfile } from './write-profile';

export interface ConvertOptions {
  program: string;
  env: Environment;
  format: 'docx' | 'pptx';
  signal: AbortSignal;
  /** LibreOffice is ended once a whole period of this length passes with no new PDF. */
  stallMs?: number;
}

/** Given some hundreds of files, LibreOffice leaves out the last ones and says nothing. */
const mostFilesInRun = 100;

const components = {
  docx: { name: 'Writer', filter: 'MS Word 2007 XML', kind: 'text', probe: 'probe.fodt' },
  pptx: { name: 'Impress', filter: 'Impress MS PowerPoint 2007 XML', kind: 'presentation', probe: 'probe.fodp' },
};
type Component = (typeof components)[keyof typeof components];

/**
 * A PDF or an error for each file, in order. Throws when it is cancelled, and when LibreOffice cannot convert this
 * format at all.
 */
export async function convertToPdf(
  files: readonly Uint8Array[],
  { format, stallMs = 90_000, ...options }: ConvertOptions,
): Promise<(Uint8Array | Error)[]> {
  if (files.length === 0) return [];
  // Only its owner can open a folder made this way.
  const folder = await mkdtemp(join(tmpdir(), 'octavo-pdf-'));
  const removal = { recursive: true, force: true, maxRetries: 5 };
  const removeNow = () => rmSync(folder, removal);
  process.on('exit', removeNow);
  try {
    await Promise.all([writeProfile(join(folder, 'profile')), mkdir(join(folder, 'out')), mkdir(join(folder, 'tmp'))]);
    const inputs = files.map(prepare);
    const sound = inputs.filter((input) => input instanceof Uint8Array);
    for (const [index, file] of sound.entries()) await writeFile(join(folder, `${index}.${format}`), file);
    const results = await convertAll(sound.length, format, { ...options, folder, stallMs });
    return inputs.flatMap((input) => (input instanceof Uint8Array ? results.splice(0, 1) : [input]));
  } finally {
    await rm(folder, removal);
    process.off('exit', removeNow);
  }
}

function prepare(file: Uint8Array): Uint8Array | Error {
  try {
    return withoutLinks(file);
  } catch (cause) {
    const message = `This file is damaged (${messageOf(cause)}), so it was not converted. Make it again.`;
    return new OctavoError('invalid_input', message, { cause });
  }
}

async function convertAll(count: number, format: ConvertOptions['format'], run: OfficeRun) {
  const component = components[format];
  const results: (Uint8Array | Error)[] = [];
  let works = false;
  while (results.length < count) {
    const length = Math.min(count - results.length, mostFilesInRun);
    const waiting = Array.from({ length }, (_, index) => results.length + index);
    // With the filter named, a damaged file fails rather than being printed as plain text.
    const ending = await runOffice([`--infilter=${component.filter}`, ...waiting.map((at) => `${at}.${format}`)], run);
    const pdfs = await Promise.all(waiting.map((at) => readOutput(run.folder, String(at))));
    const reached = pdfs.findLastIndex((pdf) => pdf !== null) + 1;
    if (!works && reached === 0) await expectComponent(component, run);
    works = true;
    // Files go in order, so after a crash the next one starts a new process, and is blamed only if that gives nothing.
    if (ending !== 'finished' && reached === 0) results.push(failure(ending));
    else
      results.push(...pdfs.slice(0, ending === 'finished' ? length : reached).map((pdf) => pdf ?? failure('finished')));
  }
  return results;
}

async function readOutput(folder: string, name: string): Promise<Uint8Array | null> {
  const pdf = await readFile(join(folder, 'out', `${name}.pdf`)).catch((error) => {
    if (error.code === 'ENOENT') return null;
    throw error;
  });
  return pdf?.subarray(-1024).includes('%%EOF') ? pdf : null;
}

/** LibreOffice says the same of a damaged file and of a missing component. An empty document tells them apart. */
async function expectComponent({ name, kind, probe }: Component, run: OfficeRun): Promise<void> {
  await writeFile(
    join(run.folder, probe),
    `<?xml version="1.0" encoding="UTF-8"?><office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.${kind}"><office:body><office:${kind}/></office:body></office:document>`,
  );
  await runOffice([probe], run);
  if (await readOutput(run.folder, 'probe')) return;
  throw new OctavoError(
    'unsupported',
    `LibreOffice at ${run.program} cannot convert even an empty file, so its ${name} component is missing or broken. Install it (on Debian and Ubuntu, the package libreoffice-${name.toLowerCase()}).`,
  );
}

function failure(ending: Ending): OctavoError {
  const advice = 'Open the file in LibreOffice to see why, or ask for it as it is.';
  switch (ending) {
    case 'finished':
      return new OctavoError('invalid_input', `LibreOffice could not convert this file. ${advice}`);
    case 'crashed':
      return new OctavoError('internal', `LibreOffice crashed on this file. ${advice}`, { retryable: true });
    case 'stalled':
      return new OctavoError('timeout', `LibreOffice took too long over this file. ${advice}`, { retryable: true });
  }
}
