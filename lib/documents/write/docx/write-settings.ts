import type { Face } from '../../themes/theme';
import type { Draft } from './draft';
import { group, namespaces, setting, tag } from './tag';

/** The names that the same fonts have on an English system. */
const otherNames: Record<string, string> = {
  仿宋: 'FangSong',
  宋体: 'SimSun',
  黑体: 'SimHei',
  楷体: 'KaiTi',
  'Microsoft YaHei': '微软雅黑',
};

/** Tells a machine that lacks the font to put a Chinese one in its place. */
function fontEntry({ eastAsian: name }: Face): string {
  const family = /黑|Hei/.test(name) ? 'swiss' : 'roman';
  return tag(
    'font',
    { name },
    setting('altName', otherNames[name]),
    setting('charset', '86'),
    setting('family', family),
  );
}

export function writeSettings(
  { theme, parts }: Draft,
  { hasEven, mirrors }: { hasEven: boolean; mirrors: boolean },
): void {
  const mode = tag('compatSetting', {
    name: 'compatibilityMode',
    uri: 'http://schemas.microsoft.com/office/word',
    val: 15,
  });
  const settings = [
    mirrors && tag('mirrorMargins'),
    setting('defaultTabStop', 420),
    hasEven && tag('evenAndOddHeaders'),
    setting('characterSpacingControl', 'doNotCompress'),
    // Blanks to fill in are underlined spaces, and a justified line that ends in a line break is not stretched.
    group('compat', tag('ulTrailSpace'), tag('doNotExpandShiftReturn'), mode),
    tag('themeFontLang', { val: 'en-US', eastAsia: 'zh-CN' }),
  ];
  parts.writeXml('settings', tag('settings', namespaces, ...settings));
  const { body, title, headings } = theme.fonts;
  parts.writeXml(
    'fontTable',
    tag('fonts', namespaces, ...new Set([body, title, ...Object.values(headings)].map(fontEntry))),
  );
}
