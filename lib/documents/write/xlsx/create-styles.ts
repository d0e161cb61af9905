import { builtinFormat } from '@/lib/tables/read/builtin-formats';
import { escapeAttribute } from '../../package/xml-tree';
import type { Theme } from '../../themes/theme';
import type { Inline } from '../../tree';
import { cellAttribute, cellText, listOf, numbering, spreadsheetPart } from './markup';
import { hasChinese } from './measure-text';
import { type Looks, type Role, type RoleLook, roles, styleNames } from './roles';
import type { Align } from './workbook';

export interface CellStyle {
  role: Role;
  format: string;
  align: Align;
  indent: number;
  wraps: boolean;
  /** A cell has one font, so this picks the theme's Chinese one. */
  isChinese: boolean;
  /** Changes nothing to see. LibreOffice drops a figure's indent when the one before differs only in its format. */
  namesFamily: boolean;
}

export interface Styles {
  idOf(style: CellStyle): number;
  /** The content of a shared string with several styles in it. */
  runs(runs: readonly Inline[], role: Role): string;
  xml(): string;
}

const builtinStyles: Partial<Record<Role, number>> = {
  plain: 0,
  title: 15,
  heading1: 16,
  heading2: 17,
  heading3: 18,
  heading4: 19,
  total: 25,
};
const builtinFormats = [0, 1, 2, 3, 4, 9, 10, 49];
const firstOwnFormat = 164;

export function createStyles(looks: Looks, theme: Theme): Styles {
  const fonts = numbering();
  const fills = numbering(['none', 'gray125'].map((kind) => `<fill><patternFill patternType="${kind}"/></fill>`));
  const borders = numbering();
  const formats = numbering();

  const fontOf = (role: Role, run: Inline, nameTag: string) => {
    const { face, size, color } = looks[role];
    const isLink = run.link || role === 'sheetLink';
    const name = run.code ? theme.fonts.code : hasChinese(run.text) ? face.eastAsian : face.latin;
    const marks = [
      (face.bold || run.bold) && 'b',
      run.italic && 'i',
      run.strike && 'strike',
      (run.underline || isLink) && 'u',
    ];
    return [
      ...marks.map((mark) => (mark ? `<${mark}/>` : '')),
      run.script ? `<vertAlign val="${run.script}script"/>` : '',
      `<sz val="${size}"/><color rgb="FF${isLink ? theme.colors.accent : color}"/><${nameTag} val="${escapeAttribute(name)}"/>`,
    ].join('');
  };
  const partsOf = (role: Role, isChinese: boolean, namesFamily = false) => {
    const { fill, face } = looks[role];
    const family = namesFamily ? `<family val="${face.kind === 'sans' ? 2 : 1}"/>` : '';
    const font = fonts.idOf(`<font>${fontOf(role, { text: isChinese ? '中' : '' }, 'name')}${family}</font>`);
    const solid = `<fill><patternFill patternType="solid"><fgColor rgb="FF${fill}"/></patternFill></fill>`;
    return `fontId="${font}" fillId="${fill ? fills.idOf(solid) : 0}" borderId="${borders.idOf(borderOf(looks[role]))}"`;
  };
  const named = roles.map((role) => `<xf numFmtId="0" ${partsOf(role, false)}/>`);
  const cells = [`<xf numFmtId="0" ${partsOf('plain', false)} xfId="0"/>`];
  const known = new Map<string, number>();

  return {
    idOf({ role, format, align, indent, wraps, isChinese, namesFamily }) {
      const key = `${role} ${align} ${indent} ${wraps} ${isChinese} ${namesFamily} ${format}`;
      const id = known.get(key);
      if (id !== undefined) return id;
      const code =
        builtinFormats.find((each) => builtinFormat(each) === format) ?? firstOwnFormat + formats.idOf(format);
      const fit = wraps ? ' wrapText="1"' : role === 'figure' ? ' shrinkToFit="1"' : '';
      const alignment = `<alignment horizontal="${align}" vertical="${looks[role].vertical}"${indent ? ` indent="${indent}"` : ''}${fit}/>`;
      const applied = ['NumberFormat', 'Font', 'Fill', 'Border', 'Alignment']
        .map((part) => ` apply${part}="1"`)
        .join('');
      known.set(key, cells.length);
      return (
        cells.push(
          `<xf numFmtId="${code}" ${partsOf(role, isChinese, namesFamily)} xfId="${roles.indexOf(role)}"${applied}>${alignment}</xf>`,
        ) - 1
      );
    },
    runs: (runs, role) =>
      runs
        .map(
          (run) => `<r><rPr>${fontOf(role, run, 'rFont')}</rPr><t xml:space="preserve">${cellText(run.text)}</t></r>`,
        )
        .join(''),
    xml() {
      const own = formats
        .all()
        .map((code, at) => `<numFmt numFmtId="${firstOwnFormat + at}" formatCode="${cellAttribute(code)}"/>`);
      const names = roles.map((role, at) => {
        const builtin = role in builtinStyles ? ` builtinId="${builtinStyles[role]}" customBuiltin="1"` : '';
        return `<cellStyle name="${styleNames[role]}" xfId="${at}"${builtin}/>`;
      });
      const lists = {
        numFmts: own,
        fonts: fonts.all(),
        fills: fills.all(),
        borders: borders.all(),
        cellStyleXfs: named,
        cellXfs: cells,
        cellStyles: names,
      };
      return spreadsheetPart(
        'styleSheet',
        Object.entries(lists)
          .map(([name, items]) => listOf(name, items))
          .join(''),
      );
    },
  };
}

function borderOf({ borders = {} }: RoleLook): string {
  const sides = (['left', 'right', 'top', 'bottom'] as const).map((side) => {
    const line = borders[side];
    return line ? `<${side} style="${line[0]}"><color rgb="FF${line[1]}"/></${side}>` : `<${side}/>`;
  });
  return `<border>${sides.join('')}<diagonal/></border>`;
}
