import type { Language, Phrase } from '@/lib/core/language';
import type { Theme } from '../../themes/theme';
import type { Layout, Placeholder } from './define-layouts';
import {
  boxXml,
  noInsets,
  partXml,
  placeholderTag,
  placeholderXml,
  rectangle,
  type Sheet,
  shapeXml,
  treeXml,
} from './shape-xml';
import type { LayoutName, SlotName } from './slide';
import { aligns, anchors, attributes, bulletXml, emu } from './text-xml';
import { fillXml } from './theme-xml';

const chineseNames: Record<LayoutName, string> = {
  Cover: '封面',
  Agenda: '目录',
  Section: '章节',
  Bullets: '要点',
  'Two columns': '两栏',
  'Key figures': '关键数字',
  Chart: '图表',
  Table: '表格',
  Timeline: '时间线',
  Picture: '图片',
  'Title only': '仅标题',
  Closing: '结束页',
};
const slotNames: SlotName[] = [
  'title',
  'text',
  'head',
  'body',
  'secondHead',
  'second',
  'issuer',
  'visual',
  'footer',
  'number',
];
const prompt: Phrase = { zh: '单击此处添加文字', en: 'Click to add text' };

export const background = '<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>';
export const masterColors = '<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>';

export function slideNumberXml(shown: string | number): string {
  return `<a:p><a:fld id="{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}" type="slidenum"><a:rPr lang="en-US"/><a:t>${shown}</a:t></a:fld></a:p>`;
}

function runStyle({ size, color, strong }: Pick<Placeholder, 'size' | 'color' | 'strong'>, theme: Theme): string {
  const font = strong ? '+mj' : '+mn';
  return `<a:defRPr sz="${size * 100}" b="${strong ? 1 : 0}">${fillXml(color, theme)}<a:latin typeface="${font}-lt"/><a:ea typeface="${font}-ea"/><a:cs typeface="${font}-cs"/></a:defRPr>`;
}

function plainLevel(slot: Placeholder, theme: Theme): string {
  return `<a:lvl1pPr marL="0" indent="0" algn="${aligns[slot.align ?? 'left']}" eaLnBrk="1" hangingPunct="1"><a:spcBef><a:spcPts val="0"/></a:spcBef><a:buNone/>${runStyle(slot, theme)}</a:lvl1pPr>`;
}

function bulletLevels(theme: Theme): string {
  return [22, 19, 17, 16, 16, 16, 16, 16, 16]
    .map((size, depth) => {
      const tag = `a:lvl${depth + 1}pPr`;
      const spacing = `<a:lnSpc><a:spcPct val="110000"/></a:lnSpc><a:spcBef><a:spcPts val="${depth ? 600 : 1400}"/></a:spcBef>`;
      const style =
        bulletXml({ kind: depth ? 'dash' : 'dot' }, theme) + runStyle({ size, color: theme.colors.text }, theme);
      return `<${tag} marL="${emu(23 * (depth + 1))}" indent="${-emu(23)}" algn="l" eaLnBrk="1" hangingPunct="1">${spacing}${style}</${tag}>`;
    })
    .join('');
}

/** What is the master's own is not said again, so that a change to the master reaches every layout. */
function shapesXml({ art = [], slots }: Layout, sheet: Sheet, language: Language, master?: Layout): string {
  const placeholders = slotNames.flatMap((name) => {
    const slot = slots[name];
    if (!slot) return [];
    const isInherited = slot === master?.slots[name];
    const isStyled = !isInherited && !slot.bulleted && (master || name !== 'title');
    const frame = isInherited
      ? '<a:bodyPr/>'
      : `<a:bodyPr${noInsets} anchor="${anchors[slot.anchor]}"><a:normAutofit/></a:bodyPr>`;
    const words = name === 'footer' ? '<a:p/>' : `<a:p><a:r><a:t>${prompt[language]}</a:t></a:r></a:p>`;
    const text = `${frame}<a:lstStyle>${isStyled ? plainLevel(slot, sheet.theme) : ''}</a:lstStyle>${name === 'number' ? slideNumberXml('‹#›') : words}`;
    return [
      placeholderXml(
        sheet.nextId(),
        name,
        placeholderTag(name, slot),
        isInherited ? '' : boxXml(slot.box) + rectangle,
        text,
      ),
    ];
  });
  return treeXml([...art.map((shape) => shapeXml(shape, sheet)), ...placeholders]);
}

export function layoutXml(name: LayoutName, layout: Layout, master: Layout, sheet: Sheet, language: Language): string {
  const content = `<p:cSld name="${language === 'zh' ? chineseNames[name] : name}">${shapesXml(layout, sheet, language, master)}</p:cSld>`;
  return partXml(
    'sldLayout',
    content + masterColors,
    attributes({ showMasterSp: layout.art && 0, type: layout.type, preserve: 1, userDrawn: !layout.type && 1 }),
  );
}

/** The master that pptxgenjs writes has no placeholders, so a slide added by hand would match nothing. */
export function mendMaster(xml: string, master: Layout, sheet: Sheet, language: Language): string {
  const { title } = master.slots;
  const styles = `<p:titleStyle>${title ? plainLevel(title, sheet.theme) : ''}</p:titleStyle><p:bodyStyle>${bulletLevels(sheet.theme)}</p:bodyStyle>`;
  return xml
    .replace(/<p:cSld.*<\/p:cSld>/s, () => `<p:cSld>${background}${shapesXml(master, sheet, language)}</p:cSld>`)
    .replace(/<p:hf [^>]*\/>/, '<p:hf hdr="0" dt="0"/>')
    .replace(/<p:titleStyle>.*<\/p:bodyStyle>/s, styles);
}
