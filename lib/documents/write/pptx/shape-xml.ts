import { escapeAttribute } from '../../package/xml-tree';
import type { Picture } from '../../tree';
import type { Layout, Placeholder } from './define-layouts';
import type { Box, Shape, SlotName, TextShape } from './slide';
import { tableXml } from './table-xml';
import { anchors, attributes, emu, type Pen, paragraphXml } from './text-xml';
import { fillXml } from './theme-xml';

/** One part's way to name other things. */
export interface Sheet extends Pen {
  nextId: () => number;
  picture: (picture: Picture) => string;
  /** The id of the slide's one chart. */
  chart?: string;
}

const drawing = 'http://schemas.openxmlformats.org/drawingml/2006';
const indexes: Record<SlotName, number> = {
  title: 0,
  body: 1,
  text: 1,
  visual: 1,
  second: 2,
  footer: 11,
  number: 12,
  head: 13,
  secondHead: 14,
  issuer: 15,
};

export const noInsets = ' lIns="0" tIns="0" rIns="0" bIns="0"';
export const rectangle = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>';

export function placeholderTag(slot: SlotName, { type }: Placeholder): string {
  return `<p:ph${attributes({ type, idx: indexes[slot] || undefined })}/>`;
}

export function boxXml({ x, y, w, h }: Box, tag = 'a:xfrm', more = ''): string {
  return `<${tag}${more}><a:off x="${emu(x)}" y="${emu(y)}"/><a:ext cx="${Math.max(0, emu(w))}" cy="${emu(h)}"/></${tag}>`;
}

/** A shape that is, or fills, a placeholder. */
export function placeholderXml(id: number, name: string, tag: string, geometry: string, text: string): string {
  return (
    `<p:sp><p:nvSpPr><p:cNvPr id="${id}" name="${escapeAttribute(name)}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>` +
    `<p:nvPr>${tag}</p:nvPr></p:nvSpPr><p:spPr>${geometry}</p:spPr>${text && `<p:txBody>${text}</p:txBody>`}</p:sp>`
  );
}

export function treeXml(shapes: readonly string[]): string {
  return `<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>${shapes.join('')}</p:spTree>`;
}

export function partXml(root: string, content: string, more = ''): string {
  return (
    `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<p:${root} xmlns:a="${drawing}/main" ` +
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" ' +
    `xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"${more}>${content}</p:${root}>`
  );
}

function textXml({ paragraphs, anchor }: TextShape, sheet: Sheet, inherited?: Placeholder): string {
  // Weight that belongs to the design is set on the shape, so that a run's own says only what its author meant.
  const isStrong = paragraphs[0]?.strong && !inherited?.strong;
  const style = isStrong
    ? '<a:lvl1pPr><a:defRPr b="1"><a:latin typeface="+mj-lt"/><a:ea typeface="+mj-ea"/></a:defRPr></a:lvl1pPr>'
    : '';
  const frame = inherited
    ? attributes({ anchor: anchor && anchor !== inherited.anchor && anchors[anchor] })
    : ` wrap="square"${noInsets} anchor="${anchors[anchor ?? 'top']}"`;
  const text = paragraphs.map((paragraph) => paragraphXml(paragraph, sheet, inherited)).join('');
  return `<a:bodyPr${frame}><a:noAutofit/></a:bodyPr><a:lstStyle>${style}</a:lstStyle>${text}`;
}

export function shapeXml(shape: Shape, sheet: Sheet, slots: Layout['slots'] = {}): string {
  const { box, name, slot } = shape;
  const id = sheet.nextId();
  const inherited = slot && slots[slot];
  const tag = slot && inherited ? placeholderTag(slot, inherited) : '';
  const identity = (about = '') =>
    `<p:cNvPr${attributes({ id, name: escapeAttribute(name), descr: escapeAttribute(about) || undefined })}/>`;
  const frame = (kind: string, content: string, about?: string) =>
    `<p:graphicFrame><p:nvGraphicFramePr>${identity(about)}<p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr>` +
    `<p:nvPr>${tag}</p:nvPr></p:nvGraphicFramePr>${boxXml(box, 'p:xfrm')}` +
    `<a:graphic><a:graphicData uri="${drawing}/${kind}">${content}</a:graphicData></a:graphic></p:graphicFrame>`;
  switch (shape.kind) {
    case 'text': {
      const text = textXml(shape, sheet, inherited);
      if (inherited)
        return placeholderXml(id, name, tag, boxXml(box) === boxXml(inherited.box) ? '' : boxXml(box), text);
      return `<p:sp><p:nvSpPr>${identity()}<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr><p:spPr>${boxXml(box)}${rectangle}<a:noFill/></p:spPr><p:txBody>${text}</p:txBody></p:sp>`;
    }
    case 'fill': {
      const form = shape.form === 'wedge' ? 'rtTriangle' : (shape.form ?? 'rect');
      return (
        `<p:sp><p:nvSpPr>${identity()}<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>${boxXml(box, 'a:xfrm', shape.form === 'wedge' ? ' flipH="1"' : '')}` +
        `<a:prstGeom prst="${form}"><a:avLst/></a:prstGeom>${fillXml(shape.color, sheet.theme, shape.opacity)}` +
        '<a:ln><a:noFill/></a:ln></p:spPr></p:sp>'
      );
    }
    case 'picture':
      return (
        `<p:pic><p:nvPicPr>${identity(shape.image.alt)}<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr>${tag}</p:nvPr></p:nvPicPr>` +
        `<p:blipFill><a:blip r:embed="${sheet.picture(shape.image.picture)}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>` +
        `<p:spPr>${boxXml(box)}${rectangle}</p:spPr></p:pic>`
      );
    case 'table':
      return frame('table', tableXml(shape, sheet));
    case 'chart':
      return frame('chart', `<c:chart xmlns:c="${drawing}/chart" r:id="${sheet.chart}"/>`, shape.chart.title);
  }
}
