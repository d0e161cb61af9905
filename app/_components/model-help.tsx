import { ChevronRight } from 'lucide-react';
import { useWords } from '../_language/language-context';
import { EmbeddedModel } from './embedded-model';

export function ModelHelp() {
  const { model } = useWords();
  const ways = [
    { text: model.key, code: 'DEEPSEEK_API_KEY=sk-…' },
    { text: model.pull, code: 'node bin/octavo.mjs model pull' },
  ];
  return (
    <div className="space-y-2.5 text-sm">
      <EmbeddedModel />
      <details className="group/keys">
        <summary className="flex w-fit list-none items-center gap-0.5 rounded text-accent">
          {model.how}
          <ChevronRight size={14} className="transition-transform group-open/keys:rotate-90" />
        </summary>
        {ways.map(({ text, code }) => (
          <div key={code} className="mt-2.5">
            <p>{text}</p>
            <code className="mt-1.5 block rounded-lg border border-line bg-sunken px-3 py-2 text-xs select-all">
              {code}
            </code>
          </div>
        ))}
      </details>
    </div>
  );
}
