import { tooMany } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import { childNamed, childrenNamed, type Element } from './xml-tree';

export function refuseLongDeck(presentation: Element, filename: string): void {
  const slides = childrenNamed(childNamed(presentation, 'p:sldIdLst'));
  if (slides.length > contentLimits.slides) throw tooMany(filename, contentLimits.slides, 'slides');
}
