import { attributeOf } from '../../package/parse-xml';
import { type Element, elementsIn } from '../../package/xml-tree';
import type { Content } from '../text/content';
import { elementsOf } from '../text/elements';
import { oneLine } from '../text/lines';
import { hasText, paragraphsIn, textOf } from '../text/pieces';
import { outlineTable } from '../text/table-cells';
import { flowOf, objectsIn } from './body-flow';
import { headingsOf } from './sections';
import type { WordFile } from './word-file';

function objectName(object: Element): string {
  const names = elementsOf(object).map(({ name }) => name);
  if (object.name === 'm:oMath') return '(equation)';
  if (names.includes('w:txbxContent')) return '(text box)';
  const alt = oneLine(attributeOf(elementsIn(object, 'wp:docPr')[0], 'descr')).slice(0, 60);
  return `(${names.includes('c:chart') ? 'chart' : 'picture'}${alt && `: ${alt}`})`;
}

export function outlineWord(word: WordFile, { given }: Content): string[] {
  const numberIn = (list: readonly Element[]) => new Map(list.map((each, index) => [each, index + 1]));
  const [paragraphs, sections] = [numberIn(given.paragraphs), numberIn(headingsOf(word))];
  const markers = word.lists.markers(paragraphsIn(word.body));
  const unnumbered = (label: string, root: Element) =>
    paragraphsIn(root)
      .filter(hasText)
      .map((each) => `${label}: ${oneLine(textOf(each))}`);
  const lineOf = (paragraph: Element) => {
    const [level, list] = [word.levels.get(paragraph), word.lists.placeOf(paragraph)];
    const marker = markers.get(paragraph) ?? (list && '-');
    const lead =
      level === undefined
        ? '  '.repeat(list?.depth ?? 0)
        : level > 0
          ? `section ${sections.get(paragraph)}, level ${level}: `
          : 'title: ';
    const words = [marker, oneLine(textOf(paragraph)), ...new Set(objectsIn(paragraph).map(objectName))];
    return `[${paragraphs.get(paragraph)}] ${lead}${words.filter(Boolean).join(' ')}`;
  };
  const lines = flowOf(word.body).flatMap((block) => {
    if (word.contents.some((field) => field.paragraphs[0] === block))
      return ['(table of contents: follows the headings)'];
    const tables = [block, ...elementsIn(block, 'w:tbl')].filter((each) => given.tables.includes(each));
    return [
      ...(paragraphs.has(block) ? [lineOf(block)] : []),
      ...tables.flatMap((table) => outlineTable(table, given.tables.indexOf(table) + 1)),
      ...elementsIn(block, 'w:txbxContent', /^(?:mc:Fallback|w:txbxContent)$/).flatMap((box) =>
        unnumbered('  text box', box),
      ),
    ];
  });
  const labels: Record<string, string> = {
    'w:hdr': 'header',
    'w:ftr': 'footer',
    'w:footnotes': 'footnote',
    'w:endnotes': 'endnote',
  };
  return [...lines, ...new Set(word.stories.slice(1).flatMap((story) => unnumbered(labels[story.name] ?? '', story)))];
}
