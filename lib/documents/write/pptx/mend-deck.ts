import type { Theme } from '../../themes/theme';
import { seriesColor } from '../chart-look';
import { rewriteZip } from '../rewrite-zip';
import { mendChart, mendWorkbook } from './mend-chart';
import { type Box, boxes, type Slide } from './slide';

/**
 * pptxgenjs writes files that break the schema or that PowerPoint offers to repair.
 * Its markup is regular and all text in it is escaped, so patterns are enough to mend it.
 */
export function mendDeck(bytes: Uint8Array, slides: readonly Slide[], theme: Theme): Uint8Array {
  return rewriteZip(bytes, {
    xml: (path, xml) => {
      // The notes are all empty, and their master is declared out of order and shares the slides' theme.
      if (path.startsWith('ppt/notes')) return null;
      if (path.endsWith('.rels')) return xml.replace(/<Relationship [^>]*\/notes(Master|Slide)"[^>]*\/>/g, '');
      if (path === '[Content_Types].xml')
        return xml.replace(/<Override [^>]*\/ppt\/(notes|slideMasters\/slideMaster(?!1\.))[^>]*\/>/g, '');
      if (path === 'ppt/presentation.xml') return xml.replace(/<p:notesMasterIdLst>.*?<\/p:notesMasterIdLst>/s, '');
      if (path === 'docProps/app.xml') return xml.replace(/<Notes>\d+/, '<Notes>0');
      if (path.startsWith('ppt/theme/')) return applyTheme(xml, theme);
      if (path.startsWith('ppt/charts/')) return mendChart(xml);
      if (path.startsWith('ppt/slideMasters/')) return mendShapes(addMasterPlaceholders(xml));
      if (path.startsWith('ppt/slideLayouts/')) return mendShapes(xml);
      const number = /^ppt\/slides\/slide(\d+)\.xml$/.exec(path)?.[1];
      const slide = slides[Number(number) - 1];
      return slide ? mendShapes(mendSlide(xml, slide, theme)) : xml;
    },
    other: (path, file) => (path.endsWith('.xlsx') ? mendWorkbook(file) : file),
  });
}

function mendSlide(xml: string, { shapes }: Slide, { fonts }: Theme): string {
  // The first element is the slide's own group. Names are set here, since a placeholder takes its layout's.
  let index = -2;
  return xml
    .replace(
      /(<p:cNvPr id="\d+" name=")([^"]*)/g,
      (_, start: string, name: string) => start + (shapes[++index]?.name ?? name),
    )
    .replace(/<p:sp>.*?<\/p:sp>/gs, (shape) => (/type="body"/.test(shape) && !shape.includes('<a:t>') ? '' : shape))
    .replaceAll('<a:buSzPct val="100000"/>', '<a:buClr><a:schemeClr val="accent1"/></a:buClr>')
    .replace(/<a:buFont [^>]*\/>|(?=<a:buChar )/g, `<a:buFont typeface="${fonts.body.latin}"/>`)
    .replaceAll('<a:tblPr/>', '<a:tblPr firstRow="1"/>');
}

function mendShapes(xml: string): string {
  let id = 0;
  return xml
    .replace(/<p:cNvPr id="\d+"/g, () => `<p:cNvPr id="${++id}"`)
    .replace(/<p:ph\s[^>]*type="title"[^>]*\/>/g, '<p:ph type="title"/>')
    .replaceAll('sz="quarter" idx="4294967295"', 'sz="quarter" idx="4"')
    .replace(/<a:p>.*?<\/a:p>/gs, (paragraph) => {
      // Each run is given the paragraph's properties again.
      let seen = 0;
      return paragraph.replace(/<a:pPr[^>]*\/>|<a:pPr.*?<\/a:pPr>/gs, (properties) => (seen++ === 0 ? properties : ''));
    });
}

/** Layouts inherit from these, so a slide that someone adds by hand matches the rest. */
function addMasterPlaceholders(xml: string): string {
  const emu = (points: number) => points * 12700;
  const placeholder = (name: string, attributes: string, anchor: string, { x, y, w, h }: Box) =>
    `<p:sp><p:nvSpPr><p:cNvPr id="0" name="${name}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>` +
    `<p:nvPr><p:ph ${attributes}/></p:nvPr></p:nvSpPr>` +
    `<p:spPr><a:xfrm><a:off x="${emu(x)}" y="${emu(y)}"/><a:ext cx="${emu(w)}" cy="${emu(h)}"/></a:xfrm>` +
    '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>' +
    `<p:txBody><a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="${anchor}"/><a:lstStyle/><a:p/></p:txBody></p:sp>`;
  const title = placeholder('Title', 'type="title"', 'ctr', boxes.title);
  return xml.replace('</p:grpSpPr>', `$&${title}${placeholder('Text', 'type="body" idx="1"', 't', boxes.content)}`);
}

function applyTheme(xml: string, theme: Theme): string {
  const { fonts, colors } = theme;
  return xml
    .replace(/<a:ea typeface=""/g, `<a:ea typeface="${fonts.body.eastAsian}"`)
    .replace(/(script="Hans" typeface=")[^"]*/g, `$1${fonts.body.eastAsian}`)
    .replace(/(<a:hlink><a:srgbClr val=")\w+/, (_, start: string) => start + colors.accent)
    .replace(
      /(<a:accent(\d)><a:srgbClr val=")\w+/g,
      (_, start: string, number: string) => start + seriesColor(theme, Number(number) - 1),
    );
}
