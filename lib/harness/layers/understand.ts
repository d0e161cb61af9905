import { detectLanguage, type Language } from '@/lib/core/language';
import type { Requirement } from '@/lib/core/requirement';
import type { Understanding } from '@/lib/core/task';
import { layers } from '@/lib/core/trace';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import { askOrGoOn } from '../ask-or-go-on';
import type { Brief, Inputs } from '../brief';
import { recipes } from '../recipes/recipes';
import { acceptProposal, askRequirements, type Proposal, proposalSchema } from '../request/ask-requirements';
import { chooseFormats } from '../request/choose-formats';
import { isOfficePaper, isShortPiece } from '../request/genres';
import { readLanguage } from '../request/read-language';
import { readRequirements } from '../request/read-requirements';
import type { Run } from '../run';

async function propose(run: Run, request: string): Promise<Proposal | null> {
  const model = run.requireModel();
  const step = { key: 'understand', input: request, output: proposalSchema, usesModel: true };
  const outcome = await askOrGoOn(
    run.step(step, (signal) => askRequirements(model, request, signal)),
    true,
  );
  if ('reply' in outcome) return outcome.reply;
  run.notify({ code: 'rules_only', message: `The requirements were read by rules alone. ${outcome.reason}` });
  return null;
}

/** Code cannot find a topic among the headings of a letter, or words in a document of another language. */
function leaveToJudge(requirement: Requirement, language: Language, isShort: boolean): Requirement {
  const { kind, quote } = requirement;
  if (kind !== 'section' && kind !== 'contains') return requirement;
  const translated = detectLanguage(quote) !== language && (detectLanguage(requirement.value) ?? language) !== language;
  return translated || (isShort && kind === 'section') ? { kind: 'judged', value: quote, quote } : requirement;
}

function distinct(requirements: readonly Requirement[]): Requirement[] {
  const keyOf = (item: Requirement): string =>
    `${item.kind}:${item.kind === 'count' ? item.unit : item.value.toLowerCase()}`;
  return [...new Map(requirements.map((item) => [keyOf(item), item])).values()];
}

/** Layer 2: intent, outputs and requirements. Explicit fields come first, then plain rules, then the model. */
export function understand(run: Run, attached: Inputs): Promise<Brief> {
  return run.layer('understand', async () => {
    const { message: request, stage, required_topics, ...fields } = run.task.request;
    const context = stage && !layers.some((layer) => layer === stage) ? [{ filename: 'Context', text: stage }] : [];
    const { wording, batch, edit, originals } = attached;
    const recipe = fields.intent
      ? recipes[fields.intent]
      : (Object.values(recipes).find((candidate) => candidate.applies(wording, attached)) ?? recipes.write);
    const proposal = recipe.needsModel ? await propose(run, request) : null;

    const language = fields.language ?? readLanguage(wording, attached);
    const formats = chooseFormats(attached, fields.format);
    // The user's own file is filled, converted or edited as it stands.
    const byRule = batch?.template || edit || originals.length > 0 ? [] : readRequirements(wording);
    const read = [...byRule, ...(proposal ? acceptProposal(proposal, request, byRule) : [])];
    const assumption = {
      en: 'No format was named, so the file is a Word document.',
      zh: '未指定格式，按 Word 文档生成。',
    };
    const understanding: Understanding = {
      intent: recipe.name,
      language,
      formats: formats.length > 0 ? formats : ['docx'],
      outputs: [],
      requirements: distinct([
        ...required_topics.map((value) => ({ kind: 'section' as const, value, quote: '' })),
        ...read.map((requirement) => leaveToJudge(requirement, language, isShortPiece(wording))),
      ]),
      assumptions: formats.length > 0 ? [] : [assumption[language]],
    };
    run.progress.understanding = understanding;

    const brief: Brief = {
      ...understanding,
      ...attached,
      texts: [...attached.texts, ...context],
      request,
      generalKnowledge:
        proposal?.subject === 'public_knowledge' &&
        !isOfficePaper(wording) &&
        !attached.sheet &&
        attached.texts.length === 0,
      sheetOptions: { sheet: fields.sheet, header_row: fields.header_row, encoding: fields.encoding },
      hasModel: run.model !== null,
      // The rest of the context is for the instructions, the document and the reply.
      materialTokens: Math.min(24_000, Math.max(500, (run.model?.contextTokens ?? 0) * 0.4 - estimateTokens(request))),
    };
    const { requirements } = understanding;
    return {
      result: brief,
      detail: `${recipe.name} in ${language} as ${brief.formats.join(', ')}; ${requirements.length} requirements`,
    };
  });
}
