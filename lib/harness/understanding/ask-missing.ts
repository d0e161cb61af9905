import { detectLanguage, joinList, type Language, type Phrase } from '@/lib/core/language';
import type { Inputs } from '../brief';
import { isQuoted, type Proposal } from '../request/ask-requirements';
import { asksFollowUp } from '../request/read-follow-up';
import { askForMissing } from '../request/read-missing';
import { readSources } from '../request/read-outputs';
import type { Run } from '../run';

/** A task asks one round of questions at most, and none when its caller has settled what it is. */
export function mayAsk({ task: { request } }: Run): boolean {
  return !request.intent && !request.replies?.some(({ question }) => question.kind === 'clarify');
}

function clarify(run: Run, text: string): void {
  run.ask({ id: 'clarify', kind: 'clarify', text });
}

function missingByRule(wording: string): Phrase | null {
  const named = readSources(wording);
  if (named.length > 0) {
    return {
      en: `The request names ${joinList(named, 'en')}, but nothing is attached. Please attach what it names.`,
      zh: `请求中提到了 ${joinList(named, 'zh')}，但没有附件。请上传。`,
    };
  }
  const which = {
    en: 'Which file is to be changed? No earlier task has it, so please attach it.',
    zh: '要修改哪个文件？之前的任务中没有该文件，请上传。',
  };
  return askForMissing(wording) ?? (asksFollowUp(wording) ? which : null);
}

/** Waits when the request plainly lacks its material. An MCP server may have it, which only the model can tell. */
export function askByRule(run: Run, { wording, files, context }: Inputs, language: Language): void {
  const mayBeHad = files.length + context.length > 0 || (run.model !== null && run.servers.names.length > 0);
  const question = mayAsk(run) && !mayBeHad && missingByRule(wording);
  if (question) clarify(run, question[language]);
}

/** The model's question counts only if it points at words of the request, and is in the user's language. */
export function askByModel(run: Run, { missing }: Pick<Proposal, 'missing'>, request: string): void {
  const isSound = isQuoted(missing?.quote, request) && detectLanguage(missing.question) === detectLanguage(request);
  if (isSound && mayAsk(run) && !request.includes(missing.question)) clarify(run, missing.question);
}
