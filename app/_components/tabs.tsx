interface TabsProps<Name extends string> {
  label: string;
  tabs: readonly (readonly [Name, string])[];
  value: string;
  onChange(name: Name): void;
}

/** A few buttons, of which one is pressed. */
export function Tabs<Name extends string>({ label, tabs, value, onChange }: TabsProps<Name>) {
  return (
    <fieldset
      aria-label={label}
      className="flex w-fit max-w-full min-w-0 flex-wrap gap-0.5 rounded-lg bg-line/60 p-0.5"
    >
      {tabs.map(([name, text]) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === value}
          onClick={() => onChange(name)}
          className="h-8 max-w-full truncate rounded-md px-3 text-sm text-ink/80 hover:text-ink aria-pressed:bg-card aria-pressed:font-semibold aria-pressed:text-ink aria-pressed:shadow-xs dark:aria-pressed:bg-line-strong/70"
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}
