import { posix } from 'node:path';
import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed, type Element, elementsIn, textIn } from '../../package/xml-tree';
import { pictureOf } from '../../picture';
import type { Inline } from '../../tree';
import { readChart } from '../read-chart';
import { chosenCopy } from './parts';
import type { Line, Piece, Story } from './story';

const emusPerPoint = 12_700;

/** The pictures, charts and text of a drawing, new (DrawingML) or old (VML). */
export function readDrawing(drawing: Element, story: Story): Piece[] {
  const { file, losses } = story;
  const frame = childNamed(drawing, 'wp:inline') ?? childNamed(drawing, 'wp:anchor');
  const about = childNamed(frame, 'wp:docPr');
  const alt = attributeOf(about, 'descr') || attributeOf(about, 'title');
  const targetOf = (id: string) => file.relationships(story.path).find((each) => each.id === id);
  const partOf = (id: string) => {
    const target = targetOf(id);
    return target && !target.external && file.has(target.target) ? target.target : undefined;
  };
  const pieces: Piece[] = [];
  let isKnown = false;

  function addPicture(id: string, width: number, description: string): void {
    const path = partOf(id);
    const picture = path && !story.isMargin ? pictureOf(file.bytes(path)) : null;
    if (picture) pieces.push({ type: 'image', picture, alt: description, ...(width > 0 && { width }) });
    else if (story.isMargin) losses.add(story.styles.isOurs ? 'logo' : 'header_pictures');
    else {
      losses.add('pictures', posix.basename(targetOf(id)?.target ?? '?'));
      if (description) pieces.push(plainLine([{ text: `[${description}]` }]));
    }
  }

  function visit(node: Element): void {
    switch (node.name.replace(/^[\w.-]+:(?=chart$|relIds$|contentPart$)/, '')) {
      case 'w:txbxContent':
        if (!story.isMargin) losses.add('text_boxes');
        pieces.push(...story.readPieces(node, { ...story, fields: [] }));
        break;
      case 'a:blip': {
        const isCropped = /[1-9]/.test(childNamed(node.parent, 'a:srcRect')?.attributes ?? '');
        if (!story.isMargin && (isCropped || frame?.name === 'wp:anchor')) losses.add('placed_pictures');
        const width = Number(attributeOf(childNamed(frame, 'wp:extent'), 'cx')) / emusPerPoint;
        addPicture(attributeOf(node, 'r:embed') || attributeOf(node, 'r:link'), width, alt);
        break;
      }
      case 'v:imagedata': {
        // WPS gives every shape an empty one.
        if (!attributeOf(node, 'r:id')) return;
        const shape = node.parent ?? undefined;
        const width = Number(/(?:^|;)width:([\d.]+)pt/.exec(attributeOf(shape, 'style'))?.[1]);
        addPicture(attributeOf(node, 'r:id'), width, attributeOf(shape, 'alt'));
        break;
      }
      case 'v:textpath':
        if (!attributeOf(node, 'string')) return;
        losses.add(story.isMargin ? 'headers' : 'text_boxes');
        pieces.push(plainLine([{ text: attributeOf(node, 'string') }]));
        break;
      case 'chart': {
        const path = partOf(attributeOf(node, 'r:id'));
        const { block, loss } = path ? readChart(file.xml(path)) : { block: null, loss: 'chart_unread' as const };
        if (loss) losses.add(loss);
        if (block) pieces.push(block);
        break;
      }
      case 'relIds': {
        const path = partOf(attributeOf(node, 'r:dm'));
        losses.add(path ? 'text_boxes' : 'objects');
        for (const paragraph of elementsIn(path ? file.xml(path) : undefined, 'a:p')) {
          const text = elementsIn(paragraph, 'a:t').map(textIn).join('');
          if (text.trim()) pieces.push(plainLine([{ text }]));
        }
        break;
      }
      case 'contentPart':
      case 'o:OLEObject':
      case 'w:control':
        losses.add('objects');
        break;
      case 'mc:AlternateContent':
        for (const child of childrenNamed(chosenCopy(node, story.passed))) visit(child);
        return;
      default:
        for (const child of childrenNamed(node)) visit(child);
        return;
    }
    isKnown = true;
  }

  visit(drawing);
  if (!isKnown && !story.styles.isOurs) {
    const kind = attributeOf(elementsIn(drawing, 'a:graphicData')[0], 'uri');
    losses.add(kind === '' || /wordprocessing(?:Shape|Group|Canvas)$/.test(kind) ? 'shapes' : 'objects');
  }
  return pieces;
}

function plainLine(content: Inline[]): Line {
  return { type: 'line', content, look: {}, size: 0, isBold: false };
}
