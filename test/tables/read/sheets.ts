import { type CellObject, utils, type WorkSheet, write } from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { readTable } from '@/lib/tables/read/read-table';
import type { Table } from '@/lib/tables/table';

type Stored = string | number | boolean | null | CellObject;

export function sheet(rows: Stored[][], merges: string[] = []): WorkSheet {
  return { ...utils.aoa_to_sheet(rows), '!merges': merges.map(utils.decode_range) };
}

export function formatted(value: number, code: string): CellObject {
  return { t: 'n', v: value, z: code };
}

export function workbook(
  sheets: Record<string, WorkSheet>,
  { hidden = [], type = 'xlsx' }: { hidden?: string[]; type?: 'xlsx' | 'xls' } = {},
): Uint8Array {
  const names = Object.keys(sheets);
  const Workbook = { Sheets: names.map((name) => ({ Hidden: hidden.includes(name) ? (1 as const) : (0 as const) })) };
  return write({ SheetNames: names, Sheets: sheets, Workbook }, { type: 'buffer', bookType: type, bookSST: true });
}

/** Edits the XML of a package, for what the writer cannot produce. */
export function patched(bytes: Uint8Array, edits: Record<string, (xml: string) => string>): Uint8Array {
  const parts = unzipSync(bytes);
  for (const [name, edit] of Object.entries(edits)) {
    parts[`xl/${name}.xml`] = strToU8(edit(strFromU8(parts[`xl/${name}.xml`] ?? new Uint8Array())));
  }
  return zipSync(parts, { level: 1 });
}

export function readCsv(text: string, options?: SheetOptions): Promise<Table> {
  return readTable(strToU8(text), 'data.csv', options);
}

export function readSheet(rows: Stored[][], merges?: string[], options?: SheetOptions): Promise<Table> {
  return readTable(workbook({ Data: sheet(rows, merges) }), 'data.xlsx', options);
}

/** Reads texts as the second column of a file. */
export function readColumn(heading: string, cells: readonly string[], separator = ','): Promise<Table> {
  return readCsv([`Item${separator}${heading}`, ...cells.map((cell) => `pen${separator}"${cell}"`)].join('\n'));
}

export function texts(table: Table): string[][] {
  return table.rows.map((row) => row.cells.map((cell) => cell.text));
}

/** Each cell's value, or its text where it has none. */
export function values(table: Table): (string | number)[][] {
  return table.rows.map((row) => row.cells.map((cell) => ('value' in cell ? cell.value : cell.text)));
}

export function lastColumn(table: Table): (string | number | undefined)[] {
  return values(table).map((row) => row.at(-1));
}

export function codes(table: Pick<Table, 'notices'>): string[] {
  return table.notices.map((notice) => notice.code);
}

export function notice(table: Pick<Table, 'notices'>, code: string): string {
  return table.notices.find((each) => each.code === code)?.message ?? `(no ${code} notice)`;
}

/** Encodes by looking each character up in what the platform's decoder gives. */
export function encode(text: string, encoding: string): Uint8Array {
  const decoder = new TextDecoder(encoding);
  const table = new Map<string, number[]>();
  const learn = (bytes: number[]) => {
    const decoded = decoder.decode(Uint8Array.from(bytes), { stream: true }) + decoder.decode();
    if (!table.has(decoded)) table.set(decoded, bytes);
  };
  for (let byte = 0; byte < 256; byte++) learn([byte]);
  for (let lead = 0x81; lead < 0xff; lead++) for (let trail = 0x40; trail < 0xff; trail++) learn([lead, trail]);
  return Uint8Array.from([...text].flatMap((character) => table.get(character) ?? [0x3f]));
}
