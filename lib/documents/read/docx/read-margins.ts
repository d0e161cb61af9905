import { attributeOf } from '../../package/parse-xml';
import { childrenNamed, type Element } from '../../package/xml-tree';
import { withoutPageNumbers } from '../page-numbers';
import { companionPath, isOn, setting, wordPart } from './parts';
import { type Story, textLines } from './story';

/** The words of every header, or every footer, that Word would show, each once and without page numbers. */
export function readMargin(
  kind: 'header' | 'footer',
  sections: readonly Element[],
  story: Story,
): { text: string; roots: Element[]; lines: string[] } {
  const { file } = story;
  const shown = (type: string) => {
    if (type === 'first') return sections.some((section) => isOn(setting(section, 'w:titlePg')));
    const settings = type === 'even' ? companionPath(file, 'settings') : undefined;
    return type !== 'even' || (settings && isOn(setting(wordPart(file, settings), 'w:evenAndOddHeaders')));
  };
  const paths = sections
    .flatMap((section) => childrenNamed(section, `w:${kind}Reference`))
    .filter((reference) => shown(attributeOf(reference, 'w:type')))
    .map((reference) => file.relationship(file.main, attributeOf(reference, 'r:id')).target);
  const parts = [...new Set(paths)].map((path) => {
    const root = wordPart(file, path);
    const lines = textLines(story.readPieces(root, { ...story, path, fields: [], isMargin: true }));
    return { root, lines, words: lines.map(withoutPageNumbers).filter(Boolean) };
  });
  const variants = new Set(parts.map(({ words }) => words.join(' ')).filter(Boolean));
  if (variants.size > 1) story.losses.add('headers');
  return {
    text: [...new Set(parts.flatMap(({ words }) => words))].join(' · '),
    roots: parts.map(({ root }) => root),
    lines: parts.flatMap(({ lines }) => lines),
  };
}
