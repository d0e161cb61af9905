import { detectLanguage, type Language } from '@/lib/core/language';
import type { Understanding } from '@/lib/core/task';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import type { AgentTool } from '@/lib/tools/agent/agent-tool';
import { toolLines } from '../agent/ask-steps';
import { askingTools, canPaint, ownTools, serverTools } from '../agent/find-tools';
import { askOrGoOn } from '../ask-or-go-on';
import type { Brief, Inputs } from '../brief';
import { describeFiles } from '../inputs/describe-files';
import { fullRequest } from '../inputs/full-request';
import type { Recipe } from '../recipe';
import { recipes } from '../recipes/recipes';
import { askRequirements, isQuoted, type Proposal, proposalSchema } from '../request/ask-requirements';
import { isOfficePaper } from '../request/genres';
import { readLanguage } from '../request/read-language';
import type { Run } from '../run';
import { calendarFor, termsOf } from '../schedule/schedule-input';
import { askByModel, askByRule } from '../understanding/ask-missing';
import { chooseOutputs, wordByDefault } from '../understanding/choose-outputs';
import { isOpenByModel, isWorthAsking, namesFile, recipeByRule } from '../understanding/choose-recipe';
import { listRequirements } from '../understanding/list-requirements';
import { addServer, refusal } from '../understanding/refuse';
import { tellUndone } from '../understanding/tell-undone';

async function propose(
  run: Run,
  inputs: Inputs,
  recipe: Recipe,
  outside: AgentTool[],
  language: Language,
): Promise<Proposal | null> {
  const model = run.requireModel();
  const request = fullRequest(run.task.request);
  const tools = [toolLines({ tools: outside }), canPaint(run) && 'generate_image: Makes a picture.']
    .filter(Boolean)
    .join('\n');
  const step = { key: 'understand', input: [request, run.task.request.files], output: proposalSchema, usesModel: true };
  const outcome = await askOrGoOn(
    run.step(step, (signal) => askRequirements(model, { request, files: describeFiles(inputs), tools }, signal)),
    recipe.needsModel,
  );
  if ('reply' in outcome) return outcome.reply;
  const told = { en: 'The requirements were read by rules alone. ', zh: '请求中的要求仅按规则识别。' };
  run.notify({ code: 'rules_only', message: told[language] + outcome.reason });
  return null;
}

/** Refuses a request that is all beyond reach, and otherwise says which part will be left undone. */
function setAside(run: Run, inputs: Inputs, { work, cannot }: Proposal, language: Language): void {
  if (!isQuoted(cannot, run.task.request.message)) return;
  if (work === 'impossible' && !namesFile(run, inputs) && !run.task.request.intent && !inputs.schedule) {
    throw refusal({ en: `do this: “${cannot}”`, zh: `完成“${cannot}”` }, addServer[language], language);
  }
  const message = {
    en: `Octavo has no tool for this part, and left it undone: “${cannot}”.`,
    zh: `Octavo 没有相应的工具，未执行这一部分：“${cannot}”。`,
  };
  run.notify({ code: 'not_done', message: message[language] });
}

function assumptionsOf({ task }: Run, { files }: Inputs, isWordByDefault: boolean, language: Language): string[] {
  const { parent, is_parent_assumed } = task.request;
  const names = files.map(({ filename }) => filename).join(', ');
  const assumed = [
    is_parent_assumed && {
      en: `No file was attached, so this follows up your latest task, ${parent}: ${names}.`,
      zh: `没有附件，因此接续最近的任务 ${parent}：${names}。`,
    },
    isWordByDefault && wordByDefault,
  ];
  return assumed.flatMap((phrase) => (phrase ? phrase[language] : []));
}

/** Layer 2: intent, outputs and requirements, or a question. Explicit fields come first, then plain rules, then the model. */
export function understand(run: Run, attached: Inputs): Promise<Brief> {
  return run.layer('understand', async () => {
    const fields = run.task.request;
    const request = fullRequest(fields);
    const language = fields.language ?? attached.supplied?.language ?? readLanguage(attached.wording, attached);
    askByRule(run, attached, language);
    // Dates that no plan can keep to are refused before a model is asked.
    if (attached.schedule) termsOf(attached.schedule, attached.wording, language);

    const byRule = recipeByRule(run, attached);
    const isAsked = isWorthAsking(run, byRule, attached);
    if (isAsked) run.requireModel();
    const outside = isAsked || attached.batch?.looksUp ? await serverTools(run) : [];
    const proposal = isAsked ? await propose(run, attached, byRule, outside, language) : null;
    if (proposal) {
      setAside(run, attached, proposal, language);
      askByModel(run, proposal, request);
    }
    const isOpen = attached.isOpen || (proposal !== null && isOpenByModel(run, attached, proposal, outside.length > 0));
    const inputs = { ...attached, isOpen };
    const recipe = isOpen ? recipes.open : byRule;
    const heeded = recipe.needsModel ? proposal : null;

    const { outputs, formats, wants } = chooseOutputs(inputs, fields.format, proposal);
    const isCalendar = inputs.schedule !== null && calendarFor(inputs.schedule, inputs.wording, formats) === 'only';
    const isWordByDefault = formats.length === 0 && !isOpen && !isCalendar && recipe !== recipes.picture;
    const guess = heeded?.assumption?.trim() ?? '';
    // A weak model fills the field with the request itself, or in another language.
    const assumed = detectLanguage(guess) === language && !request.includes(guess) ? guess : null;
    if (outside.length === 0) tellUndone(run, inputs, recipe, language);
    const understanding: Understanding = {
      intent: recipe.name,
      language,
      formats: isCalendar ? [] : isWordByDefault ? ['docx'] : formats,
      outputs,
      requirements: listRequirements(fields, inputs, heeded, language),
      assumptions: [...assumptionsOf(run, inputs, isWordByDefault, language), ...(assumed ? [assumed] : [])],
    };
    run.progress.understanding = understanding;

    const contextTokens = run.model?.contextTokens ?? 0;
    const brief: Brief = {
      ...understanding,
      ...inputs,
      texts: [...inputs.texts, ...inputs.context],
      request,
      title: fields.title,
      assumed,
      isFormatAssumed: isWordByDefault,
      corrections: [],
      wants,
      tools: isOpen ? [...(await ownTools(run, () => brief)), ...askingTools(run, request), ...outside] : outside,
      generalKnowledge:
        heeded?.subject === 'public_knowledge' &&
        !isOfficePaper(inputs.wording) &&
        !inputs.sheet &&
        inputs.texts.length === 0 &&
        !(isOpen && inputs.files.length > 0),
      sheetOptions: { sheet: fields.sheet, header_row: fields.header_row, encoding: fields.encoding },
      hasModel: run.model !== null,
      contextTokens,
      // The rest of the context is for the instructions, the document and the reply.
      materialTokens: Math.min(24_000, Math.max(500, contextTokens * 0.4 - estimateTokens(request))),
    };
    const as = brief.formats.length > 0 ? ` as ${brief.formats.join(', ')}` : '';
    return { result: brief, detail: `${recipe.name} in ${language}${as}; ${brief.requirements.length} requirements` };
  });
}
