import fc from 'fast-check';
import { expect, it } from 'vitest';
import { orders } from './orders';
import { edit, is, sortBy, valuesOf } from './workbooks';

const heading = fc.constantFrom('Item', 'Region', 'Date', 'Quantity', 'Price', 'Amount');
const figure = fc.integer({ min: 1, max: 99 });
const region = fc.constantFrom('East', 'West');
const step = fc.oneof(
  fc.record({ kind: fc.constant('sort'), heading, descending: fc.boolean() }),
  fc.record({ kind: fc.constant('swap'), headings: fc.uniqueArray(heading, { minLength: 2, maxLength: 2 }) }),
  fc.record({
    kind: fc.constant('add'),
    region,
    quantity: figure,
    price: figure,
    before: fc.option(fc.integer({ min: 3, max: 7 }), { nil: undefined }),
  }),
  fc.record({ kind: fc.constantFrom('delete', 'set'), pick: fc.nat(), price: figure }),
  fc.record({ kind: fc.constant('column'), heading }),
);

it('keeps every record whole and every formula right through any series of edits', async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 6 }), async (steps) => {
    let bytes = orders();
    let headings = ['Item', 'Region', 'Date', 'Quantity', 'Price', 'Amount'];
    const records = new Map(
      Object.entries({
        Desk: ['East', 2, 300],
        Lamp: ['West', 10, 25.5],
        Chair: ['East', 4, 120],
        Shelf: ['North', 1, 90],
      }),
    );
    for (const [at, each] of steps.entries()) {
      const item = [...records.keys()][each.pick % records.size];
      const makers = {
        sort: () => sortBy(each.heading, each.descending),
        swap: () => ({ op: 'swap_columns', columns: each.headings }),
        column: () => ({ op: 'add_column', heading: `Cost ${at}`, formula: '[Amount]*2', before: each.heading }),
        add() {
          records.set(`New ${at}`, [each.region, each.quantity, each.price]);
          const values = { Item: `New ${at}`, Region: each.region, Quantity: each.quantity, Price: each.price };
          return { op: 'add_rows', rows: [headings.map((name) => values[name] ?? null)], before: each.before };
        },
        delete: () =>
          records.size > 1 && records.delete(item) ? { op: 'delete_rows', where: is('Item', item) } : sortBy('Item'),
        set() {
          records.get(item)[2] = each.price;
          return { op: 'set_where', column: 'Price', value: each.price, where: is('Item', item) };
        },
      };
      const { sheet, sheets, xml, bytes: next } = await edit(bytes, makers[each.kind]());
      bytes = next;
      const [, header, ...rows] = valuesOf(sheet);
      headings = header;
      const found = rows
        .slice(0, records.size + 1)
        .map((row) => Object.fromEntries(headings.map((name, place) => [name, row[place]])));
      const total = found.pop();
      expect(new Map(found.map((row) => [row.Item, [row.Region, row.Quantity, row.Price]]))).toEqual(records);
      const sum = (list) => list.reduce((all, row) => all + row.Quantity * row.Price, 0);
      for (const row of found) expect(row.Amount).toBe(sum([row]));
      for (const name of headings.filter((name) => name.startsWith('Cost'))) expect(total[name]).toBe(2 * sum(found));
      expect([total.Amount, sheets.Summary.B2.v, sheets.Summary.B3.v]).toEqual([
        sum(found),
        sum(found),
        sum(found.filter((row) => row.Region === 'East')),
      ]);
      expect(xml).not.toContain('#REF!');
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 25 });
}, 60_000);
