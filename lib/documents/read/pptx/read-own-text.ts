import { attributeOf } from '../../package/parse-xml';
import { childNamed, type Element } from '../../package/xml-tree';
import { continued, continuedTitle, listContinued, parseShapeName, shapeNames, trailMark } from '../../shape-names';
import { plainText, type Table } from '../../tree';
import { addHeading, addLines, type Draft } from './draft';
import { about, type OpenSlide } from './open-slide';
import { type Line, plainLines, readLines, shapeText } from './read-lines';

const frontRoles = (['title', 'subtitle', 'issuer', 'reference'] as const).map(
  (key) => [shapeNames[key], key] as const,
);

export function isRepeat(text: string, { given }: Draft): boolean {
  return ['', ...Object.values(continuedTitle)].some(
    (end) => text.endsWith(end) && given.has(text.slice(0, text.length - end.length)),
  );
}

/**
 * Reads a text shape by the name that our writer gave it. It says false where the name tells nothing, or no longer
 * fits because someone has edited the deck; the shape is then read like anyone's.
 */
export function readOwnText(shape: Element, slide: OpenSlide, draft: Draft, number: number): boolean {
  const { role, detail, ending } = parseShapeName(attributeOf(about(shape), 'name'));
  const body = childNamed(shape, 'p:txBody');
  const text = shapeText(shape, slide);
  const whole = plainLines(body, slide).join('\n');
  const lines = readLines(body, slide, shape);
  const content = lines.flatMap((line, at) => [...(at > 0 ? [{ text: '\n' }] : []), ...line.content]);
  const last = draft.blocks.at(-1);
  const joins = ending === listContinued;

  const front = frontRoles.find(([name]) => name === role)?.[1];
  if (front) {
    if (draft.front[front] || draft.blocks.length > 0) return false;
    draft.front[front] = text;
    draft.given.add(text);
    return true;
  }
  if (role.startsWith(shapeNames.heading)) {
    const levels = role.slice(shapeNames.heading.length).split('/').map(Number);
    for (const [at, each] of (levels.length > 1 ? text.split(trailMark) : [text]).entries())
      addHeading(draft, each, levels[at]);
    return true;
  }
  switch (role) {
    case shapeNames.decoration:
      // The number of a section or of an item.
      return text === '' || /^\d+$/.test(text) || isNumberOf(shape, text);
    case shapeNames.axis:
      return true;
    case shapeNames.repeat:
      return isRepeat(text, draft);
    case shapeNames.agenda:
      draft.front.contents = true;
      if (!/^(?:Agenda|目录)$/.test(text))
        draft.agenda.push(...lines.map((line) => ({ text: plainText(line.content).trim(), slide: number })));
      return true;
    case shapeNames.chartTitle:
      draft.chartTitle = text;
      return true;
    case shapeNames.caption:
      draft.caption = (draft.caption ?? '') + whole;
      draft.given.add(draft.caption);
      return true;
    case shapeNames.pictureCaption:
      if (last?.type === 'image') last.caption = text;
      return last?.type === 'image';
    case shapeNames.figureLabel:
      if (joins && last?.type === 'figures') last.items.push({ label: text, value: '' });
      else draft.blocks.push({ type: 'figures', items: [{ label: text, value: '' }] });
      return true;
    case shapeNames.figure: {
      const item = last?.type === 'figures' ? last.items.at(-1) : undefined;
      if (item?.value !== '') return false;
      item.value = text;
      return true;
    }
    case shapeNames.columnTitle: {
      const column: Table['columns'][number] = {
        title: whole,
        align: detail === 'right' || detail === 'center' ? detail : 'left',
      };
      if (joins && last?.type === 'table') last.columns.push(column);
      else
        draft.blocks.push({
          type: 'table',
          columns: [column],
          rows: [],
          ...(draft.caption && { caption: draft.caption }),
        });
      draft.caption = undefined;
      return true;
    }
    case shapeNames.cell: {
      if (last?.type !== 'table') return false;
      const row = last.rows.at(-1);
      if (row && row.length < last.columns.length) row.push(whole);
      else last.rows.push([whole]);
      return true;
    }
    case shapeNames.item:
      addLines(
        draft,
        [{ content, depth: 0, mark: detail ? { kind: 'typed', label: detail } : { kind: 'bullet' } }],
        joins,
      );
      return true;
    case shapeNames.itemText: {
      if (last?.type !== 'list') return false;
      const [bold = '', plain = ''] = detail.split('|');
      draft.open?.push({ text: bold, bold: true }, { text: plain }, ...content);
      return true;
    }
    case shapeNames.body:
    case shapeNames.quote:
    case shapeNames.label:
      addText(lines, role, ending, draft);
      return true;
    default:
      return false;
  }
}

/** An item's number is drawn just before the item, whose name repeats it. */
function isNumberOf(shape: Element, text: string): boolean {
  const siblings = shape.parent?.children.filter((node) => node.kind === 'element') ?? [];
  const next = siblings[siblings.indexOf(shape) + 1];
  return next !== undefined && parseShapeName(attributeOf(about(next), 'name')).detail === text;
}

function addText(lines: Line[], role: string, ending: string, draft: Draft): void {
  const last = draft.blocks.at(-1)?.type;
  const goesOn = ending === continued && (last === 'paragraph' || last === 'list');
  if (goesOn) draft.open?.push(...(lines[0]?.content ?? []));
  const style = role === shapeNames.quote ? 'quote' : role === shapeNames.label ? 'note' : undefined;
  addLines(draft, lines.slice(goesOn ? 1 : 0), ending !== '', style);
}
