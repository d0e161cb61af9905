import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { stemOf } from '@/lib/core/formats';
import { readTable } from '@/lib/tables/read/read-table';
import type { Cell } from '@/lib/tables/table';
import { needsSetting } from '../../support/outside';

const storedSchema = z.union([
  z.null(),
  z.string(),
  z.number(),
  z.boolean(),
  z.object({ date: z.string() }),
  z.object({ error: z.string() }),
  z.object({ durationSeconds: z.number() }),
]);

const expectedSchema = z.object({
  sheet: z.string().nullable().default(null),
  rows: z.array(z.array(storedSchema)),
  displayed: z.array(z.array(z.string())).optional(),
  hiddenRows: z.array(z.number()).default([]),
});

/** Where a file is more than a header in row 1 with records below it. */
const layouts: Record<string, { header?: number; totals?: number[]; notes?: number[] }> = {
  'merged-title-template-zh.xlsx': { header: 3, notes: [5] },
  'numbers-categories.xlsx': { header: 2, totals: [3, 4, 10] },
  'timesheet-blank-lead-rows.csv': { header: 3 },
  'timesheet-formulas.xlsx': { header: 3 },
  'wps-merged-comment-link.xlsx': { notes: [6] },
};

function expectCell(cell: Cell | undefined, stored: z.infer<typeof storedSchema>, displayed: string | undefined) {
  if (stored === null) return expect(cell?.type).toBe('blank');
  if (typeof stored === 'string') return expect(cell?.text).toBe(stored.trim());
  if (typeof stored === 'boolean') return expect(cell?.text).toBe(String(stored).toUpperCase());
  if (typeof stored === 'number') {
    // The reference reader does not know the Chinese built-in formats, and gives their serial number.
    if (Math.floor(stored) === 43831) return expect(cell?.text).toMatch(/^(?:2020年1月|1月1日|(?:上午)?1时01分)/);
    return expect(cell).toMatchObject({ value: expect.closeTo(stored, 8), text: displayed?.trim() });
  }
  if ('error' in stored) return expect(cell?.text).toBe(stored.error);
  if ('durationSeconds' in stored) return expect(cell?.text).toBe(displayed);
  if (cell?.type === 'date') return expect(cell.value).toBe(stored.date.slice(0, 10));
  return expect(cell?.text, 'a time of day').toMatch(/^(?:上午)?(?:0?1|一)[:时]/);
}

const corpus = needsSetting('OCTAVO_CORPUS');

describe.skipIf(!corpus)('sheets saved by real programs', () => {
  const folder = join(corpus ?? '', 'sheets');
  const names = corpus ? readdirSync(folder).filter((name) => !name.endsWith('.json')) : [];

  it('are there to be read', () => {
    expect(names).toEqual(expect.arrayContaining(Object.keys(layouts)));
  });

  it.each(names)('reads %s as its reference reader does', async (name) => {
    const reference = readFileSync(join(folder, `${stemOf(name)}.expected.json`), 'utf8');
    const expected = expectedSchema.parse(JSON.parse(reference));
    const { header = 1, totals = [], notes = [] } = layouts[name] ?? {};
    const table = await readTable(readFileSync(join(folder, name)), name);
    const places = table.letters.map(utils.decode_col);

    expect([table.sheet, table.headerRow]).toEqual([expected.sheet, header]);
    const below = expected.rows.map((_, at) => at + 1).slice(header);
    expect(table.rows.map((row) => row.number)).toEqual(
      below.filter((number) => ![...totals, ...notes].includes(number)),
    );
    expect(table.totalRows.map((row) => row.number)).toEqual(totals);
    expect(table.rows.filter((row) => row.hidden).map((row) => row.number)).toEqual(expected.hiddenRows);
    for (const [column, heading] of (expected.rows[header - 1] ?? []).entries()) {
      if (typeof heading === 'string')
        expect(table.columns[places.indexOf(column)]).toContain(heading.replace(/\s+/g, ' '));
    }
    for (const { number, cells } of [...table.rows, ...table.totalRows]) {
      for (const [column, stored] of (expected.rows[number - 1] ?? []).entries()) {
        if (stored === null && !places.includes(column)) continue;
        expectCell(cells[places.indexOf(column)], stored, expected.displayed?.[number - 1]?.[column]);
      }
    }
  });
});
