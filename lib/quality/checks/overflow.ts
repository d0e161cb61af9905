import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { clip } from '@/lib/core/text';
import type { NamedFile } from '@/lib/documents/read/reader';
import { decideFound } from '../check';

/** Measures a saved deck's text against its slides, whoever laid them out. */
export async function checkOverflow(deck: NamedFile, language: Language): Promise<Check> {
  const { findOverflow } = await import('@/lib/documents/read/pptx/find-overflow');
  const found = findOverflow(deck).map(
    ({ slide, text }) =>
      ({ en: `slide ${slide}, “${clip(text, 40)}”`, zh: `第 ${slide} 页“${clip(text, 20)}”` })[language],
  );
  const pass = { en: 'Every slide’s text fits.', zh: '每页的文字都在版面之内。' };
  const fail = { en: 'Text runs off its slide or over other text', zh: '文字超出页面或压住了其他文字' };
  const fix = { en: 'Shorten it, or split the slide.', zh: '请精简文字，或拆成两页。' };
  return decideFound({ id: 'overflow', dimension: 'structure', pass, fail }, found, fix, language);
}
