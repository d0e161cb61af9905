import { contentLimits } from '@/lib/core/limits';
import { sheetGauge } from '@/lib/tables/read/sheet-gauge';
import { countEndTags } from '@/lib/tables/read/xlsx/measure-part';
import { damaged, type OfficePackage } from '../../../package/open-package';
import { kindOf } from '../../../package/open-source';

/** A smaller part cannot fill the heap, so its length stands for its cells. */
const smallBytes = 1024 * 1024;
/** A cell with no value has no end tag, and an editor keeps it too. This much XML takes the memory of one cell. */
const bytesForCell = 50;

/** An editor holds every cell of every sheet, and every shared text. */
export async function refuseLargeBook(file: OfficePackage): Promise<void> {
  const gauge = sheetGauge(file.filename, 'edit');
  const most = { row: contentLimits.rows, c: contentLimits.cells, si: contentLimits.cells };
  for (const link of file.relationships(file.main)) {
    if (!/^(?:worksheet|sharedStrings)$/.test(kindOf(link)) || !file.has(link.target)) continue;
    const part = file.entry(link.target);
    const counted =
      part.size < smallBytes
        ? []
        : await countEndTags(part, most).catch((cause: unknown) => {
            throw damaged(file.filename, cause);
          });
    const [rows = 0, cells = 0, texts = 0] = counted;
    gauge.add({ rows, cells, unseen: Math.max(texts, part.size / bytesForCell - cells) });
  }
}
