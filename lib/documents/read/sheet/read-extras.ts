import { attributeList, attributes, contentOf, decode, elements, prefix } from '@/lib/tables/read/xlsx/markup';
import type { OfficePackage } from '../../package/open-package';
import { kindOf } from '../../package/open-source';
import { attributeOf } from '../../package/parse-xml';
import { childrenNamed, type Element, localName, nodesIn, textIn } from '../../package/xml-tree';
import { pictureOf } from '../../picture';
import type { Block } from '../../tree';
import { logoName, plotName } from '../../write/xlsx/add-drawings';
import { type Role, roles, styleNames } from '../../write/xlsx/roles';
import { pageMark, withoutPageNumbers } from '../page-numbers';
import { readChart } from '../read-chart';
import type { SheetLosses } from './losses';
import type { Placed } from './region-blocks';

/** What a sheet of an .xlsx holds besides the values of its cells. */
export interface Extras {
  /** Charts, pictures and the text of shapes. */
  drawings: Placed[];
  /** Only in a workbook with Octavo's own styles: each row's role, and the sheet that a row links to. */
  roles: Map<number, Role>;
  links: Map<number, string>;
  header?: string;
  footer?: string;
}

export interface SheetPart {
  name: string;
  path: string;
  hidden: boolean;
  isChart: boolean;
}

type Resolve = (reference: string) => string[] | undefined;

// The markup helpers of the reader of sheets take a character for each byte.
const bytesOf = (file: OfficePackage, path: string) => Buffer.from(file.bytes(path)).toString('latin1');
const within = (root: Element | undefined, name: string) =>
  (root ? nodesIn(root, /(?:^|:)Fallback$/) : []).filter(
    (node): node is Element => node.kind === 'element' && localName(node) === name,
  );

export function listSheetParts(file: OfficePackage): SheetPart[] {
  const links = file.relationships(file.main);
  return elements(contentOf(bytesOf(file, file.main), 'sheets'), 'sheet').flatMap(
    ({ name = '', id, state = 'visible' }) => {
      const link = links.find((each) => each.id === id);
      return link
        ? [{ name, path: link.target, hidden: state !== 'visible', isChart: kindOf(link) === 'chartsheet' }]
        : [];
    },
  );
}

/** The role of each cell format. Anyone may use Title or Total for anything, so all of ours must be there. */
export function readRoles(file: OfficePackage): (Role | undefined)[] {
  const path = file.companion('styles');
  const xml = path && file.has(path) ? bytesOf(file, path) : '';
  const named = new Map(
    elements(xml, 'cellStyle').map(({ xfId, name }) => [xfId, roles.find((role) => styleNames[role] === name)]),
  );
  const found = new Set(named.values());
  return roles.every((role) => found.has(role))
    ? elements(contentOf(xml, 'cellXfs'), 'xf').map(({ xfId }) => named.get(xfId))
    : [];
}

export function readExtras(
  file: OfficePackage,
  { name, path }: SheetPart,
  context: { styleRoles: readonly (Role | undefined)[]; resolve: Resolve; losses: SheetLosses },
): Extras {
  const { styleRoles, losses } = context;
  const xml = bytesOf(file, path);
  const tail = xml.slice(xml.lastIndexOf('sheetData') + 1);
  const extras: Extras = {
    drawings: [],
    roles: new Map(),
    links: new Map(),
    header: marginText(tail, 'oddHeader'),
    footer: marginText(tail, 'oddFooter'),
  };
  const firstCells = new RegExp(`<${prefix}row\\b[^>]*>\\s*<${prefix}c${attributeList}`, 'g');
  for (const [, list] of styleRoles.length > 0 ? xml.matchAll(firstCells) : []) {
    const { r = '', s } = attributes(list);
    const role = styleRoles[Number(s)];
    if (role && role !== 'plain') extras.roles.set(Number(r.replace(/\D/g, '')), role);
  }
  for (const { ref = '', id, location = '' } of elements(tail, 'hyperlink')) {
    const sheet = location.slice(0, location.lastIndexOf('!')).replace(/^'|'$/g, '').replaceAll("''", "'");
    if (id) losses.add('links', name);
    else extras.links.set(Number(ref.replace(/^\D+|:.*/g, '')), sheet);
  }
  losses.add('pictures', name, xml.match(/<(?:\w+:)?c\s[^>]*\bvm="|DISPIMG\([^<]*<\/(?:\w+:)?f>/g)?.length ?? 0);
  for (const link of file.relationships(path).filter(({ external, target }) => !external && file.has(target))) {
    const kind = kindOf(link);
    if (kind === 'comments') losses.add('comments', name, within(file.xml(link.target), 'comment').length);
    if (kind === 'oleObject' || kind === 'package') losses.add('objects', name);
    if (kind === 'drawing') extras.drawings.push(...readDrawing(file, link.target, name, context));
  }
  return extras;
}

/** The words of a printed header, without its codes and page numbers. */
function marginText(xml: string, name: string): string | undefined {
  const text = decode(contentOf(xml, name));
  const words = text
    .replaceAll('&&', '\0')
    .split(/&[LCR]/)
    .map((part) => part.replace(/&[PN](?:[-+]\d+)?/g, pageMark).replace(/&(?:"[^"]*"|K.{6}|\d+|.)/g, ''))
    .map((part) => (part.includes(pageMark) ? withoutPageNumbers(part) : part.trim()))
    .filter(Boolean);
  return words.join(' ').replaceAll('\0', '&') || undefined;
}

function readDrawing(
  file: OfficePackage,
  path: string,
  sheet: string,
  { resolve, losses }: { resolve: Resolve; losses: SheetLosses },
): Placed[] {
  const partAt = (element: Element | undefined, key: string) => {
    const id = new RegExp(`:${key}=["']([^"']*)`).exec(element?.attributes ?? '')?.[1];
    return file.relationships(path).find((link) => link.id === id && !link.external && file.has(link.target))?.target;
  };
  const blocksOf = (anchor: Element): Block[] => {
    if (attributeOf(within(anchor, 'cNvPr')[0], 'name') === plotName) return [];
    const charts = within(anchor, 'graphicFrame').flatMap((frame) => {
      const [chart] = within(frame, 'chart');
      const part = partAt(chart, 'id');
      const { block, loss } = part ? readChart(file.xml(part), { resolve }) : { block: null, loss: 'objects' as const };
      if (loss) losses.add(loss, sheet);
      return block ?? [];
    });
    const images = within(anchor, 'pic').flatMap((shape): Block[] => {
      const [properties] = within(shape, 'cNvPr');
      if (attributeOf(properties, 'name') === logoName) return [];
      const part = partAt(within(shape, 'blip')[0], 'embed');
      const picture = part && pictureOf(file.bytes(part));
      const width =
        Number(
          within(shape, 'ext')
            .map((size) => attributeOf(size, 'cx'))
            .find(Boolean),
        ) / 12_700;
      if (!picture) losses.add('pictures', sheet);
      return picture
        ? [{ type: 'image', picture, alt: attributeOf(properties, 'descr'), ...(width > 0 && { width }) }]
        : [];
    });
    const texts = within(anchor, 'p').map((paragraph) => within(paragraph, 't').map(textIn).join('').trim());
    return [
      ...charts,
      ...images,
      ...texts.filter(Boolean).map((text): Block => ({ type: 'paragraph', content: [{ text }] })),
    ];
  };
  return childrenNamed(file.xml(path)).flatMap((anchor) => {
    const [row] = within(anchor, 'row');
    return blocksOf(anchor).map((block) => ({ row: Number(row ? textIn(row) : 0) + 1, block }));
  });
}
