import { declaration, escapeAttribute } from '../../package/xml-tree';
import { chartXml } from './chart-xml';
import { relationshipTypes, schemas } from './markup';
import type { Drawing, Sheet } from './workbook';
import type { Writing } from './writing';

/** The name of the picture that is part of the look, not of the content. */
export const logoName = 'Logo';

const emu = (points: number) => Math.round(points * 12_700);

/** Adds a sheet's charts and pictures to the package, and gives the element that shows them. */
export function addDrawings({ rows }: Sheet, sheetPath: string, writing: Writing): string {
  if (!rows.some(({ drawing }) => drawing)) return '';
  const path = `xl/drawings/drawing${writing.parts.next('drawing')}.xml`;
  const anchors = rows.map(({ drawing }, row) => {
    if (!drawing) return '';
    const from = `<xdr:from><xdr:col>${drawing.column}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row}</xdr:row><xdr:rowOff>${emu(2)}</xdr:rowOff></xdr:from>`;
    const size = `cx="${emu(drawing.width)}" cy="${emu(drawing.height)}"`;
    const frame = `<a:off x="0" y="0"/><a:ext ${size}/>`;
    return `<xdr:oneCellAnchor>${from}<xdr:ext ${size}/>${shapeOf(drawing, row + 2, frame, path, writing)}<xdr:clientData/></xdr:oneCellAnchor>`;
  });
  const xml = `${declaration}<xdr:wsDr xmlns:xdr="${schemas}/drawingml/2006/spreadsheetDrawing" xmlns:a="${schemas}/drawingml/2006/main" xmlns:r="${relationshipTypes}">${anchors.join('')}</xdr:wsDr>`;
  return `<drawing r:id="${writing.parts.add(sheetPath, 'drawing', path, xml)}"/>`;
}

function shapeOf(drawing: Drawing, id: number, frame: string, path: string, { parts, theme, nameOf }: Writing): string {
  const named = (name: string, alt: string) => `<xdr:cNvPr id="${id}" name="${name}" descr="${escapeAttribute(alt)}"/>`;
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
