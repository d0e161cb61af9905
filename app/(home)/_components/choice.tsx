import { ChevronDown } from 'lucide-react';
import { useWords } from '@/app/_language/language-context';

interface ChoiceProps<Name extends string> {
  label: string;
  names: readonly Name[];
  labels: Record<Name, string>;
  /** Undefined leaves it to Octavo. */
  value: Name | undefined;
  onChange(value: NoInfer<Name> | undefined): void;
}

export function Choice<Name extends string>({ label, names, labels, value, onChange }: ChoiceProps<Name>) {
  return (
    <label className="relative ml-2 flex items-center gap-1 text-sm text-muted">
      {label}
      <select
        value={value ?? ''}
        onChange={({ target }) => onChange(names.find((name) => name === target.value))}
        className="field-sizing-content h-8 cursor-pointer appearance-none rounded-lg bg-card pr-6 pl-1.5 text-ink hover:bg-sunken"
      >
        <option value="">{useWords().composer.automatic}</option>
        {names.map((name) => (
          <option key={name} value={name}>
            {labels[name]}
          </option>
        ))}
      </select>
      <ChevronDown size={14} className="pointer-events-none absolute right-1.5" />
    </label>
  );
}
