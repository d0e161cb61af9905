import type { OutputFormat } from '@/lib/core/formats';
import type { TemplateName } from '@/lib/core/look';
import { applyTemplate, type Setting } from '@/lib/documents/genres/apply-template';
import type { Document } from '@/lib/documents/tree';
import type { Look } from '@/lib/documents/write/write-document';
import { logo } from '../support/pictures';
import { contract, letter, minutes, notice, plan } from './gallery/papers';
import { rollout } from './gallery/schedules';
import { chineseDeck, englishDeck, paper, proposal } from './gallery/studies';
import { chineseReport, englishReport } from './samples';

export interface Sample {
  name: string;
  document: Document;
  look: Look;
  formats: OutputFormat[];
}

const brand = { color: '0B6E5A', logo: logo() };

function onPages(name: string, document: Document, template: TemplateName, look: Look & Setting = {}): Sample {
  return { name, document: applyTemplate(document, { template, ...look }), look, formats: ['docx', 'pdf'] };
}

/** Each format, theme, built-in template, slide layout and kind of chart. */
export const gallery: Sample[] = [
  onPages('report-business-zh', chineseReport, 'report'),
  onPages('report-academic-en', englishReport, 'report', { theme: 'academic' }),
  onPages('report-official-zh', chineseReport, 'report', { theme: 'official' }),
  onPages('paper-academic-zh', paper, 'report', { theme: 'academic', cover: true, contents: true }),
  onPages('proposal-brand-en', proposal, 'proposal', { ...brand, cover: true, contents: true }),
  onPages('notice-official-zh', notice, 'notice', { theme: 'official' }),
  onPages('minutes-business-zh', minutes, 'minutes'),
  onPages('letter-brand-en', letter, 'letter', brand),
  onPages('contract-academic-zh', contract, 'contract', { theme: 'academic' }),
  onPages('plan-business-en', plan, 'plan'),
  { name: 'deck-brand-en', document: englishDeck, look: brand, formats: ['pptx'] },
  { name: 'deck-academic-en', document: englishDeck, look: { theme: 'academic' }, formats: ['pptx'] },
  { name: 'deck-official-zh', document: chineseDeck, look: { theme: 'official' }, formats: ['pptx'] },
  { name: 'figures-business-zh', document: chineseReport, look: {}, formats: ['pptx', 'xlsx'] },
  { name: 'figures-academic-en', document: englishReport, look: { theme: 'academic' }, formats: ['pptx', 'xlsx'] },
  { name: 'plan-official-en', document: plan, look: { theme: 'official' }, formats: ['xlsx'] },
  { name: 'timeline-business-zh', document: rollout, look: {}, formats: ['docx', 'pdf', 'pptx', 'xlsx'] },
];
