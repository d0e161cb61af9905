import { declaration, escapeAttribute, escapeText } from '../../package/xml-tree';
import type { Theme } from '../../themes/theme';
import { chartXml } from './chart-xml';
import { relationshipTypes, schemas } from './markup';
import type { Drawing, Mark, Sheet } from './workbook';
import type { Writing } from './writing';

/** The name of the picture that is part of the look, not of the content. */
export const logoName = 'Logo';

/** The name of a timeline's plot, which only draws the dates beside it. */
export const plotName = 'Timeline plot';

const emu = (points: number) => Math.round(points * 12_700);

/** Adds a sheet's charts, plots and pictures to the package, and gives the element that shows them. */
export function addDrawings({ rows }: Sheet, sheetPath: string, writing: Writing): string {
  if (!rows.some(({ drawing }) => drawing)) return '';
  const path = `xl/drawings/drawing${writing.parts.next('drawing')}.xml`;
  let id = 1;
  const nextId = () => ++id;
  const anchors = rows.map(({ drawing }, row) => {
    if (!drawing) return '';
    const from = `<xdr:from><xdr:col>${drawing.column}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row}</xdr:row><xdr:rowOff>${emu('marks' in drawing ? 0 : 2)}</xdr:rowOff></xdr:from>`;
    const size = `cx="${emu(drawing.width)}" cy="${emu(drawing.height)}"`;
    const frame = `<a:off x="0" y="0"/><a:ext ${size}/>`;
    return `<xdr:oneCellAnchor>${from}<xdr:ext ${size}/>${shapeOf(drawing, nextId, frame, path, writing)}<xdr:clientData/></xdr:oneCellAnchor>`;
  });
  const xml = `${declaration}<xdr:wsDr xmlns:xdr="${schemas}/drawingml/2006/spreadsheetDrawing" xmlns:a="${schemas}/drawingml/2006/main" xmlns:r="${relationshipTypes}">${anchors.join('')}</xdr:wsDr>`;
  return `<drawing r:id="${writing.parts.add(sheetPath, 'drawing', path, xml)}"/>`;
}

function markXml({ x, y, width, height, fill, text }: Mark, id: number, { colors, fonts }: Theme): string {
  const solid = (color: string) => `<a:solidFill><a:srgbClr val="${color}"/></a:solidFill>`;
  const faces = `<a:latin typeface="${escapeAttribute(fonts.body.latin)}"/><a:ea typeface="${escapeAttribute(fonts.body.eastAsian)}"/>`;
  const lines = text?.lines.map(
    (line) =>
      `<a:p><a:pPr algn="l"/><a:r><a:rPr sz="${Math.round(text.size * 2) * 50}">${solid(colors.muted)}${faces}</a:rPr><a:t>${escapeText(line)}</a:t></a:r></a:p>`,
  );
  const body = lines
    ? `<xdr:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="b"/>${lines.join('')}</xdr:txBody>`
    : '';
  const frame = `<a:xfrm><a:off x="${emu(x)}" y="${emu(y)}"/><a:ext cx="${emu(width)}" cy="${emu(height)}"/></a:xfrm>`;
  return `<xdr:sp><xdr:nvSpPr><xdr:cNvPr id="${id}" name="Shape ${id}"/><xdr:cNvSpPr/></xdr:nvSpPr><xdr:spPr>${frame}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>${fill ? solid(fill) : '<a:noFill/>'}<a:ln><a:noFill/></a:ln></xdr:spPr>${body}</xdr:sp>`;
}

function shapeOf(
  drawing: Drawing,
  nextId: () => number,
  frame: string,
  path: string,
  { parts, theme, nameOf }: Writing,
): string {
  const named = (name: string, alt: string) =>
    `<xdr:cNvPr id="${nextId()}" name="${name}" descr="${escapeAttribute(alt)}"/>`;
  if ('marks' in drawing) {
    const { width, height } = drawing;
    const inner = `<a:chOff x="0" y="0"/><a:chExt cx="${emu(width)}" cy="${emu(height)}"/>`;
    // A group is as large as its members, so an unseen one holds it open.
    const marks = [{ x: 0, y: 0, width, height }, ...drawing.marks].map((mark) => markXml(mark, nextId(), theme));
    return `<xdr:grpSp><xdr:nvGrpSpPr>${named(plotName, '')}<xdr:cNvGrpSpPr/></xdr:nvGrpSpPr><xdr:grpSpPr><a:xfrm>${frame}${inner}</a:xfrm></xdr:grpSpPr>${marks.join('')}</xdr:grpSp>`;
  }
  if ('chart' in drawing) {
    const number = parts.next('chart');
    const xml = chartXml(
      drawing.chart,
      { ...drawing.source, sheet: nameOf(drawing.source.sheet) },
      drawing.width,
      theme,
    );
    const link = parts.add(path, 'chart', `xl/charts/chart${number}.xml`, xml);
    const uri = `${schemas}/drawingml/2006/chart`;
    return `<xdr:graphicFrame macro=""><xdr:nvGraphicFramePr>${named(`Chart ${number}`, drawing.chart.title)}<xdr:cNvGraphicFramePr/></xdr:nvGraphicFramePr><xdr:xfrm>${frame}</xdr:xfrm><a:graphic><a:graphicData uri="${uri}"><c:chart xmlns:c="${uri}" r:id="${link}"/></a:graphicData></a:graphic></xdr:graphicFrame>`;
  }
  const { format, bytes } = drawing.picture;
  const number = parts.next('picture');
  const link = parts.add(path, format, `xl/media/image${number}.${format}`, bytes);
  return `<xdr:pic><xdr:nvPicPr>${named(drawing.isLogo ? logoName : `Picture ${number}`, drawing.alt)}<xdr:cNvPicPr><a:picLocks noChangeAspect="1"/></xdr:cNvPicPr></xdr:nvPicPr><xdr:blipFill><a:blip r:embed="${link}"/><a:stretch><a:fillRect/></a:stretch></xdr:blipFill><xdr:spPr><a:xfrm>${frame}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></xdr:spPr></xdr:pic>`;
}
