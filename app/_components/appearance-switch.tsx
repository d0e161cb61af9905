'use client';

import { Monitor, Moon, Sun } from 'lucide-react';
import { useState } from 'react';
import { useWords } from '../_language/language-context';
import { type Appearance, appearanceCookie, appearances } from './appearance';
import { rememberChoice } from './remember-choice';

const icons = { light: Sun, dark: Moon, system: Monitor };

export function AppearanceSwitch({ initial }: { initial: Appearance }) {
  const words = useWords().appearance;
  const [chosen, setChosen] = useState(initial);

  function choose(next: Appearance): void {
    setChosen(next);
    document.documentElement.dataset.appearance = next;
    rememberChoice(appearanceCookie, next);
  }

  return (
    <fieldset aria-label={words.label} className="flex rounded-lg bg-sunken p-0.5">
      {appearances.map((appearance) => {
        const Icon = icons[appearance];
        return (
          <button
            key={appearance}
            type="button"
            title={words[appearance]}
            aria-label={words[appearance]}
            aria-pressed={appearance === chosen}
            className="grid h-7 w-8 place-items-center rounded-md text-muted hover:text-ink aria-pressed:bg-card aria-pressed:text-ink aria-pressed:shadow-xs"
            onClick={() => choose(appearance)}
          >
            <Icon size={14} />
          </button>
        );
      })}
    </fieldset>
  );
}
