import type { Content, Shape } from '@/lib/core/content';
import { OctavoError } from '@/lib/core/errors';
import { detectLanguage, type Language } from '@/lib/core/language';
import type { TaskRequest } from '@/lib/core/task';

/** What a caller hands over ready to use. Its message is a title or a prompt, in which no rule looks for instructions. */
export type Supplied = { language: Language } & (
  | { kind: 'typeset'; title: string; content: Content }
  | { kind: 'picture'; prompt: string; shape: Shape }
);

function textsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsOf) : [];
}

export function readSupplied({ message, content, intent, shape, files }: TaskRequest): Supplied | undefined {
  if (content === undefined && intent !== 'typeset' && intent !== 'picture') return undefined;
  const refuse = (cause: string): never => {
    throw new OctavoError('invalid_input', cause);
  };
  if (files.length > 0) refuse('files: a picture, or content that is given whole, takes no attached files.');
  const language = detectLanguage(textsOf([message, content]).join('\n')) ?? 'en';
  if (content === undefined) {
    if (intent === 'typeset') refuse('content: give the text to typeset, as Markdown.');
    return { kind: 'picture', prompt: message, shape: shape ?? 'square', language };
  }
  if (intent && intent !== 'typeset') refuse(`content is typeset as it stands, so the intent cannot be "${intent}".`);
  return { kind: 'typeset', title: message.replace(/\s+/g, ' ').trim(), content, language };
}
