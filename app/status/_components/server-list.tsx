import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/app/_components/badge';
import { ErrorLine } from '@/app/_components/error-line';
import { Spinner } from '@/app/_components/spinner';
import { useWords } from '@/app/_language/language-context';
import { useServers } from '@/lib/client/use-status';
import type { Server } from '@/lib/core/status';
import { Section } from './section';

type Tool = Pick<Server['tools'][number], 'name' | 'permission'> & Partial<Server['tools'][number]>;

const tones = { allow: 'good', ask: 'warn', deny: 'off' } as const;
const example = 'mcp_servers:\n  - name: my_tool\n    command: python\n    args: ["my_server.py"]';

interface ToolCardProps {
  name: string;
  standing?: ReactNode;
  tools: Tool[];
  problems?: string[];
}

function ToolCard({ name, standing, tools, problems }: ToolCardProps) {
  const words = useWords().status.servers;
  return (
    <div className="card text-sm">
      <div className="px-4 py-2.5">
        <div className="flex items-center justify-between gap-4">
          <h3 className="min-w-0 font-semibold">{name}</h3>
          {standing}
        </div>
        {problems?.map((problem) => (
          <ErrorLine key={problem}>{problem}</ErrorLine>
        ))}
      </div>
      {tools.length > 0 && (
        <ul>
          {tools.map((tool) => (
            <li
              key={tool.name}
              className="grid grid-cols-[minmax(0,1fr)_auto] items-baseline gap-x-4 border-t border-line px-4 py-2 sm:grid-cols-[16rem_minmax(0,1fr)_6rem]"
            >
              <span>
                <code className="text-xs">{tool.name}</code>
                {tool.read_only && (
                  <span className="ml-2 inline-block rounded bg-sunken px-1.5 text-xs text-muted">
                    {words.readOnly}
                  </span>
                )}
              </span>
              <span className="text-muted max-sm:order-last max-sm:col-span-2">{tool.description}</span>
              <span className="self-start">
                <Badge tone={tones[tool.permission]}>{words.permissions[tool.permission]}</Badge>
              </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function ServerCard({ server: { name, tools, denied_tools, problems, denied } }: { server: Server }) {
  const words = useWords().status.servers;
  const standing = denied ? (
    <Badge tone="off">{words.off}</Badge>
  ) : tools.length === 0 && problems.length > 0 ? (
    <Badge tone="bad">{words.unusable}</Badge>
  ) : (
    <span className="shrink-0 text-xs text-muted">{words.tools(tools.length)}</span>
  );
  const refused = denied_tools.map((tool): Tool => ({ name: tool, permission: 'deny' }));
  return <ToolCard name={name} standing={standing} tools={[...tools, ...refused]} problems={problems} />;
}

export function ServerList() {
  const words = useWords().status.servers;
  const { data, error, refetch, isFetching } = useServers();
  const own = Object.entries(data?.tool_permissions ?? {}).map(([name, permission]) => ({ name, permission }));
  const again = data && data.servers.length > 0 && (
    <button type="button" className="button h-8" onClick={() => isFetching || refetch()}>
      {isFetching ? <Spinner size={14} /> : <RefreshCw size={14} />}
      {words.again}
    </button>
  );
  return (
    <Section title={words.title} lead={words.lead} action={again} error={error}>
      {data && (
        <div className="space-y-2.5">
          {data.servers.length === 0 && (
            <div className="card px-4 py-3 text-sm">
              <p>{words.none}</p>
              <pre className="mt-2 rounded-lg border border-line bg-sunken px-3 py-2 text-xs leading-5">{example}</pre>
            </div>
          )}
          {data.servers.map((server) => (
            <ServerCard key={server.name} server={server} />
          ))}
          {own.length > 0 && <ToolCard name={words.own} tools={own} />}
        </div>
      )}
    </Section>
  );
}
