import type { Phrase } from '@/lib/core/language';
import { type SlotPlace, slotPlaces } from '@/lib/documents/template/slot-places';
import type { Template } from '@/lib/documents/template/template';
import { doubledUnit } from '@/lib/documents/template/values/doubled-unit';
import type { Row } from '@/lib/tables/table';
import type { Batch } from '@/lib/tools/batch/batch';
import { bindBatch } from '@/lib/tools/batch/list-entries';
import { dayNumberRows } from './day-numbers';
import { nameRows } from './name-rows';

/** Values that are filled in faithfully, yet read wrongly where the template puts them. */
export function doubtValues(template: Template, batch: Batch): string[] {
  const doubts = slotPlaces(template).flatMap((place) => {
    const column = batch.columnOf.get(place.slot.field) ?? -1;
    return [...doubtDayNumbers(place, column, batch), ...doubtUnits(place, column, batch)];
  });
  return [...new Set(doubts.map((doubt) => doubt[batch.language]))];
}

/** In a group, another row may settle a condition. */
function standsFor(row: Row, { within }: SlotPlace, { columnOf, loops, groupBy }: Batch): boolean {
  if (row.hidden) return false;
  return within.every(
    ({ field, inverted }) =>
      groupBy !== null || loops.has(field) || Boolean(row.cells[columnOf.get(field) ?? -1]?.text) !== inverted,
  );
}

function doubtDayNumbers(place: SlotPlace, column: number, batch: Batch): Phrase[] {
  const { field, formats } = place.slot;
  if (formats.length > 0) return [];
  const rows = dayNumberRows(batch.table, column).filter((row) => standsFor(row, place, batch));
  if (!rows[0]) return [];
  const [heading, text, where] = [batch.table.columns[column], rows[0].cells[column]?.text, nameRows(rows)];
  return [
    {
      en: `Column "${heading}" has a date with no date format in ${where.en}, which was copied as a number (${text}). Format the cell as a date, or write {{${field} | date}}.`,
      zh: `“${heading}”列${where.zh}的日期未设日期格式，写入文件的是数字（${text}）。请把单元格设为日期格式，或把标签写成 {{${field} | date}}。`,
    },
  ];
}

function doubtUnits(place: SlotPlace, column: number, batch: Batch): Phrase[] {
  const unitIn = doubledUnit(place.before, place.after);
  if (!unitIn) return [];
  const { slot } = place;
  const { rows, columns } = batch.table;
  const textOf = (row: Row) => row.cells[column]?.text ?? '';

  if (slot.formats.length > 0) {
    // A format gives every row the same unit, so one row shows it.
    const row = rows.find(
      (each) => each.cells[column] && 'value' in each.cells[column] && standsFor(each, place, batch),
    );
    const [text = ''] = row ? bindBatch({ slots: [slot], sections: [] }, batch)([row]).content.values : [];
    const unit = unitIn(text);
    if (!unit) return [];
    return [
      {
        en: `"${unit}" stands twice: the format of "${slot.field}" gives "${text}", and the template has it beside the tag. Remove it from the template.`,
        zh: `“${unit}”重复：“${slot.field}”按格式写成“${text}”，模板在标签旁又写了一次。请从模板中删去。`,
      },
    ];
  }
  const doubled = rows.filter((row) => unitIn(textOf(row)) && standsFor(row, place, batch));
  if (!doubled[0]) return [];
  const text = textOf(doubled[0]);
  const [heading, unit, where] = [columns[column], unitIn(text), nameRows(doubled)];
  return [
    {
      en: `"${unit}" stands twice: column "${heading}" has it in ${where.en} ("${text}"), and so has the template beside the tag. Remove one of them.`,
      zh: `“${unit}”重复：“${heading}”列${where.zh}已带有它（“${text}”），模板在标签旁又写了一次。请删去其中一处。`,
    },
  ];
}
