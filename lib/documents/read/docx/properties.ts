import { attributeOf } from '../../package/parse-xml';
import { childrenNamed, type Element } from '../../package/xml-tree';
import type { Inline } from '../../tree';
import { isOn, ownValue, setting } from './parts';

/** In both, what is absent is inherited. */
export interface RunLook extends Pick<Inline, 'bold' | 'italic' | 'underline' | 'strike' | 'script'> {
  hidden?: boolean;
  capitals?: boolean;
  coloured?: boolean;
  font?: string;
  /** In half points. */
  size?: number;
}

export interface ParagraphLook {
  align?: 'left' | 'center' | 'right';
  indent?: boolean;
  /** In twips, as are the positions of tabs. */
  left?: number;
  tabs?: { position: number; leader: string }[];
  outline?: number;
  listId?: string;
  listLevel?: number;
  keepWithNext?: boolean;
  startsPage?: boolean;
}

const switches: Record<string, 'bold' | 'italic' | 'underline' | 'strike' | 'hidden' | 'capitals' | undefined> = {
  'w:b': 'bold',
  'w:i': 'italic',
  'w:u': 'underline',
  'w:strike': 'strike',
  'w:vanish': 'hidden',
  'w:caps': 'capitals',
};

export function runLook(properties: Element | undefined): RunLook {
  const look: RunLook = {};
  for (const child of childrenNamed(properties)) {
    const [name, value] = [switches[child.name], ownValue(child)];
    // Unlike a true switch, an underline that names no kind is not drawn.
    if (name === 'underline' && value === '') continue;
    if (name) look[name] = isOn(value);
    else if (child.name === 'w:dstrike' && isOn(value)) look.strike = true;
    else if (child.name === 'w:sz') look.size = Number(value) || undefined;
    else if (child.name === 'w:highlight') look.coloured ||= isOn(value);
    else if (child.name === 'w:color') look.coloured ||= !/^(?:auto|(..)\1\1)$/.test(value);
    else if (child.name === 'w:vertAlign') look.script = ({ superscript: 'super', subscript: 'sub' } as const)[value];
    else if (child.name === 'w:rFonts' && child.attributes.includes('w:ascii=')) {
      look.font = attributeOf(child, 'w:ascii');
    }
  }
  return look;
}

export function paragraphLook(properties: Element | undefined): ParagraphLook {
  const look: ParagraphLook = {};
  for (const child of childrenNamed(properties)) {
    switch (child.name) {
      case 'w:jc':
        look.align = ({ center: 'center', right: 'right', end: 'right' } as const)[ownValue(child)] ?? 'left';
        break;
      case 'w:ind': {
        const [first, characters, hanging] = ['w:firstLine', 'w:firstLineChars', 'w:hanging'].map((name) =>
          attributeOf(child, name),
        );
        if (first || characters || hanging) look.indent = Number(first) > 0 || Number(characters) > 0;
        const left = attributeOf(child, 'w:left') || attributeOf(child, 'w:start');
        if (left) look.left = Number(left);
        break;
      }
      case 'w:tabs':
        look.tabs = childrenNamed(child)
          .filter((tab) => !/^(?:clear|num|bar)$/.test(ownValue(tab)))
          .map((tab) => ({ position: Number(attributeOf(tab, 'w:pos')), leader: attributeOf(tab, 'w:leader') }));
        break;
      case 'w:numPr': {
        const [id, level] = [setting(child, 'w:numId'), setting(child, 'w:ilvl')];
        if (id) look.listId = id;
        if (level) look.listLevel = Number(level);
        break;
      }
      case 'w:outlineLvl':
        look.outline = Number(ownValue(child));
        break;
      case 'w:keepNext':
        look.keepWithNext = isOn(ownValue(child));
        break;
      case 'w:pageBreakBefore':
        look.startsPage = isOn(ownValue(child));
        break;
    }
  }
  return look;
}
