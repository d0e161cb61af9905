import { decodeText } from '@/lib/tables/read/decode-text';
import { replaceComments } from '../markdown/comments';
import { countedWere } from '../read/count-losses';
import { readMd } from '../read/plain/read-md';
import type { NamedFile, Opened } from '../read/reader';

/** No viewer shows a Markdown file's comments, so their author does not expect them on a page. */
export async function withoutComments(opened: Opened, file: NamedFile, encoding?: string): Promise<Opened> {
  let count = 0;
  const text = replaceComments(decodeText(file.bytes, file.filename, encoding).text, () => {
    count++;
    return '';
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
