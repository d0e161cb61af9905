import { requiredTopics } from '@/lib/core/requirement';
import { spellCount } from '@/lib/tables/read/spell-numerals';
import type { Brief } from '../brief';
import { templateOf } from '../render-steps';
import { isShortPiece } from '../request/genres';
import type { Outline } from './ask-outline';
import { customs } from './customs';
import { slideManner } from './deck';
import { lengthPerWord, type Piece, targetLength } from './prose-step';

function numberHeading(heading: string, index: number, brief: Brief): string {
  return { en: `${index + 1}. ${heading}`, zh: `${spellCount(String(index + 1), 'plain')}、${heading}` }[
    brief.language
  ];
}

const workbookForm =
  'It is a spreadsheet: under the title, give one Markdown table, or several under "## " headings, and at most two lines of notes. One value a cell, an amount with its currency sign. Here you may work out a row’s product, after its two factors, and a last row of totals: code checks them and makes them formulas. Leave empty the cells that the user is to fill in.';

/** For a deck that got no outline. */
const deckForm =
  'It is a deck: the title is its cover and has no text under it, and each "## " heading is one more slide, of three to five short bullets.';

/** The form and usual length of a piece that one call writes. Null when it is outlined first. */
export function wholeForm(brief: Brief): { form: string; words: number } | null {
  if (brief.formats.includes('pptx')) return null;
  if (brief.formats.includes('xlsx')) return { form: workbookForm, words: 300 };
  const template = templateOf(brief);
  const custom = template && customs[template].whole;
  if (custom) return { form: custom.form[brief.language], words: custom.words };
  const isShort = isShortPiece(brief.wording) || (targetLength(brief) ?? Number.POSITIVE_INFINITY) <= 400;
  return isShort && requiredTopics(brief.requirements).length === 0 ? { form: '', words: 180 } : null;
}

export function piecesOf(brief: Brief, { title, numbered, sections }: Outline): Piece[] {
  const { language } = brief;
  const perWord = lengthPerWord[language];
  const target = targetLength(brief);
  const isDeck = brief.formats.includes('pptx');
  if (sections.length === 0) {
    const { form = '', words = 180 } = wholeForm(brief) ?? {};
    const topics = requiredTopics(brief.requirements);
    const assignment = [
      'Write the whole piece. Begin with its title or subject as a "# " heading.',
      form,
      isDeck && deckForm,
      topics.length > 0 && `It must have a "## " section on each of: ${topics.join('; ')}.`,
    ]
      .filter(Boolean)
      .join(' ');
    const length = Math.round(target ?? words * perWord);
    return [
      { id: 'text', title: { en: 'Write the text', zh: '撰写全文' }[language], heading: null, assignment, length },
    ];
  }
  const plan = sections.map(({ heading, points }) => `- ${heading}${points && `: ${points}`}`).join('\n');
  let manner = 'Use short paragraphs, and a list or table only where it helps.';
  if (numbered)
    manner =
      'Where it sets out rules or steps, write them as one Markdown numbered list, from 1, and cite no clause by number.';
  if (isDeck) manner = slideManner(brief);
  return sections.map(({ heading, points }, index) => ({
    id: `section${index + 1}`,
    title: heading,
    heading: numbered && !isDeck ? numberHeading(heading, index, brief) : heading,
    points,
    background: `The document is "${title}". Its sections are:\n${plan}`,
    assignment: `Write only the section "${heading}", without its heading. Others write the rest, so keep to this section’s points. ${manner}`,
    length: Math.round(target ? target / sections.length : (isDeck ? 50 : 130) * perWord),
  }));
}
