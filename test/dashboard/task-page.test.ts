import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { LanguageProvider } from '@/app/_language/language-context';
import { areasIn } from '@/app/task/[id]/_components/figures';
import { Notes } from '@/app/task/[id]/_components/notes';

it.each([
  ['Orders!B2:B9,F2:F9', ['B2:B9', 'F2:F9']],
  ['Q1 Sales!B2:B9, Q1 Sales!F2:F9', ['B2:B9', 'F2:F9']],
  ['FY25 budget!D7', ['D7']],
  ['Q1 Sales!2:9', []],
])('selects the cells of %s, and none that the sheet’s name spells', (range, areas) => {
  expect(areasIn(range)).toEqual(areas);
});

it('lists an answer’s proposed terms, which no file’s card is there to show', () => {
  const notices = [{ code: 'proposed_terms', message: 'Please confirm a 5% discount.' }];
  const notesWith = (artifacts) => {
    const task = { status: 'done', errors: [], error: null, batch: null, notices, artifacts };
    return renderToStaticMarkup(createElement(LanguageProvider, { initial: 'en' }, createElement(Notes, { task })));
  };
  expect(notesWith([])).toContain('5% discount');
  expect(notesWith([{ state: 'active' }])).toBe('');
});
