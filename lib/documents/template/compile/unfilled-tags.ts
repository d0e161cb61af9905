import type { Notice } from '@/lib/core/notice';
import { attributeOf } from '../../package/parse-xml';
import { closest, type Element, isNamed, nodesIn } from '../../package/xml-tree';
import { findTags } from '../parse-tag';
import type { Source } from './open-template';

const attributePlaces = Object.entries({
  descr: 'alt text',
  alt: 'alt text',
  title: 'alt text',
  string: 'WordArt or a watermark',
  Target: "a link's address",
  tooltip: "a link's tip",
  'w:tooltip': "a link's tip",
  'w:instr': "a field's code",
});

/** Names what still reads as a tag once all that can be filled is marked. */
export function unfilledTags(sources: Source[], single: boolean): Notice[] {
  const found = new Set<string>();
  const search = (text: string, place: string) => {
    const unescaped = text.replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
    const tags = findTags(unescaped, false);
    for (const [tag] of tags.length > 0 || !single ? tags : findTags(unescaped, true)) found.add(`${tag} in ${place}`);
  };
  for (const { root, name, label } of sources) {
    const place = /\/charts\//.test(name) ? 'a chart' : /\/diagrams\//.test(name) ? 'SmartArt' : label;
    const texts = new Map<Element | null, string>();
    for (const node of nodesIn(root, /^w:(del|moveFrom)$/)) {
      if (node.kind === 'element') {
        if (!/[{｛%]/.test(node.attributes)) continue;
        for (const [attribute, where] of attributePlaces) search(attributeOf(node, attribute), where);
      } else if (!isNamed(node.parent, /:tableStyleId$/)) {
        const holder = closest(node, /:p$/) ?? node.parent;
        // A brace for each mark keeps the words on its two sides from reading as one tag.
        texts.set(holder, (texts.get(holder) ?? '') + (node.kind === 'text' ? node.text : '\0{\0}\0'));
      }
    }
    for (const text of texts.values()) search(text, place);
  }
  // Alt text shows on no page, so a tag there is worth a word but spoils no file.
  const codeOf = (place: string) => (place.endsWith(' in alt text') ? 'unfilled_alt_text' : 'unfilled_tags');
  return [...new Set([...found].map(codeOf))].map((code) => {
    const places = [...found].filter((place) => codeOf(place) === code).join('; ');
    const message = `These tags cannot be filled, and stay as they are: ${places}. Only text in paragraphs and tables is filled, and only with text.`;
    return { code, message };
  });
}
