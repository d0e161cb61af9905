import type { UserQuestion } from '@/lib/core/question';
import { argumentsOf } from '@/lib/core/reply-request';

/** Nothing is cut short or scrolled away: this is what the user approves. */
export function ToolCall({ question }: { question: UserQuestion }) {
  if (!question.tool) return null;
  return (
    <div className="rounded-lg border border-line bg-sunken px-3.5 py-2.5 text-sm">
      <p className="font-mono font-semibold">{question.tool}</p>
      <dl>
        {argumentsOf(question).map(({ name, value }) => (
          <div key={name} className="mt-2">
            <dt className="font-mono text-xs text-muted">{name}</dt>
            <dd className="whitespace-pre-wrap">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
