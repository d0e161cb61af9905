import { OctavoError } from '@/lib/core/errors';
import { extensionOf, type OutputFormat, outputFormatSchema, stemOf } from '@/lib/core/formats';
import { fold } from '@/lib/core/text';
import { type Scope, type Section, type Slot, sectionsIn, slotsIn } from '@/lib/documents/template/scope';
import { nameColumn } from '@/lib/tools/batch/name-column';
import { lineTag, parseLine } from '@/lib/tools/batch/tagged-line';
import type { BatchInput } from '../brief';
import { asksFreshWriting, readGroupColumn } from '../request/read-batch';
import { matchColumn, requireColumn } from './match-columns';

/** What a batch was asked to do, as far as options and plain rules say. */
export interface BatchOrder {
  way: 'own' | 'draft' | 'per_row';
  /** The file names, less the extension. */
  pattern: string | null;
  /** The fields of the template or the sentence. */
  scope: Scope;
  /** Those, and the fields of the file names. */
  slots: Slot[];
  conditions: string[];
  loops: Set<string>;
  groupBy: number | null;
  columnOf: Map<string, number>;
  /** Fields that no rule matched. */
  unmatched: string[];
  /** Set when `name` had no column so headed, and took the first column of text. */
  nameFrom: string | null;
}

/** The format that the files' names ask for. */
export function formatOfName({ name = '' }: BatchInput): OutputFormat | undefined {
  return outputFormatSchema.safeParse(extensionOf(name)).data;
}

function patternOf(batch: BatchInput): string | null {
  const { name } = batch;
  if (name === undefined) return null;
  const bare = name.replace(lineTag, 'x');
  if (/^(?:[/\\~]|[a-z]:)/i.test(bare) || bare.split(/[/\\]/).some((part) => /^\.*$/.test(part))) {
    throw new OctavoError(
      'invalid_input',
      `The file name "${name}" must stay inside the folder that it is saved in, as "{name}.docx" does.`,
    );
  }
  if (/^(?:doc|ppt|xlsx?|rtf|odt|wps|zip)$/.test(extensionOf(name))) {
    throw new OctavoError(
      'unsupported',
      `A batch cannot make .${extensionOf(name)} files, as "${name}" asks. End the name in .docx, .pptx or .pdf.`,
    );
  }
  return formatOfName(batch) ? stemOf(name) : name;
}

export function readBatchOrder(batch: BatchInput, sentence: string): BatchOrder {
  const { table, template, request } = batch;
  const isFresh = request.mode ? request.mode === 'per_row' : asksFreshWriting(sentence, table.columns);
  const scope = template?.compiled.scope ?? parseLine(sentence).scope;
  const pattern = patternOf(batch);
  const slots = [...slotsIn(scope), ...parseLine(pattern ?? '').scope.slots];
  const sections = sectionsIn(scope);

  const given = new Map(Object.entries(request.map ?? {}).map(([field, column]) => [fold(field), column]));
  const known = new Set([...slots, ...sections].map(({ field }) => fold(field)));
  const stray = Object.keys(request.map ?? {}).find((field) => !known.has(fold(field)));
  if (stray) throw new OctavoError('invalid_input', `--map names the field "${stray}", which nothing asks for.`);

  // Templates made for other programs call their loop anything, as in {#clients}, and repeat a table row with it.
  const takesAnyLoop = template?.compiled.singleBraces || request.group_by !== undefined;
  const isLoop = ({ field, inverted, spansCells, body }: Section): boolean => {
    const name = given.get(fold(field)) ?? field;
    if (fold(name) === 'rows') return !inverted;
    // A table row with no field in it has nothing to repeat, so its tag is a mistyped condition.
    const repeatsRow = spansCells && slotsIn(body).length > 0;
    return Boolean(takesAnyLoop) && repeatsRow && !inverted && matchColumn(name, table) < 0 && !given.has(fold(field));
  };
  const loops = new Set(sections.filter(isLoop).map(({ field }) => field));
  const conditions = [...new Set(sections.map(({ field }) => field))].filter((field) => !loops.has(field));
  const group = request.group_by ?? (loops.size > 0 ? readGroupColumn(sentence, table) : undefined);

  const order: BatchOrder = {
    way: template ? 'own' : isFresh ? 'per_row' : 'draft',
    pattern,
    scope,
    slots,
    conditions,
    loops,
    groupBy: group === undefined ? null : requireColumn(group, '--group-by', table),
    columnOf: new Map(),
    unmatched: [],
    nameFrom: null,
  };
  for (const field of new Set([...slots.map((slot) => slot.field), ...conditions])) {
    const mapped = given.get(fold(field));
    let column = mapped === undefined ? matchColumn(field, table) : requireColumn(mapped, '--map', table);
    if (column < 0 && fold(field) === 'name') {
      column = nameColumn(table);
      order.nameFrom = table.columns[column] ?? null;
    }
    if (column < 0) order.unmatched.push(field);
    else order.columnOf.set(field, column);
  }
  return order;
}
