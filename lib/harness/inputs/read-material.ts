import { OctavoError } from '@/lib/core/errors';
import { extensionOf, pictureExtensions, sheetExtensions, stemOf, textExtensions } from '@/lib/core/formats';
import { detectLanguage } from '@/lib/core/language';
import { readFile } from '@/lib/documents/read/read-file';
import { toText } from '@/lib/documents/to-text';
import { joinPeriods } from '@/lib/tables/join-periods';
import { profileTable } from '@/lib/tables/profile';
import { decodeText } from '@/lib/tables/read/decode-text';
import { unpivotPeriods } from '@/lib/tables/unpivot';
import type { Inputs, SheetInput, TextInput } from '../brief';
import type { Run } from '../run';
import { type Attachment, ofKind, onlyOne } from './attachment';
import { readRows } from './read-rows';
import { requirePicture } from './take-look';

async function readText(run: Run, file: Attachment): Promise<TextInput> {
  const { filename, bytes } = file;
  const { encoding, message } = run.task.request;
  if (textExtensions.includes(extensionOf(filename))) {
    const { text, notices } = decodeText(bytes, filename, encoding);
    if (text.trim() === '') throw new OctavoError('invalid_input', `${filename} is empty.`);
    for (const notice of notices) run.notify(notice);
    return { filename, text };
  }
  const { document, losses } = await readFile(file, { textOnly: true });
  const text = toText(document);
  if (text.trim() === '') {
    throw new OctavoError('invalid_input', `${filename} holds no text, and Octavo cannot read the words in a picture.`);
  }
  const language = detectLanguage(message) ?? document.language;
  for (const loss of losses.filter(({ isContent }) => isContent)) {
    run.notify({ code: 'unread', message: `${filename}${{ en: ': ', zh: '：' }[language]}${loss.message[language]}` });
  }
  return { filename, text };
}

/** The text of each file. A sheet's is that of its cells. */
export async function readTexts(run: Run, files: readonly Attachment[]): Promise<TextInput[]> {
  const texts: TextInput[] = [];
  for (const file of files) texts.push(await readText(run, file));
  return texts;
}

async function readSheet(run: Run, file: Attachment): Promise<SheetInput> {
  const profiled = unpivotPeriods(joinPeriods(profileTable(await readRows(file, run.task.request))));
  for (const notice of profiled.table.notices) run.notify(notice);
  return { ...profiled, fileId: file.fileId };
}

/** What a new document is written from: a sheet, profiled for its figures; the text of other files; pictures to show. */
export async function readMaterial(
  run: Run,
  files: readonly Attachment[],
  { profiles = true } = {},
): Promise<Pick<Inputs, 'sheet' | 'texts' | 'images'>> {
  const sheet = profiles ? onlyOne('sheet', ofKind(files, sheetExtensions)) : undefined;
  const pictures = ofKind(files, pictureExtensions);
  const texts = await readTexts(
    run,
    files.filter((file) => file !== sheet && !pictures.includes(file)),
  );
  return {
    sheet: sheet ? await readSheet(run, sheet) : null,
    texts,
    images: pictures.map((file) => ({ type: 'image', picture: requirePicture(file), alt: stemOf(file.filename) })),
  };
}
