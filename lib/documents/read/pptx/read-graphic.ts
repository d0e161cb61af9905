import { attributeOf } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element, elementsIn } from '../../package/xml-tree';
import { pictureOf } from '../../picture';
import { parseShapeName, trailMark } from '../../shape-names';
import { readChart } from '../read-chart';
import { addLines, type Draft } from './draft';
import { areaOf } from './list-shapes';
import { about, type OpenSlide } from './open-slide';
import { type Line, readLines } from './read-lines';
import { readTable } from './read-table';

/** In points. Nothing smaller is more than an icon. */
const leastPicture = 40;

function partOf({ file, path }: OpenSlide, id: string): string | undefined {
  const found = file.relationships(path).find((each) => each.id === id && !each.external);
  return found && file.has(found.target) ? found.target : undefined;
}

/** Adds the picture that a shape is, or is filled with, if it has one. */
export function readPicture(shape: Element, slide: OpenSlide, draft: Draft): void {
  const fill =
    childNamed(shape, 'p:blipFill') ?? childAt(shape, 'p:spPr', 'a:blipFill') ?? childAt(shape, 'p:bgPr', 'a:blipFill');
  if (!fill) {
    if (shape.name === 'p:pic') slide.lose('pictures');
    return;
  }
  const { w, h } = areaOf(shape, slide);
  // A group scales its members, so their own sizes say nothing.
  const isSized = w > 0 && shape.parent?.name === 'p:spTree';
  const path = partOf(slide, attributeOf(childNamed(fill, 'a:blip'), 'r:embed'));
  const picture = path && pictureOf(slide.file.bytes(path));
  if (childrenNamed(about(shape, 'p:nvPr')).some(({ name }) => /^a:(?:video|audio|wavAudio|quickTime)/.test(name)))
    slide.lose('media');
  else if (!slide.isOurs && isSized && Math.max(w, h) < leastPicture) slide.lose('shapes');
  else if (!picture) slide.lose('pictures');
  else {
    if (/[1-9]/.test(childNamed(fill, 'a:srcRect')?.attributes ?? '')) slide.lose('cropped_pictures');
    draft.blocks.push({
      type: 'image',
      picture,
      alt: attributeOf(about(shape), 'descr'),
      ...(isSized && !slide.isOurs && { width: w }),
    });
  }
}

/** A diagram's text is a tree of points, whatever it is drawn as. */
function diagramLines(data: Element, slide: OpenSlide): Line[] {
  const points = new Map(elementsIn(data, 'dgm:pt').map((point) => [attributeOf(point, 'modelId'), point]));
  const links = elementsIn(data, 'dgm:cxn')
    .filter((link) => /^(?:parOf)?$/.test(attributeOf(link, 'type')))
    .map((link) => ({
      from: attributeOf(link, 'srcId'),
      to: attributeOf(link, 'destId'),
      order: Number(attributeOf(link, 'srcOrd')),
    }))
    .sort((a, b) => a.order - b.order);
  const linesFrom = (id: string, depth: number): Line[] => {
    const point = points.get(id);
    if (!points.delete(id)) return [];
    const content = readLines(childNamed(point, 'dgm:t'), slide).flatMap((line, at) => [
      ...(at > 0 ? [{ text: '\n' }] : []),
      ...line.content,
    ]);
    const own: Line[] = content.some(({ text }) => text.trim()) ? [{ content, depth, mark: { kind: 'bullet' } }] : [];
    return [...own, ...links.filter(({ from }) => from === id).flatMap(({ to }) => linesFrom(to, depth + own.length))];
  };
  const ids = [...points.keys()];
  return [...ids.filter((id) => attributeOf(points.get(id), 'type') === 'doc'), ...ids].flatMap((id) =>
    linesFrom(id, 0),
  );
}

/** A table, a chart, a diagram or an embedded object. */
export function readFrame(shape: Element, slide: OpenSlide, draft: Draft): void {
  const data = childAt(shape, 'a:graphic', 'a:graphicData');
  const [content] = childrenNamed(data);
  const kind = attributeOf(data, 'uri').split('/').at(-1);
  const path = partOf(slide, attributeOf(content, kind === 'diagram' ? 'r:dm' : 'r:id'));
  const name = slide.isOurs ? parseShapeName(attributeOf(about(shape), 'name')) : undefined;
  if (content?.name === 'a:tbl') {
    readTable(content, slide, draft, name);
  } else if (kind === 'chart' || kind === 'chartex') {
    const { block, loss } = path
      ? readChart(slide.file.xml(path), { title: draft.chartTitle })
      : { block: null, loss: 'chart_unread' as const };
    if (loss) slide.lose(loss);
    if (!block) return;
    const [categoryAxis = '', valueAxis] = name?.detail.split(trailMark) ?? [];
    draft.blocks.push(
      block.type === 'chart' && valueAxis !== undefined ? { ...block, categoryAxis, valueAxis } : block,
    );
    if (block.type === 'table' || block.title === draft.chartTitle) draft.chartTitle = undefined;
  } else if (kind === 'diagram' && path) {
    addLines(draft, diagramLines(slide.file.xml(path), slide), false);
    slide.lose('smart_art');
  } else {
    slide.lose('objects');
  }
}
