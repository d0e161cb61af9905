import { ChevronDown } from 'lucide-react';

interface SelectProps {
  label: string;
  /** The value and the text of each option. */
  options: readonly (readonly [string, string])[];
  value: string;
  onChange(value: string): void;
  className?: string;
  isWrong?: boolean;
}

export function Select({ label, options, value, onChange, className = '', isWrong }: SelectProps) {
  return (
    <span className={`relative flex min-w-0 items-center ${className}`}>
      <select
        aria-label={label}
        aria-invalid={isWrong}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        className="field w-full cursor-pointer appearance-none truncate pr-7"
      >
        {options.map(([name, text]) => (
          <option key={name} value={name}>
            {text}
          </option>
        ))}
      </select>
      <ChevronDown size={14} className="pointer-events-none absolute right-2 text-muted" />
    </span>
  );
}
