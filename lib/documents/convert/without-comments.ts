import { decodeText } from '@/lib/tables/read/decode-text';
import { countedWere } from '../read/count-losses';
import { readMd } from '../read/plain/read-md';
import type { NamedFile, Opened } from '../read/reader';

/** Code, escapes and the labels of our own files are matched too, so that they are passed over. So is all after a comment that never ends. */
const comment = /^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]+`|\\.|_ <!-- [a-z]+ -->$|(<!--[\s\S]*?-->)|<!--[\s\S]*/gm;

/** No viewer shows a Markdown file's comments, so their author does not expect them on a page. */
export async function withoutComments(opened: Opened, file: NamedFile, encoding?: string): Promise<Opened> {
  let count = 0;
  const text = decodeText(file.bytes, file.filename, encoding).text.replace(comment, (match, _, found) => {
    if (found) count++;
    return found ? '' : match;
  });
  if (count === 0) return opened;
  const { document, losses } = await readMd({ ...file, bytes: Buffer.from(text) });
  const message = {
    en: `${countedWere(count, 'comment')} left out, as in a Markdown viewer.`,
    zh: `${count} 条注释已略去，与 Markdown 预览一致。`,
  };
  const guesses = opened.losses.filter(({ code }) => code === 'encoding');
  return { ...opened, document, losses: [...guesses, ...losses, { code: 'comments', message, isContent: false }] };
}
