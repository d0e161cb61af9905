import { Paperclip, Play } from 'lucide-react';
import { type SyntheticEvent, useState } from 'react';
import { z } from 'zod';
import { ErrorLine } from '@/app/_components/error-line';
import { PickFile } from '@/app/_components/pick-file';
import { Spinner } from '@/app/_components/spinner';
import { useDraft } from '@/app/_components/use-draft';
import { useWords } from '@/app/_language/language-context';
import { formatDuration, formatSize } from '@/app/_language/measures';
import { useTryRequest } from '@/lib/client/use-api';
import type { Operation } from '@/lib/core/api-description';
import { typeOf } from './shapes';

const mostShown = 100_000;
const typedSchema = z.record(z.string(), z.string());
const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

export function TryIt({ path, method, operation }: { path: string; method: string; operation: Operation }) {
  const all = useWords();
  const words = all.api;
  const { operationId, parameters, requestBody } = operation;
  const json = requestBody?.content['application/json'];
  const takesFile = requestBody !== undefined && !json;
  const [typed, setTyped] = useState<Record<string, string>>(
    json ? { '': JSON.stringify(json.example ?? {}, null, 2) } : {},
  );
  const [file, setFile] = useState<File>();
  useDraft(`api ${operationId}`, typedSchema, typed, setTyped);
  const request = useTryRequest();

  const given = (place: string) =>
    parameters.flatMap(({ name, in: at }): [string, string][] =>
      at === place && typed[name] ? [[name, typed[name]]] : [],
    );
  const query = new URLSearchParams(given('query'));
  const address = path.replace('{id}', encodeURIComponent(typed.id || 'ID')) + (query.size > 0 ? `?${query}` : '');
  const headers = [...given('header'), ...(json ? [['content-type', 'application/json'] as [string, string]] : [])];
  const curl = [
    `curl ${method === 'GET' ? '' : `-X ${method} `}${quoted(location.origin + address)}`,
    ...headers.map((header) => `-H ${quoted(header.join(': '))}`),
    ...(json ? [`-d ${quoted((typed[''] ?? '').replace(/\s*\n\s*/g, ' '))}`] : []),
    ...(takesFile ? [`-F ${quoted(`file=@${file?.name ?? 'FILE'}`)}`] : []),
  ].join(' \\\n  ');

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    const form = new FormData();
    if (file) form.set('file', file);
    request.mutate({ path: address, method, headers, body: takesFile ? form : typed[''] });
  }

  const answer = request.data;
  return (
    <form onSubmit={send} className="min-w-0 space-y-2.5">
      {parameters.map(({ name, required, schema }) => (
        <label key={name} className="grid grid-cols-[8rem_minmax(0,1fr)] items-center gap-2">
          <code className="text-xs font-semibold">{name}</code>
          <input
            required={required}
            placeholder={required ? words.required : String(schema.default ?? typeOf(schema))}
            title={schema.description}
            value={typed[name] ?? ''}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
            className="field h-8"
          />
        </label>
      ))}
      {json && (
        <textarea
          aria-label={words.body}
          spellCheck={false}
          value={typed[''] ?? ''}
          onChange={({ target }) => setTyped({ ...typed, '': target.value })}
          className="field block field-sizing-content h-auto max-h-72 min-h-16 w-full py-2 font-mono sm:text-xs sm:leading-5"
        />
      )}
      <div className="flex flex-wrap items-center gap-2">
        {takesFile && (
          <PickFile extensions={[]} onPick={(picked) => setFile(picked)} className="button max-w-full">
            <Paperclip size={14} className="shrink-0" />
            <span className="truncate">{file?.name ?? all.fill.choose}</span>
          </PickFile>
        )}
        <button type="submit" className="button button-primary" disabled={takesFile && !file}>
          {request.isPending ? <Spinner size={14} /> : <Play size={14} />}
          {words.send}
        </button>
        <p role="status" className="text-muted tabular-nums">
          {answer && (
            <>
              <strong className={`mr-2 ${answer.status < 400 ? 'text-good' : 'text-bad'}`}>{answer.status}</strong>
              {formatDuration(answer.ms)} · {formatSize(answer.size)}
            </>
          )}
        </p>
        {answer?.text === null && (
          <a href={request.variables?.path} download className="link">
            {all.file.download}
          </a>
        )}
      </div>
      {request.error && <ErrorLine>{all.trouble.noAnswer}</ErrorLine>}
      {answer?.text && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <section aria-label={words.answer} tabIndex={0} className="code max-h-80">
          {answer.text.length > mostShown ? `${answer.text.slice(0, mostShown)}…` : answer.text}
        </section>
      )}
      <pre className="code bg-transparent text-muted select-all">{curl}</pre>
    </form>
  );
}
