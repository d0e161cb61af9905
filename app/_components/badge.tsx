const dots = { good: 'bg-good', accent: 'bg-accent', warn: 'bg-warn', bad: 'bg-bad', off: 'bg-line-strong' };

export function Badge({ tone, children }: { tone: keyof typeof dots; children: string }) {
  return (
    <span className="flex shrink-0 items-center gap-1.5 text-xs leading-5 text-muted">
      <span className={`size-2 rounded-full ${dots[tone]}`} />
      {children}
    </span>
  );
}
