import { posix } from 'node:path';
import { tooMany } from '@/lib/core/beyond-limit';
import { OctavoError } from '@/lib/core/errors';
import { contentLimits } from '@/lib/core/limits';
import { needMemory } from '@/lib/system/memory';
import { openArchive } from '@/lib/system/zip/open-archive';
import type { PackedEntry } from '@/lib/system/zip/read-zip';
import { refuseLargeXml } from '@/lib/system/zip/refuse-large-xml';
import type { Cell } from '../../table';
import { builtinFormat } from '../builtin-formats';
import { textCell } from '../grid';
import type { SheetGauge } from '../sheet-gauge';
import type { StoredSheet, StoredWorkbook } from '../stored-workbook';
import { contentOf, decode, elementPattern, elements, hasStrike, isOn, richText } from './markup';
import { countEndTags, measureSheet } from './measure-part';
import { type SharedParts, scanSheet } from './scan-sheet';
import { readPart, streamPart } from './stream-part';

/** Bytes of heap for a shared text, besides its characters. */
const textCost = 100;
/** Fewer bytes of shared texts than these fit in a small heap, whatever they hold. */
const fewTextBytes = 24 * 1024 * 1024;

/** Reads what the sheets of an .xlsx share. A sheet itself is unpacked only as far as it is scanned. */
export async function openXlsx(bytes: Uint8Array, filename: string): Promise<StoredWorkbook> {
  const parts = new Map(openArchive(bytes, filename).map((entry) => [partKey(entry.name), entry]));
  const names = [...parts.keys()];
  const main = names.find((name) => /(?:^|\/)workbook\d*\.xml$/.test(name));
  if (!main) {
    throw new OctavoError(
      'invalid_input',
      `${filename} is not an Excel workbook: it holds ${describePackage(names)}. Give it its real extension, or export it as .xlsx.`,
    );
  }
  const readSmall = (part: PackedEntry | undefined) => {
    if (part) refuseLargeXml([part], filename);
    return readPart(part, filename);
  };

  const folder = posix.dirname(main);
  const partAt = (target: string) => parts.get(partKey(target.startsWith('/') ? target : `${folder}/${target}`));
  const links = elements(await readSmall(partAt(`_rels/${posix.basename(main)}.rels`)), 'Relationship');
  const linked = (kind: string) =>
    partAt(links.find(({ Type }) => Type?.endsWith(`/${kind}`))?.Target ?? `${kind}.xml`);
  const book = await readSmall(parts.get(main));
  const tabs = elements(contentOf(book, 'sheets'), 'sheet');
  if (tabs.length > contentLimits.sheets) throw tooMany(filename, contentLimits.sheets, 'sheets');
  const date1904 = isOn(elements(book, 'workbookPr').find((each) => each.date1904)?.date1904);
  const shared = {
    ...(await readStrings(linked('sharedStrings'), filename)),
    ...cellStyles(await readSmall(linked('styles'))),
    date1904,
    filename,
  };

  const sheets = tabs.flatMap(({ name = '', state, id }, at): StoredSheet[] => {
    const link = links.find(({ Id }) => Id === id);
    if (link?.Type?.endsWith('/chartsheet')) return [];
    const part = partAt(link?.Target ?? `worksheets/sheet${at + 1}.xml`);
    const scan: StoredSheet['scan'] = async (visit) => {
      if (!part) throw new Error(`sheet ${name} is missing`);
      return scanSheet(part, shared, visit);
    };
    const measure = part && ((gauge: SheetGauge) => measureSheet(part, gauge));
    return [{ name, hidden: state === 'hidden' || state === 'veryHidden', scan, measure }];
  });
  return { sheets, date1904, recalculates: isOn(elements(book, 'calcPr')[0]?.fullCalcOnLoad) };
}

function partKey(path: string): string {
  return posix.join('/', path.replaceAll('\\', '/')).slice(1).toLowerCase();
}

function describePackage(names: readonly string[]): string {
  if (names.some((name) => name.startsWith('word/'))) return 'a Word document';
  if (names.some((name) => name.startsWith('ppt/'))) return 'a PowerPoint presentation';
  if (names.some((name) => name.endsWith('.iwa'))) return 'a Numbers document';
  if (names.includes('xl/workbook.bin')) return 'a binary .xlsb workbook';
  return names.includes('content.xml') ? 'an OpenDocument file' : 'a ZIP archive of other files';
}

/** Every place that uses a string gets the same cell. */
async function readStrings(
  part: PackedEntry | undefined,
  filename: string,
): Promise<Pick<SharedParts, 'strings' | 'struckStrings'>> {
  const strings: Cell[] = [];
  const struckStrings = new Set<number>();
  if (!part?.size) return { strings, struckStrings };
  if (part.size > fewTextBytes) {
    const [count = 0] = await countEndTags(part, { si: contentLimits.cells });
    if (count > contentLimits.cells) throw tooMany(filename, contentLimits.cells, 'texts in its cells');
    needMemory(filename, count * textCost + part.size * 2);
  }
  const item = new RegExp(`<si><t(?: xml:space="preserve")?>([^<]*)</t></si>|${elementPattern('si').source}`, 'g');
  for await (const block of streamPart(part, ['si'], filename)) {
    for (let match = item.exec(block); match; match = item.exec(block)) {
      if (match[3] && hasStrike(match[3])) struckStrings.add(strings.length);
      strings.push(textCell(match[1] === undefined ? richText(match[3] ?? '') : decode(match[1])));
    }
  }
  return { strings, struckStrings };
}

function cellStyles(styles: string): Pick<SharedParts, 'formats' | 'struckStyles'> {
  const own = new Map(elements(contentOf(styles, 'numFmts'), 'numFmt').map((each) => [each.numFmtId, each.formatCode]));
  // A style that is given twice, as a choice and its fallback, takes one place.
  const listOf = (name: string) => contentOf(styles, name).replace(elementPattern('Choice', 'g'), '');
  const struckFonts = [...listOf('fonts').matchAll(elementPattern('font', 'g'))].map(([font]) => hasStrike(font));
  const list = elements(listOf('cellXfs'), 'xf');
  return {
    formats: list.map(({ numFmtId }) => own.get(numFmtId) ?? builtinFormat(Number(numFmtId))),
    struckStyles: list.map(({ fontId = 0 }) => struckFonts[Number(fontId)] ?? false),
  };
}
