import { itemLabel } from '../../list-marker';
import type { List } from '../../tree';
import { leadsIn } from '../leads-in';
import { breakLines } from '../text/break-lines';
import { bodyStyle } from './body-style';
import type { Strip } from './paginate';
import { decorate, fillBox, type Pen } from './pen';
import { addElement, type Element, taggedText } from './tagged-text';
import { textStrips } from './text-strips';

export function listStrips(pen: Pen, parent: Element, list: List): Strip[] {
  const { indent, below = 0 } = bodyStyle(pen);
  const strips = levelStrips(pen, parent, list, 0, indent);
  const last = strips.at(-1);
  if (last) last.below = below;
  return strips;
}

function levelStrips(pen: Pen, parent: Element, list: List, depth: number, from: number): Strip[] {
  const { theme } = pen;
  const body = bodyStyle(pen);
  const { size } = body;
  const color = theme.colors.heading === theme.colors.accent ? theme.colors.accent : theme.colors.text;
  const element = addElement(pen, parent, 'L');
  const labels = list.items.map((_, at) =>
    list.ordered ? breakLines([{ text: itemLabel(list, at, depth) }], size, Infinity, theme.fonts.body)[0] : undefined,
  );
  // Chinese punctuation carries its own space.
  const gap = /[、）．]$/.test(list.marker?.after ?? '') ? 0 : size / 2;
  const hang = labels.reduce((most, label) => Math.max(most, (label?.width ?? 0) + gap), size * 1.5);
  // Official papers set a numbered item as a paragraph, and so does any paper whose labels are words.
  const runsIn = list.ordered && ((theme.name === 'official' && pen.language === 'zh') || hang > size * 5);
  const x = pen.left + from;
  return list.items.flatMap((item, at) => {
    const entry = addElement(pen, element, 'LI');
    const label = labels[at];
    const writeLabel = label && taggedText(pen, addElement(pen, entry, 'Lbl'));
    const strips = textStrips(pen, addElement(pen, entry, 'LBody'), item.content, {
      ...body,
      left: runsIn ? 0 : from + hang,
      indent: runsIn ? from + (label?.width ?? 0) + gap : 0,
      below: (body.below ?? 0) / 2,
      keepWithNext: item.children && leadsIn(item.content),
      beside: ({ index, top, height }) => {
        if (index > 0) return;
        const y = top + height / 2;
        if (writeLabel) writeLabel(label, { x, y, size, color });
        else if (depth % 2 === 1) decorate(pen, () => fillBox(pen, x + size * 0.2, y, size / 2, size / 14, color));
        else decorate(pen, () => pen.pdf.circle(x + size * 0.42, y + size * 0.04, size * 0.165).fill(`#${color}`));
      },
    });
    const inner = runsIn && item.children?.ordered ? from : Math.min(from + hang, pen.width / 2);
    return item.children ? strips.concat(levelStrips(pen, entry, item.children, depth + 1, inner)) : strips;
  });
}
