import { z } from 'zod';
import { countScripts } from '@/lib/core/language';
import type { Requirement } from '@/lib/core/requirement';
import { fold } from '@/lib/core/text';
import { askJson } from '@/lib/models/ask-json';
import type { Model } from '@/lib/models/model';

const kinds = z.enum(['section', 'contains', 'omits', 'judged']);

export const proposalSchema = z.object({
  subject: z.enum(['the_user', 'public_knowledge']),
  requirements: z.array(z.object({ kind: kinds, quote: z.string(), value: z.string() })),
});
export type Proposal = z.infer<typeof proposalSchema>;

const system = `You read a request for a document and list what it explicitly requires, so that the result can be checked. Do not write the document.
subject: "public_knowledge" only for an essay, article or lesson on history, science or the like; "the_user" for anything about, or for use in, the user's own work or organisation.
Each requirement has a quote, copied exactly from the request, and a value, copied exactly from that quote:
- section: a topic that must have a section of its own
- contains: a name, number or phrase that must appear word for word
- omits: a word that must not appear
- judged: any other explicit constraint, such as tone, audience or order
In "change A to B", only B is required. Leave out length and file format, and add nothing that the request does not say. An empty list is fine.`;

export function askRequirements(model: Model, request: string, signal: AbortSignal): Promise<Proposal> {
  const requirement = z.object({ kind: kinds, quote: z.string().max(120), value: z.string().max(60) });
  const schema = proposalSchema.extend({ requirements: z.array(requirement).max(8) });
  return askJson(model, { system, prompt: `<request>\n${request}\n</request>`, maxTokens: 700, signal }, schema);
}

const negation =
  /\b(?:no|not|never|without|avoid|omit|exclude|remove|leave out)\b|n['’]t\b|不|别|勿|避免|禁止|去掉|删/i;

/** A model's requirement can fail a task, so it counts only if the request really says it. */
export function acceptProposal(
  { requirements }: Proposal,
  request: string,
  known: readonly Requirement[],
): Requirement[] {
  const hasTopics = known.some(({ kind }) => kind === 'section');
  return requirements.flatMap(({ kind, quote, value }): Requirement[] => {
    const [quoted, wanted] = [fold(quote), fold(value)];
    if (quoted.length < 2 || !fold(request).includes(quoted)) return [];
    if (known.some((other) => fold(other.quote).includes(quoted))) return [];
    if (kind === 'judged') return [{ kind, value: quote, quote }];
    if (wanted === '' || !quoted.includes(wanted) || (kind === 'omits') !== negation.test(quote.replace(value, '')))
      return [];
    const isPhrase = value.split(' ').length <= 5 && countScripts(value).han <= 16;
    return isPhrase && !(kind === 'section' && hasTopics) ? [{ kind, value: value.trim(), quote }] : [];
  });
}
