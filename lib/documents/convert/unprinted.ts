import type { Phrase } from '@/lib/core/language';
import { listZip, unpackEntry } from '@/lib/system/zip/read-zip';
import { decodePart } from '../package/parse-xml';
import { countedWere } from '../read/count-losses';
import type { Loss, NamedFile, Opened } from '../read/reader';
import type { Block, Document } from '../tree';

/** Of the things that the tree does not hold, those that a printed page does not show either. */
const offThePage = /comment|hidden|animation|media/;

const has = (losses: readonly Loss[], code: string) => losses.some((loss) => loss.code === code);

/** What a PDF lacks, or shows against the user's wish, when LibreOffice prints the file as it stands. */
export function unprinted({ file, document, losses }: Opened & { file: NamedFile }): Loss[] {
  const notes = document.blocks.filter(({ type }) => type === 'notes').length;
  const linked = has(losses, 'pictures') || has(losses, 'header_pictures') ? countLinkedPictures(file) : 0;
  const own: (false | [code: string, isContent: boolean, message: Phrase])[] = [
    has(losses, 'tracked_changes') && [
      'tracked_changes',
      true,
      {
        en: 'The PDF shows the tracked changes as markup, with any deleted text. Accept or reject them, and convert the file again.',
        zh: 'PDF 中带有修订标记，已删除的文字也会显示。请先接受或拒绝修订，再重新转换。',
      },
    ],
    linked > 0 && [
      'pictures',
      true,
      {
        en: `${countedWere(linked, 'picture')} left out, being linked and not stored in the file.`,
        zh: `${linked} 张图片是外部链接，未存放在文件内，已略去。`,
      },
    ],
    notes > 0 && [
      'notes',
      false,
      {
        en: `The speaker notes of ${notes} ${notes === 1 ? 'slide' : 'slides'} are not printed.`,
        zh: `${notes} 页幻灯片的备注未打印。`,
      },
    ],
  ];
  return [
    ...losses.filter(({ code }) => offThePage.test(code)),
    ...own.filter((loss) => loss !== false).map(([code, isContent, message]) => ({ code, message, isContent })),
  ];
}

/** What the printed pages can be held to. A chart does not show its data, and deleted words break up the others. */
export function printedPart({ document, losses }: Opened): Document {
  if (has(losses, 'tracked_changes')) return { ...document, title: '', blocks: [] };
  if (!has(losses, 'chart_as_table')) return document;
  const mayBeChart = (block: Block) =>
    block.type === 'table' && !block.look && block.columns.every(({ align }, at) => align === (at ? 'right' : 'left'));
  return { ...document, blocks: document.blocks.filter((block) => !mayBeChart(block)) };
}

/** LibreOffice is never let fetch these. */
function countLinkedPictures({ bytes }: NamedFile): number {
  return listZip(bytes)
    .filter(({ name }) => /^(?:word|ppt\/slides)\/[^/]+\.xml$/.test(name))
    .flatMap((entry) => decodePart(unpackEntry(entry)).match(/<a:blip\s[^>]*>/g) ?? [])
    .filter((blip) => /:link=["']\w/.test(blip) && !/:embed=["']\w/.test(blip)).length;
}
