import { childNamed, childrenNamed, copyOf, type Element, elementsIn, replace } from '../../package/xml-tree';
import { append, elementsOf } from '../text/elements';
import type { WordFile } from './word-file';

/** Word stores each text box twice, for old programs and new. Returns what carries edits to the first over to the second. */
export function followTextBoxes({ draft, stories }: WordFile): () => void {
  const pairs = stories
    .flatMap((story) => elementsIn(story, 'mc:AlternateContent'))
    .flatMap((choice) => {
      const [boxes = [], copies = []] = ['mc:Choice', 'mc:Fallback'].map((name) =>
        elementsIn(childNamed(choice, name), 'w:txbxContent', /^w:txbxContent$/),
      );
      return boxes.flatMap((box, at) => {
        const copy = copies[at];
        return copy ? [{ box, copy, given: childrenNamed(box), twins: childrenNamed(copy) }] : [];
      });
    });
  const isEdited = (block: Element) => elementsOf(block).some((each) => draft.intent.aimed.has(each));
  return () => {
    for (const { box, copy, given, twins } of pairs
      .toReversed()
      .filter((pair) => [pair.box, ...pair.given].some(isEdited))) {
      const blocks = childrenNamed(box).map(
        (block) => (!isEdited(block) && given.length === twins.length && twins[given.indexOf(block)]) || copyOf(block),
      );
      draft.aim(...twins.filter((twin) => !blocks.includes(twin)), ...blocks.filter((block) => !twins.includes(block)));
      for (const twin of twins) replace(twin);
      append(copy, ...blocks);
    }
  };
}
