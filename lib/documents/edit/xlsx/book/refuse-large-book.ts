import { contentLimits } from '@/lib/core/limits';
import { sheetGauge } from '@/lib/tables/read/sheet-gauge';
import { countEndTags } from '@/lib/tables/read/xlsx/measure-part';
import { damaged, type OfficePackage } from '../../../package/open-package';
import { kindOf } from '../../../package/open-source';

/** A smaller part cannot fill the heap, so its length stands for its cells. */
const smallBytes = 1024 * 1024;
/** Bytes of heap for a shared text, and for each byte of XML, which covers the cells that have no value to count. */
const costs = { text: 300, byte: 3 };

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
    gauge.add({ rows, cells, bytes: texts * costs.text + part.size * costs.byte });
  }
}
