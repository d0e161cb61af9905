import type { z } from 'zod';
import type { Phrase } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { clip } from '@/lib/core/text';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import type { ToolCall, Turn } from '@/lib/models/model';
import type { AgentContext } from '@/lib/tools/agent/agent-tool';
import { previewFile } from '@/lib/tools/agent/preview-file';
import type { Brief } from '../brief';
import { replySchema } from '../keep-replies';
import type { Run } from '../run';
import { describeValue, shorten } from '../trace-texts';
import type { AgentWork, Assignment, Call } from './assignment';
import { copiesShortened, fitTurns } from './fit-turns';
import { countStarts } from './fresh-starts';
import { startGrounds } from './grounds';
import { isSameCall, makeCall } from './make-call';
import { tokensOf } from './offer-tools';
import { trackSteps } from './track-steps';
import { openWorkspace } from './workspace';

const turnSchema = replySchema.pick({ text: true, reasoning: true, cutOff: true, calls: true });

const callsPerTurn = 25;
const triesOfOneCall = 2;
/** Of a model that has called no tool. Some servers drop the tools without an error, so the last one changes how they are offered. */
const nudges = 2;

/**
 * The ReAct loop. Each of the model's turns is stored, so calling it again replays them: after a wait or a crash,
 * and after a review, whose `remarks` each follow one closing reply and give the model more steps.
 */
export async function runAgent(
  run: Run,
  brief: Brief,
  assignment: Assignment,
  remarks: readonly string[],
): Promise<AgentWork> {
  const { system, tools } = assignment;
  const { language, look, sheetOptions, materialTokens, contextTokens } = brief;
  const { signal, office, painter, limits } = run;
  const workspace = openWorkspace(brief.files);
  const grounds = startGrounds(brief);
  const tracker = trackSteps(run, brief, assignment.planned);
  const start = await countStarts(run);
  const room = Math.max(200, Math.floor(materialTokens / 3));
  const context: AgentContext = {
    ...workspace,
    signal,
    language,
    look,
    sheetOptions,
    room,
    sources: grounds.expectations.sources,
    office,
    painter,
  };
  const [calls, turns, notices, shown]: [Call[], Turn[], Notice[], string[]] = [[], [], [], []];

  for (const file of [...workspace.files.values()]) {
    const preview = await previewFile(file, context, Math.floor(materialTokens / 2 / workspace.files.size));
    grounds.admit({}, preview);
    shown.push(preview.text);
    notices.push(...(preview.notices ?? []));
  }
  const prompt = assignment.prompt([...shown, ...brief.context.map(({ filename, text }) => `${filename}:\n${text}`)]);
  const maxTokens = Math.min(8000, Math.floor(contextTokens / 4));
  const turnsRoom = contextTokens - maxTokens - estimateTokens(system + prompt) - tokensOf(tools);

  const saidBefore: string[] = [];
  let idleTurns = 0;

  async function askModel(): Promise<z.infer<typeof turnSchema>> {
    const fitted = fitTurns(turns, turnsRoom);
    if (fitted.isShortened) notices.push({ code: 'excerpted', message: shortened[language] });
    // The tools are no part of the key, so a server that is down after a restart undoes nothing.
    const input = [brief.request, brief.files.map(({ fileId }) => fileId), turns];
    return run.step({ key: `turn:${start}`, input, output: turnSchema, usesModel: true }, async (signal) =>
      turnSchema.parse(
        await run.requireModel().generate({
          system,
          prompt,
          turns: fitted.turns,
          tools,
          promptsTools: idleTurns >= nudges,
          maxTokens,
          signal,
        }),
      ),
    );
  }

  async function perform(call: ToolCall, thought: string): Promise<string> {
    const step = tracker.begin(call, thought);
    await run.save();
    const began = performance.now();
    const making: ReturnType<typeof makeCall> = copiesShortened(call)
      ? Promise.resolve({ outcome: { text: onlyTheStart, isError: true }, isNew: false })
      : makeCall(run, call, { tools, context, calls, start });
    const { isNew, ...made } = await making.catch((error: unknown) => {
      step.status = 'pending';
      tracker.charge(step, false);
      throw error;
    });
    const outcome = workspace.keep(made.outcome);
    const warning = grounds.admit(call.arguments, outcome);
    calls.push({ ...call, ...made, outcome, tool: tools.find(({ name }) => name === call.name), turn: turns.length });
    notices.push(...(outcome.notices ?? []));
    step.status = made.isRefused ? 'skipped' : outcome.isError ? 'failed' : 'done';
    tracker.charge(step, isNew);
    const result = [outcome.isError ? `Error: ${outcome.text}` : outcome.text, warning].filter(Boolean).join('\n');
    const detail = `${call.name} ${clip(JSON.stringify(call.arguments), 300)} → ${clip(result, 500)}`;
    const texts = { input: describeValue(call.arguments), output: shorten(result) };
    if (isNew) await run.journal.trace({ node: `step:${step.id}`, ms: performance.now() - began, detail, ...texts });
    return result;
  }

  function end(said: string, stopped: Phrase | null, isReplied = false): AgentWork {
    tracker.end(isReplied);
    const [products, filenames] = [workspace.products(), [...workspace.files.keys()]];
    return {
      calls,
      products,
      filenames,
      said,
      saidBefore,
      stopped,
      shown,
      expectations: grounds.expectations,
      notices,
    };
  }

  const unsaid = [...remarks];
  for (let taken = 0; ; taken++) {
    const { text, reasoning, cutOff, calls: asked } = await askModel();
    if (asked.length === 0 && calls.length === 0 && assignment.needsCall && idleTurns < nudges) {
      idleTurns++;
      turns.push({
        text: clip(text, 500),
        reasoning,
        calls: [],
        remark: 'You called no tool, so nothing was done. Use the tools.',
      });
      continue;
    }
    if (asked.length === 0 && !cutOff) {
      const remark = unsaid.shift();
      if (remark === undefined) return end(text.trim(), null, true);
      if (workspace.products().length > 0) saidBefore.push(text.trim());
      turns.push({ text, reasoning, calls: [], remark });
      taken = -1;
      continue;
    }
    if (taken >= limits.max_steps) return end('', outOfSteps(limits.max_steps));

    const done: Turn['calls'] = [];
    for (const call of asked.slice(0, callsPerTurn)) {
      // Results that the model has yet to read are never shortened, so a small context takes few at once.
      const isFull = estimateTokens(done.map(({ result }) => result).join('\n')) > contextTokens / 5;
      if (isFull && tools.some(({ name, isReadOnly }) => name === call.name && isReadOnly)) break;
      const failures = calls.filter((earlier) => earlier.outcome.isError && isSameCall(earlier, call)).length;
      if (failures >= triesOfOneCall) return end('', keptFailing(call.name));
      const result = await perform(call, text);
      const isError = calls.at(-1)?.outcome.isError;
      if (call.name === assignment.endsWith && !isError) return end('', null);
      done.push({
        ...call,
        result:
          isError && failures > 0 && !call.fault
            ? `${result}\nIt has failed twice. Do not make this same call again.`
            : result,
      });
    }
    const remark =
      asked.length > done.length
        ? `Only your first ${done.length} calls were made. Make the rest.`
        : asked.length === 0
          ? 'That reply was cut off, so none of it was used. Give it again, more briefly.'
          : undefined;
    turns.push({ text: asked.length > 0 ? text : clip(text, 200), reasoning, calls: done, remark });
  }
}

const onlyTheStart =
  'That is only the start of the text, so the call was not made. Give all of it: read_file has a file’s text, and edit_file changes a part.';

const shortened: Phrase = {
  en: 'The work grew longer than the model can read at once, so it saw only the start of some earlier results.',
  zh: '执行过程超出了模型一次能读取的长度，部分较早的结果只保留了开头。',
};

const outOfSteps = (steps: number): Phrase => ({
  en: `The model had not finished after ${steps} steps. Raise limits.max_steps in config.yaml, or ask for less at once.`,
  zh: `模型在 ${steps} 步之内未能完成。请调高 config.yaml 中的 limits.max_steps，或减少一次提出的要求。`,
});

const keptFailing = (tool: string): Phrase => ({
  en: `The model kept repeating a call of ${tool} that failed, so it was stopped.`,
  zh: `模型反复以同样的方式调用 ${tool} 且均告失败，已被停止。`,
});
