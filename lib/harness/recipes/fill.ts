import { z } from 'zod';
import { stemOf } from '@/lib/core/formats';
import type { Phrase } from '@/lib/core/language';
import { fold } from '@/lib/core/text';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { slotsIn } from '@/lib/documents/template/scope';
import type { Batch, TemplateFile } from '@/lib/tools/batch/batch';
import { bundleFilesTool } from '@/lib/tools/batch/bundle-files';
import { checkRowsTool } from '@/lib/tools/batch/check-rows';
import { draftTemplateTool } from '@/lib/tools/batch/draft-template';
import { fillRowsTool } from '@/lib/tools/batch/fill-rows';
import { lookUpRowsTool, withColumns } from '@/lib/tools/batch/look-up-rows';
import { writeRowsTool } from '@/lib/tools/batch/write-rows';
import { askMapping, mappingSchema } from '../batch/ask-mapping';
import { outcomeNotices, sourceNotices } from '../batch/batch-notices';
import { draftFields } from '../batch/draft-fields';
import { askWanted, lookUpTools } from '../batch/look-up-row';
import { matchColumn, requireColumn, unknownFields } from '../batch/match-columns';
import { tagOf } from '../batch/mend-tags';
import { readBatchOrder } from '../batch/read-batch-order';
import { refuseImpossible } from '../batch/refuse-impossible';
import { checkRows } from '../batch/row-checks';
import { checkGrouping, checkMapping, checkRequest, checkSheet, checkTemplate } from '../batch/source-checks';
import type { BatchInput, Brief } from '../brief';
import { byCodeAlone, type Results, resultOf, type Step } from '../graph';
import { needsSheet } from '../inputs/read-rows';
import type { Recipe } from '../recipe';

function batchOf({ batch }: Brief): BatchInput {
  if (batch) return batch;
  throw needsSheet();
}

const outlineSchema = z.object({
  mapping: mappingSchema,
  /** Fields that are looked up for each row, and added to the sheet as columns. */
  wanted: z.array(z.string()),
});

/** One document a row: match the fields once, check every row, make and verify the files, and bundle them. */
export const fillRecipe: Recipe<z.infer<typeof outlineSchema>> = {
  name: 'fill',
  applies: (_, { batch }) => batch !== null,
  needsModel: false,
  learnsFromSimilar: false,
  outlineSchema,
  // A mapping is remembered by its own fields and columns, whatever the request's words.
  isReusable: () => false,

  async outline(brief, { ask, requireModel }) {
    const input = batchOf(brief);
    const order = readBatchOrder(input, brief.wording);
    refuseImpossible(input, order, brief.formats[0] ?? 'docx');
    if (order.way !== 'own') requireModel();
    const { table } = input;
    if (input.looksUp && (order.way !== 'own' || order.unmatched.length > 0)) {
      requireModel();
      lookUpTools(brief);
      const otherwise = { en: 'Only the fields in braces were looked up.', zh: '仅查询花括号中的字段。' };
      const named =
        order.way === 'own'
          ? []
          : await ask((model, signal) => askWanted(model, brief, table.columns, signal), otherwise);
      const wanted = new Map([...(named ?? []), ...order.unmatched].map((field) => [fold(field), field]));
      return { mapping: [], wanted: [...wanted.values()].filter((field) => matchColumn(field, table) < 0) };
    }
    const taken = new Set(order.columnOf.values());
    const free = table.columns.filter((_, column) => !taken.has(column));
    const otherwise = { en: 'Fields were matched by rule alone.', zh: '仅按规则匹配字段。' };
    const proposed =
      order.unmatched.length > 0 && free.length > 0
        ? await ask((model, signal) => askMapping(model, order.unmatched, free, signal), otherwise)
        : null;
    const mapping = (proposed ?? []).filter(
      ({ field, column }) => order.unmatched.includes(field) && free.includes(column),
    );
    const unknown = order.unmatched.filter((field) => !mapping.some((pair) => pair.field === field));
    if (unknown.length > 0) throw unknownFields(unknown, table);
    return { mapping, wanted: [] };
  },

  refit({ mapping, wanted }, brief) {
    const input = batchOf(brief);
    const { unmatched } = readBatchOrder(input, brief.wording);
    const kept = mapping.filter(
      ({ field, column }) => unmatched.includes(field) && input.table.columns.includes(column),
    );
    const unknown = unmatched.filter((field) => !wanted.includes(field) && !kept.some((pair) => pair.field === field));
    if (unknown.length > 0) throw unknownFields(unknown, input.table);
    return {
      outline: { mapping: kept, wanted: wanted.filter((field) => matchColumn(field, input.table) < 0) },
      checks: [],
    };
  },

  compile(brief, { mapping: guesses, wanted }) {
    const given = batchOf(brief);
    const input = { ...given, table: withColumns(given.table, wanted) };
    const { table, request, delivered } = input;
    const { language, wording } = brief;
    const order = readBatchOrder(input, wording);
    const { way, scope } = order;
    const columnOf = new Map([
      ...(way === 'draft' ? table.columns.map((heading, column) => [heading, column] as const) : []),
      ...order.columnOf,
      ...guesses.map(({ field, column }) => [field, table.columns.indexOf(column)] as const),
    ]);
    const batch: Batch = {
      ...order,
      table,
      columnOf,
      allowBlank: new Set(request.allow_blank?.map((name) => requireColumn(name, '--allow-blank', table))),
      format: brief.formats[0] ?? 'docx',
      look: brief.look,
      language,
      join: request.join ?? false,
      title: stemOf((input.template ?? table).filename),
      destination: request.destination ?? null,
      delivered,
    };

    const filled = (results: Results): Batch => ({
      ...batch,
      table: resultOf(results, 'look_up', lookUpRowsTool.output) ?? table,
    });
    const draftOf = (results: Results) => resultOf(results, 'draft', draftTemplateTool.output);
    function templateOf(results: Results): TemplateFile {
      if (input.template) return input.template;
      const [filename, bytes] = ['The drafted template', Buffer.from(draftOf(results)?.base64 ?? '', 'base64')];
      return { filename: `${filename}.docx`, bytes, compiled: compileTemplate(bytes, `${filename}.docx`) };
    }

    const steps: Step[] = [];
    function then(id: string, { action }: { action: string }, title: Phrase, input: Step['input']): void {
      steps.push({ id, action, title: title[language], needs: steps.slice(-1).map((step) => step.id), input });
    }
    const retries = request.retries ?? 0;
    if (wanted.length > 0) {
      then('look_up', lookUpRowsTool, { en: 'Look up each row', zh: '逐行查询' }, () => ({
        table: given.table,
        wanted,
        retries,
        language,
      }));
    }
    if (way === 'draft') {
      const needed = [...scope.slots.map(({ field }) => field), ...wanted];
      const fields = draftFields(table, wording, needed, columnOf);
      const named = fields.filter(({ name }) => needed.includes(name));
      const mustHold = named.map(({ name }) => tagOf(name));
      then('draft', draftTemplateTool, { en: 'Draft one template', zh: '起草模板' }, () => ({
        request: brief.request,
        fields,
        mustHold,
      }));
    }
    then('check', checkRowsTool, { en: 'Check every row', zh: '检查每一行' }, (results) => ({
      batch: filled(results),
      scope: way === 'draft' ? templateOf(results).compiled.scope : scope,
    }));
    if (way === 'per_row') {
      then('make', writeRowsTool, { en: 'Write and review', zh: '逐份撰写并审核' }, (results) => ({
        batch: filled(results),
        sentence: brief.request,
        entries: results.get('check'),
        retries,
      }));
    } else {
      then('make', fillRowsTool, { en: 'Fill and verify', zh: '逐份填写并核对' }, (results) => ({
        batch: filled(results),
        template: templateOf(results),
        entries: results.get('check'),
      }));
    }
    then('bundle', bundleFilesTool, { en: 'Bundle the files', zh: '打包文件' }, (results) => ({
      batch: filled(results),
      ledger: results.get('make'),
      draft: way === 'draft' ? templateOf(results).bytes : null,
    }));

    return {
      steps,
      notices: sourceNotices(input, order, batch),
      evidence(results) {
        const ledger = fillRowsTool.output.parse(results.get('make'));
        const draft = draftOf(results);
        const template = draft || input.template ? templateOf(results).compiled : undefined;
        const made = filled(results);
        const checks = [
          ...checkRows(ledger.records, order, made),
          checkSheet([...order.slots, ...(draft && template ? slotsIn(template.scope) : [])], template, made),
          ...checkTemplate(input, language),
          ...checkMapping(request.accept_mapping ? [] : guesses, language),
          ...checkGrouping(order, wording, batch),
          ...checkRequest(order, wording, batch),
          ...(draft?.checks ?? []),
        ];
        return byCodeAlone(checks, [...(draft?.notices ?? []), ...outcomeNotices(ledger, batch)]);
      },
    };
  },
};
