import type { SheetOptions } from '@/lib/core/sheet-options';
import type { Loss, NamedFile } from '../read/reader';
import { sheetsToWorkbook } from '../read/sheet/sheets-to-workbook';
import { type Brand, chooseTheme } from '../themes/choose-theme';
import type { Written } from '../write/writer';
import { writeWorkbook } from '../write/xlsx/write-workbook';

/** A sheet of any kind as .xlsx. Its cells keep their values and formats, which the tree would turn into text. */
export async function toWorkbook(
  file: NamedFile,
  brand: Brand,
  options: SheetOptions,
): Promise<Written & { losses: Loss[] }> {
  const { workbook, losses } = await sheetsToWorkbook(file, options);
  return { ...writeWorkbook(workbook, chooseTheme(brand)), losses };
}
