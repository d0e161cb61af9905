import { contentLimits } from '@/lib/core/limits';
import type { Picture } from '../../../tree';
import type { NamedFile } from '../../reader';
import { openPdf } from '../file/open-pdf';
import type { PdfObjects } from '../file/read-objects';
import { encodePng, type Pixels } from './encode-png';
import type { ReadPage } from './read-page';
import { tracePage } from './trace-page';

const mostBytes = 40 * 1024 * 1024;

/**
 * Gives pixels to the pictures that are still on the pages. It opens the file again, since the text was read with
 * every picture left out: a scan is then refused, and a background skipped, without being decoded.
 */
export async function takePictures(file: NamedFile, pages: readonly ReadPage[], objects: PdfObjects): Promise<void> {
  const wanted = pages.filter((page) => page.pictures.length > 0);
  if (wanted.length === 0) return;
  const pdf = await openPdf(file, contentLimits.pdfPicturePixels);
  let room = mostBytes;
  try {
    for (const { number, rotation, pictures } of wanted) {
      if (room <= 0) break;
      const source = await pdf.getPage(number);
      const { page } = await tracePage(source, { rotation, links: [], unmappedFonts: new Set() });
      for (const placed of pictures) {
        const at = page.pictures.findIndex(({ left, top }) => left === placed.left && top === placed.top);
        const name = at < 0 ? undefined : page.pictures.splice(at, 1)[0]?.source;
        if (!name || room <= 0) continue;
        const store = name.startsWith('g_') ? source.commonObjs : source.objs;
        const pixels = await new Promise<(Pixels & { ref?: string }) | null>((resolve) => store.get(name, resolve));
        if (!pixels?.data) continue;
        const { width, height } = pixels;
        const picture: Picture = objects.jpegOf(pixels.ref) ?? {
          bytes: encodePng(pixels),
          format: 'png',
          width,
          height,
        };
        room -= picture.bytes.length;
        if (room >= 0) placed.picture = picture;
      }
      source.cleanup();
    }
  } finally {
    await pdf.loadingTask.destroy();
  }
}
