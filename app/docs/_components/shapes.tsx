import { ChevronRight } from 'lucide-react';
import { useWords } from '@/app/_language/language-context';
import type { Operation, SchemaNode } from '@/lib/core/api-description';

type Named = Record<string, SchemaNode>;

const nameOf = (ref: string): string => ref.split('/').at(-1) ?? ref;

export function typeOf(schema: SchemaNode): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return nameOf(schema.$ref);
  if (choices) return [...new Set(choices.map(typeOf))].join(' | ');
  if (schema.enum) return schema.enum.join(' | ');
  if (schema.const !== undefined) return String(schema.const);
  if (schema.items)
    return typeOf(schema.items).includes('|') ? `(${typeOf(schema.items)})[]` : `${typeOf(schema.items)}[]`;
  return [schema.type ?? 'JSON'].flat().join(' | ');
}

/** Those of an object, of a list's items, or of every choice. */
function fieldsOf(schema: SchemaNode, named: Named): { name: string; field: SchemaNode; isRequired: boolean }[] {
  const inner = schema.$ref ? [named[nameOf(schema.$ref)]] : (schema.anyOf ?? schema.oneOf ?? [schema.items]);
  const own = Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    name,
    field,
    isRequired: schema.required?.includes(name) ?? false,
  }));
  const all = [...own, ...inner.flatMap((each) => (each ? fieldsOf(each, named) : []))];
  return all
    .filter(({ name }, at) => all.findIndex((other) => other.name === name) === at)
    .toSorted((a, b) => Number(b.isRequired) - Number(a.isRequired));
}

function Fields({ schema, named, marksRequired }: { schema: SchemaNode; named: Named; marksRequired?: boolean }) {
  const words = useWords().api;
  return (
    <ul className="text-xs leading-6">
      {fieldsOf(schema, named).map(({ name, field, isRequired }) => {
        const line = (
          <span className="min-w-0">
            <code className="mr-2 font-semibold">{name}</code>
            <span className="text-muted">{typeOf(field)}</span>
            {marksRequired && isRequired && <span className="ml-2 text-warn">{words.required}</span>}
            {field.description && <span className="-mt-1 block leading-5 text-muted">{field.description}</span>}
          </span>
        );
        if (fieldsOf(field, named).length === 0)
          return (
            <li key={name} className="pl-4">
              {line}
            </li>
          );
        return (
          <li key={name}>
            <details className="[&[open]>summary>svg]:rotate-90">
              <summary className="flex list-none gap-1 rounded">
                <ChevronRight size={12} className="mt-1.5 shrink-0 text-muted" />
                {line}
              </summary>
              <div className="ml-1.5 border-l border-line pl-2">
                <Fields schema={field} named={named} marksRequired={marksRequired} />
              </div>
            </details>
          </li>
        );
      })}
    </ul>
  );
}

export function Shapes({ operation: { requestBody, responses }, named }: { operation: Operation; named: Named }) {
  const words = useWords().api;
  const body = Object.values(requestBody?.content ?? {})[0]?.schema;
  const [status, { content = {} } = {}] = Object.entries(responses).find(([code]) => code !== 'default') ?? [];
  const answer = content['application/json']?.schema;
  return (
    <section
      aria-label={words.shapes}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      className="max-h-[34rem] min-w-0 space-y-3 overflow-y-auto rounded-lg border border-line px-3 py-2.5"
    >
      {body && fieldsOf(body, named).length > 0 && (
        <div>
          <h3 className="font-semibold">{words.takes}</h3>
          <Fields schema={body} named={named} marksRequired />
        </div>
      )}
      <div>
        <h3 className="font-semibold">
          {words.answers(status ?? '')}
          <span className="ml-2 text-xs font-normal text-muted">
            {answer ? typeOf(answer) : '*/*' in content ? words.aFile : words.nothing}
          </span>
        </h3>
        {answer && <Fields schema={answer} named={named} />}
      </div>
    </section>
  );
}
