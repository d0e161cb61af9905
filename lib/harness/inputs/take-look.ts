import { OctavoError } from '@/lib/core/errors';
import { extensionOf, pictureExtensions } from '@/lib/core/formats';
import { detectLanguage } from '@/lib/core/language';
import { templateNames } from '@/lib/core/look';
import { anyPhrase } from '@/lib/core/text';
import { openPackage } from '@/lib/documents/package/open-package';
import { pictureOf } from '@/lib/documents/picture';
import type { Picture } from '@/lib/documents/tree';
import type { Styling } from '@/lib/tools/builtin/render';
import { clausesOf } from '../request/main-object';
import { borrowsLook, mentionsLogo, readColor, readContents, readCover, readTheme } from '../request/read-look';
import type { Run } from '../run';
import { type Attachment, loadAttachment, ofKind } from './attachment';

export function requirePicture({ filename, bytes }: Attachment): Picture {
  const picture = pictureOf(bytes);
  if (picture) return picture;
  throw new OctavoError('invalid_input', `${filename} is not a PNG or JPEG picture, or is damaged. Save it as one.`);
}

function requireLender(file: Attachment): Attachment {
  if (extensionOf(file.filename) !== 'docx') {
    throw new OctavoError('invalid_input', `Only a .docx file can lend its styles, and ${file.filename} is not one.`);
  }
  openPackage(file, 'docx');
  return file;
}

/** The Word file that the request names for its look, else the only one, else one that is called a template. */
function lenderAmong(files: readonly Attachment[], message: string): Attachment | undefined {
  const words = ofKind(files, ['docx']);
  const borrows = (names: readonly string[]) =>
    clausesOf(message.replace(anyPhrase(names), 'FILE')).filter(borrowsLook);
  const named = words.find(({ filename }) => borrows([filename]).some((clause) => clause.includes('FILE')));
  if (named || borrows([]).length === 0) return named;
  return words.length === 1
    ? words[0]
    : words.find(({ filename }) => /letterhead|template|style|模板|信纸|抬头/i.test(filename));
}

/**
 * How the new file is to look: fields first, then the request's words. A logo and a file that lends its styles are
 * taken out of the attachments.
 */
export async function takeLook(
  run: Run,
  files: readonly Attachment[],
  wording: string,
  { mayLend }: { mayLend: boolean },
): Promise<{ look: Styling; rest: Attachment[] }> {
  const { request } = run.task;
  const pictures = ofKind(files, pictureExtensions);
  const logo = request.logo
    ? await loadAttachment(run, request.logo)
    : (pictures.find(({ filename }) => mentionsLogo(filename)) ?? (mentionsLogo(wording) ? pictures[0] : undefined));
  const template = templateNames.find((name) => name === request.template);
  const lender =
    request.template && !template
      ? await loadAttachment(run, request.template)
      : mayLend
        ? lenderAmong(files, request.message)
        : undefined;
  if (lender && !request.template) {
    const message = {
      en: `${lender.filename} was taken for its styles, headers and footers. Its text was not used.`,
      zh: `${lender.filename} 仅用于提供样式和页眉页脚，未使用其正文。`,
    };
    run.notify({ code: 'lent', message: message[request.language ?? detectLanguage(wording) ?? 'en'] });
  }
  const look: Styling = {
    theme: request.theme ?? readTheme(wording),
    color: request.brand_color?.replace('#', '') ?? readColor(wording),
    logo: logo && requirePicture(logo),
    lender: lender && requireLender(lender),
    template,
    cover: request.cover ?? readCover(wording),
    contents: request.contents ?? readContents(wording),
    issuer: request.issuer,
    reference: request.reference,
  };
  return { look, rest: files.filter(({ fileId }) => fileId !== logo?.fileId && fileId !== lender?.fileId) };
}
