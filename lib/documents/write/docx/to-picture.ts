import { escapeAttribute } from '../../package/xml-tree';
import { fitPicture } from '../../picture';
import type { Picture } from '../../tree';
import type { Parts } from './start-parts';
import { group, schemas } from './tag';

const emus = (points: number) => Math.max(1, Math.round(points * 12_700));

/** A run that shows the picture as large as the box allows, in the part at `from`. */
export function toPicture(
  { picture, alt }: { picture: Picture; alt: string },
  box: { width: number; height: number },
  parts: Parts,
  from = parts.main,
): string {
  const { width, height } = fitPicture(picture, box);
  const size = `cx="${emus(width)}" cy="${emus(height)}"`;
  const id = parts.nextShapeId();
  const names = `id="${id}" name="Picture ${id}" descr="${escapeAttribute(alt)}"`;
  const drawing = `${schemas}/drawingml/2006`;
  const inline = [
    `<wp:inline distT="0" distB="0" distL="0" distR="0" xmlns:a="${drawing}/main">`,
    `<wp:extent ${size}/><wp:docPr ${names}/>`,
    '<wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>',
    `<a:graphic><a:graphicData uri="${drawing}/picture"><pic:pic xmlns:pic="${drawing}/picture">`,
    `<pic:nvPicPr><pic:cNvPr ${names}/><pic:cNvPicPr/></pic:nvPicPr>`,
    `<pic:blipFill><a:blip r:embed="${parts.picture(picture, from)}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>`,
    `<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>`,
    '</pic:pic></a:graphicData></a:graphic></wp:inline>',
  ];
  return group('r', group('drawing', ...inline));
}
