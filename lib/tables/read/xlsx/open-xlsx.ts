import { posix } from 'node:path';
import { OctavoError } from '@/lib/core/errors';
import { listZip, type PackedEntry } from '@/lib/system/zip/read-zip';
import type { Cell } from '../../table';
import { builtinFormat } from '../builtin-formats';
import { textCell } from '../grid';
import type { StoredSheet, StoredWorkbook } from '../stored-workbook';
import { contentOf, decode, elementPattern, elements, isOn, richText } from './markup';
import { scanSheet } from './scan-sheet';
import { readPart, streamPart } from './stream-part';

const unpackedLimit = 500 * 1024 * 1024;

/** Reads what the sheets of an .xlsx share. A sheet itself is unpacked only as far as it is scanned. */
export async function openXlsx(bytes: Uint8Array, filename: string): Promise<StoredWorkbook> {
  const parts = new Map(listZip(bytes).map((entry) => [partKey(entry.name), entry]));
  const names = [...parts.keys()];
  const main = names.find((name) => /(?:^|\/)workbook\d*\.xml$/.test(name));
  if (!main) {
    throw new OctavoError(
      'invalid_input',
      `${filename} is not an Excel workbook: it holds ${describePackage(names)}. Give it its real extension, or export it as .xlsx.`,
    );
  }
  const size = [...parts].reduce(
    (sum, [name, part]) => sum + (/\/(?:media|embeddings)\//.test(name) ? 0 : part.size),
    0,
  );
  if (size > unpackedLimit) {
    throw new OctavoError(
      'too_large',
      `${filename} unpacks to more than 500 MB. Save the sheet that you need in a file of its own, or as .csv.`,
    );
  }

  const folder = posix.dirname(main);
  const partAt = (target: string) => parts.get(partKey(target.startsWith('/') ? target : `${folder}/${target}`));
  const links = elements(await readPart(partAt(`_rels/${posix.basename(main)}.rels`)), 'Relationship');
  const linked = (kind: string) =>
    partAt(links.find(({ Type }) => Type?.endsWith(`/${kind}`))?.Target ?? `${kind}.xml`);
  const book = await readPart(parts.get(main));
  const date1904 = isOn(elements(book, 'workbookPr').find((each) => each.date1904)?.date1904);
  const shared = {
    strings: await readStrings(linked('sharedStrings')),
    formats: cellFormats(await readPart(linked('styles'))),
    date1904,
  };

  const sheets = elements(contentOf(book, 'sheets'), 'sheet').flatMap(({ name = '', state, id }, at): StoredSheet[] => {
    const link = links.find(({ Id }) => Id === id);
    if (link?.Type?.endsWith('/chartsheet')) return [];
    const part = partAt(link?.Target ?? `worksheets/sheet${at + 1}.xml`);
    const scan: StoredSheet['scan'] = async (visit) => {
      if (!part) throw new Error(`sheet ${name} is missing`);
      return scanSheet(part, shared, visit);
    };
    return [{ name, hidden: state === 'hidden' || state === 'veryHidden', scan }];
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
async function readStrings(part: PackedEntry | undefined): Promise<Cell[]> {
  const strings: Cell[] = [];
  if (!part?.size) return strings;
  const item = new RegExp(`<si><t(?: xml:space="preserve")?>([^<]*)</t></si>|${elementPattern('si').source}`, 'g');
  for await (const block of streamPart(part, ['si'])) {
    for (let match = item.exec(block); match; match = item.exec(block)) {
      strings.push(textCell(match[1] === undefined ? richText(match[3] ?? '') : decode(match[1])));
    }
  }
  return strings;
}

/** The format code of each style. */
function cellFormats(styles: string): string[] {
  const own = new Map(elements(contentOf(styles, 'numFmts'), 'numFmt').map((each) => [each.numFmtId, each.formatCode]));
  // A style that is given twice, as a choice and its fallback, takes one place.
  const list = contentOf(styles, 'cellXfs').replace(elementPattern('Choice', 'g'), '');
  return elements(list, 'xf').map(({ numFmtId }) => own.get(numFmtId) ?? builtinFormat(Number(numFmtId)));
}
