import { attribute, elementsNamed } from '../package/markup';
import { kindOf, type Relationship, type Source } from '../package/open-source';

export const slideNumberField = /<a:fld\s[^>]*type="slidenum"[^>]*?(?:\/>|>.*?<\/a:fld>)/gs;

/** A deck's slides in order, each with the number that it shows. */
export function listSlides(source: Source): { relationship: Relationship; number: number }[] {
  const xml = source.text(source.main);
  const first = Number(/\sfirstSlideNum="(-?\d+)"/.exec(xml)?.[1] ?? 1);
  if (!xml.includes('<p:presentation')) throw new Error('it is not a PowerPoint deck');
  return elementsNamed(xml, 'p:sldId').map((slide, index) => ({
    relationship: source.relationship(source.main, attribute(slide, 'r:id')),
    number: first + index,
  }));
}

/** The text of each slide, with its number as shown, and that of its layout, notes and charts. */
export function* slideTexts(source: Source): Generator<string> {
  const textOf = (xml: string) => (xml.match(/(?<=<(?:a:t|c:v)(?:\s[^>]*)?>)[^<]+|<\/a:p>/g) ?? []).join('');
  for (const { relationship, number } of listSlides(source)) {
    const slide = source.text(relationship.target).replace(slideNumberField, `<a:t>${number}</a:t>`);
    const others = source
      .relationships(relationship.target)
      .filter((each) => ['slideLayout', 'notesSlide', 'chart'].includes(kindOf(each)))
      .map(({ target }) => source.text(target).replace(slideNumberField, ''));
    yield [slide, ...others].map(textOf).join('\n');
  }
}
