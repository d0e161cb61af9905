import type { Loss, Opened } from '../read/reader';

/** Of the things that the tree does not hold, those that a printed page does not show either. */
const offThePage = /comment|hidden|tracked|animation|media/;

/** What a PDF lacks when LibreOffice prints the file as it stands. */
export function unprinted({ document, losses }: Opened): Loss[] {
  const notes = document.blocks.filter(({ type }) => type === 'notes').length;
  const message = {
    en: `The speaker notes of ${notes} ${notes === 1 ? 'slide' : 'slides'} are not printed.`,
    zh: `${notes} 页幻灯片的备注未打印。`,
  };
  return [
    ...losses.filter(({ code }) => offThePage.test(code)),
    ...(notes > 0 ? [{ code: 'notes', message, isContent: false }] : []),
  ];
}
