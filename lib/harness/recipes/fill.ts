import { stemOf } from '@/lib/core/formats';
import type { Phrase } from '@/lib/core/language';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { slotsIn } from '@/lib/documents/template/scope';
import type { Batch, TemplateFile } from '@/lib/tools/batch/batch';
import { bundleFilesTool } from '@/lib/tools/batch/bundle-files';
import { checkRowsTool } from '@/lib/tools/batch/check-rows';
import { draftTemplateTool } from '@/lib/tools/batch/draft-template';
import { fillRowsTool } from '@/lib/tools/batch/fill-rows';
import { writeRowsTool } from '@/lib/tools/batch/write-rows';
import { askMapping, type Mapping, mappingSchema } from '../batch/ask-mapping';
import { outcomeNotices, sourceNotices } from '../batch/batch-notices';
import { draftFields } from '../batch/draft-fields';
import { requireColumn, unknownFields } from '../batch/match-columns';
import { tagOf } from '../batch/mend-tags';
import { readOrder } from '../batch/read-order';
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

/** One document a row: match the fields once, check every row, make and verify the files, and bundle them. */
export const fillRecipe: Recipe<Mapping> = {
  name: 'fill',
  applies: (_, { batch }) => batch !== null,
  needsModel: false,
  learnsFromSimilar: false,
  outlineSchema: mappingSchema,
  // A match by rule needs no remembering, and a model's is not known to be right.
  isReusable: () => false,

  async outline(brief, { ask, requireModel }) {
    const input = batchOf(brief);
    const order = readOrder(input, brief.wording);
    refuseImpossible(input, order, brief.formats[0] ?? 'docx');
    if (order.way !== 'own') requireModel();
    const { table } = input;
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
    return mapping;
  },

  compile(brief, guesses) {
    const input = batchOf(brief);
    const { table, request, delivered } = input;
    const { language, wording } = brief;
    const order = readOrder(input, wording);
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
    if (way === 'draft') {
      const fields = draftFields(table, wording, scope.slots, columnOf);
      const named = fields.filter(({ name }) => scope.slots.some(({ field }) => field === name));
      const mustHold = named.map(({ name }) => tagOf(name));
      then('draft', draftTemplateTool, { en: 'Draft one template', zh: '起草模板' }, () => ({
        request: brief.request,
        fields,
        mustHold,
      }));
    }
    then('check', checkRowsTool, { en: 'Check every row', zh: '检查每一行' }, (results) => ({
      batch,
      scope: way === 'draft' ? templateOf(results).compiled.scope : scope,
    }));
    if (way === 'per_row') {
      then('make', writeRowsTool, { en: 'Write and review', zh: '逐份撰写并审核' }, (results) => ({
        batch,
        sentence: brief.request,
        entries: results.get('check'),
        retries: request.retries ?? 0,
      }));
    } else {
      then('make', fillRowsTool, { en: 'Fill and verify', zh: '逐份填写并核对' }, (results) => ({
        batch,
        template: templateOf(results),
        entries: results.get('check'),
      }));
    }
    then('bundle', bundleFilesTool, { en: 'Bundle the files', zh: '打包文件' }, (results) => ({
      batch,
      ledger: results.get('make'),
      draft: way === 'draft' ? templateOf(results).bytes : null,
    }));

    return {
      steps,
      notices: sourceNotices(input, order, batch),
      evidence(results) {
        const ledger = fillRowsTool.output.parse(results.get('make'));
        const draft = draftOf(results);
        const checks = [
          ...checkRows(ledger.records, order, batch),
          checkSheet([...order.slots, ...(draft ? slotsIn(templateOf(results).compiled.scope) : [])], batch),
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
