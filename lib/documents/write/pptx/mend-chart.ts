import type { Theme } from '../../themes/theme';
import type { Chart } from '../../tree';
import { formatCode } from '../chart-values';
import { rewriteZip } from '../rewrite-zip';
import { colorXml } from './theme-xml';

export function mendChart(xml: string, chart: Chart, theme: Theme): string {
  // Typefaces are left to the theme, which has one for Chinese too.
  const mended = xml
    .replace(/<a:(latin|cs)\s+typeface="[^"]*"\s*\/>/g, '')
    .replace(/<a:srgbClr val="(\w+)"\/>/g, (_, color: string) => colorXml(color, theme))
    .replace(
      /<c:numCache>\s*(?:<c:formatCode>.*?<\/c:formatCode>)?/g,
      `<c:numCache><c:formatCode>${formatCode(chart.format)}</c:formatCode>`,
    )
    .replace(/((?:<c:axId [^>]*\/>\s*){2})<c:axId [^>]*\/>/, '$1')
    .replace(/<c:showLeaderLines [^>]*\/>/g, '')
    .replace(/<c:multiLvlStrRef>.*?<\/c:multiLvlStrRef>/gs, (labels) =>
      labels.replaceAll('c:multiLvlStr', 'c:str').replace(/<\/?c:lvl>/g, ''),
    );
  if (mended.includes('<c:lineChart>')) return mendLine(mended);
  if (!/<c:barDir val="bar"/.test(mended)) return mended;
  // The first category goes on top, and the value axis stays at the bottom.
  return mended
    .replace(/(<c:catAx>.*?<c:orientation val=")minMax/s, '$1maxMin')
    .replace(/(<c:valAx>.*?<c:crosses val=")autoZero/s, '$1max');
}

function mendLine(xml: string): string {
  return xml
    .replace('<c:lineChart>', '$&<c:grouping val="standard"/>')
    .replace(/<c:invertIfNegative [^>]*\/>/g, '')
    .replace(/<c:ser>.*?<\/c:ser>/gs, (series) =>
      series.replace(/(<c:dLbls>.*?<\/c:dLbls>)\s*(<c:marker>.*?<\/c:marker>)/s, '$2$1'),
    );
}

/** The workbook behind "Edit data" has blanks for zeros, and a stray quote in its table's range. */
export function mendWorkbook(bytes: Uint8Array): Uint8Array {
  return rewriteZip(bytes, {
    xml: (_, xml) => xml.replaceAll('<v></v>', '<v>0</v>').replace(/( ref="[A-Z\d:]+)'"/, '$1"'),
  });
}
