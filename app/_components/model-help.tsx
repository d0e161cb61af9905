import { useWords } from '../_language/language-context';

export function ModelHelp() {
  const { model } = useWords();
  const ways = [
    { text: model.key, code: 'DEEPSEEK_API_KEY=sk-…' },
    { text: model.pull, code: 'node bin/octavo.mjs model pull' },
  ];
  return (
    <div className="space-y-3 text-sm">
      {ways.map(({ text, code }) => (
        <div key={code}>
          <p>{text}</p>
          <code className="mt-1.5 block rounded-lg border border-line bg-sunken px-3 py-2 text-xs select-all">
            {code}
          </code>
        </div>
      ))}
    </div>
  );
}
