import type { ModelCall, ToolSpec, Turn } from './model';

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string;
  reasoning_content?: string;
  tool_calls?: object[];
  tool_call_id?: string;
}

/** A call's conversation on the chat wire. With `returnsReasoning`, every reply carries its thinking, even when empty. */
export function chatMessages({ system, prompt, turns = [] }: ModelCall, returnsReasoning: boolean): ChatMessage[] {
  return [
    ...(system ? [{ role: 'system', content: system } as const] : []),
    { role: 'user', content: prompt },
    ...turns.flatMap((turn, place) => messagesOf(turn, place, returnsReasoning)),
  ];
}

function messagesOf({ text, reasoning, calls, remark }: Turn, place: number, returnsReasoning: boolean): ChatMessage[] {
  // Nine letters and digits suit the strictest server, and a resumed task sends the same ones.
  const idOf = (index: number) => `t${String(place).padStart(4, '0')}c${String(index).padStart(3, '0')}`;
  const toolCalls = calls.map(({ name, arguments: given }, index) => ({
    id: idOf(index),
    type: 'function',
    function: { name, arguments: JSON.stringify(given) },
  }));
  return [
    {
      role: 'assistant',
      // Several servers refuse a message that holds nothing at all.
      content: text || (calls.length > 0 ? '' : '(no reply)'),
      ...(returnsReasoning && { reasoning_content: reasoning }),
      ...(calls.length > 0 && { tool_calls: toolCalls }),
    },
    ...calls.map(({ result }, index): ChatMessage => ({ role: 'tool', tool_call_id: idOf(index), content: result })),
    ...(remark ? [{ role: 'user', content: remark } as const] : []),
  ];
}

export function toolFields(tools: readonly ToolSpec[] = []): Record<string, unknown> {
  if (tools.length === 0) return {};
  const offered = tools.map(({ name, description, parameters: { $schema: _, ...parameters } }) => ({
    type: 'function',
    function: { name, description, parameters },
  }));
  return { tools: offered, tool_choice: 'auto' };
}
