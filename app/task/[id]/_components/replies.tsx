import { CornerDownRight } from 'lucide-react';
import { useWords } from '@/app/_language/language-context';
import type { Reply } from '@/lib/core/question';
import { textBesideArguments } from '@/lib/core/reply-request';
import { Panel } from './panel';
import { ToolCall } from './tool-call';

export function Replies({ replies }: { replies: readonly Reply[] }) {
  const words = useWords().reply;
  if (replies.length === 0) return null;
  return (
    <Panel title={words.earlier}>
      <ol className="space-y-3 text-sm">
        {replies.map(({ question, answer, approve }) => (
          <li key={question.id} className="space-y-1">
            <p className="whitespace-pre-wrap text-muted">{textBesideArguments(question)}</p>
            {question.tool && (
              <details className="space-y-1.5">
                <summary className="w-fit rounded text-accent">{words.showCall}</summary>
                <ToolCall question={question} />
              </details>
            )}
            <p className="flex gap-2">
              <CornerDownRight size={14} className="mt-[3px] shrink-0 text-muted" />
              <span className="min-w-0 whitespace-pre-wrap">
                {approve === undefined ? (answer ?? words.withFile) : approve ? words.approved : words.refused}
              </span>
            </p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
