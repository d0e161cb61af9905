import {
  attribute,
  childNamed,
  childrenOf,
  elementsNamed,
  nameOf,
  rootOf,
  settingOf,
  startTag,
  withAttribute,
  withChild,
} from '../../package/markup';
import { declaration, growingPart, type Packed } from '../growing-part';
import { afterIndent, afterNumbering } from './schema-order';
import { type StyleList, styleLists } from './style-lists';

export interface JoinedLists {
  /** Returns a function that moves a later document's paragraphs into lists of their own. */
  restart: (numbering: string, ownStyles: string) => (xml: string) => string;
  close: () => Packed;
}

/** A list that shares no definition with another counts by itself in every program. */
export function joinLists(firstNumbering: string, styles: string): JoinedLists {
  const root = rootOf(firstNumbering);
  const named = (name: string) => childrenOf(root).filter((child) => nameOf(child) === name);
  const definitions = growingPart(declaration + startTag(root).replace(/\/>$/, '>'));
  definitions.append([...named('w:numPicBullet'), ...named('w:abstractNum')].join(''));
  const lists = named('w:num');
  const highest = (elements: string[], name: string) =>
    Math.max(0, ...elements.map((each) => Number(attribute(each, name))));
  let definitionId = highest(named('w:abstractNum'), 'w:abstractNumId');
  let listId = highest(lists, 'w:numId');
  const bulleted = new Map<string, number>();
  const firstByStyle = styleLists(styles);

  function restart(numbering: string, ownStyles: string) {
    const byStyle = ownStyles === styles ? firstByStyle : styleLists(ownStyles);
    const index = (name: string, id: string) =>
      new Map(elementsNamed(numbering, name).map((each) => [attribute(each, id), each]));
    const ownDefinitions = index('w:abstractNum', 'w:abstractNumId');
    const ownLists = index('w:num', 'w:numId');
    const copiedDefinitions = new Map<string, number>();
    const copiedLists = new Map<string, number>();

    const definitionOf = (list: string | undefined) => {
      const definition = ownDefinitions.get(settingOf(list, 'w:abstractNumId'));
      const link = settingOf(definition, 'w:numStyleLink');
      return (
        (link && [...ownDefinitions.values()].find((each) => settingOf(each, 'w:styleLink') === link)) || definition
      );
    };
    const copyDefinition = (definition: string) => {
      const known = copiedDefinitions.get(definition);
      if (known) return known;
      copiedDefinitions.set(definition, ++definitionId);
      definitions.append(withAttribute(unlinked(definition), 'w:abstractNumId', definitionId));
      return definitionId;
    };
    const copyList = (id: string) => {
      const list = ownLists.get(id);
      const definition = definitionOf(list);
      // 0 is no list.
      if (!list || !definition) return 0;
      const overrides = unlinked(elementsNamed(list, 'w:lvlOverride').join(''));
      const levels = elementsNamed(definition, 'w:lvl').join('') + overrides;
      const counts = /<w:lvlText\s[^>]*%/.test(levels);
      const known = counts ? copiedLists.get(id) : bulleted.get(levels);
      if (known) return known;
      lists.push(
        `<w:num w:numId="${++listId}"><w:abstractNumId w:val="${copyDefinition(definition)}"/>${overrides}</w:num>`,
      );
      if (counts) copiedLists.set(id, listId);
      else bulleted.set(levels, listId);
      return listId;
    };
    /** A style names its list but not its level: the level names the style. */
    const levelOf = ({ id, level, style }: StyleList) => {
      const levels = elementsNamed(definitionOf(ownLists.get(id)) ?? '', 'w:lvl');
      return (
        level ??
        attribute(
          levels.find((each) => settingOf(each, 'w:pStyle') === style),
          'w:ilvl',
        ) ??
        '0'
      );
    };
    const spellOut = (properties: string) => {
      const style = settingOf(properties, 'w:pStyle') ?? '';
      // The joined file's style may number what this document's did not.
      const list =
        byStyle.get(style) ?? (firstByStyle.has(style) ? { id: '0', level: '0', style, indent: undefined } : undefined);
      const own = list && childNamed(properties, 'w:numPr');
      if (!list || settingOf(own, 'w:numId')) return properties;
      const level = settingOf(own, 'w:ilvl') ?? levelOf(list);
      const numbered = withChild(
        properties,
        `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list.id}"/></w:numPr>`,
        afterNumbering,
      );
      // The list's indent would now win over the style's.
      return list.indent && !childNamed(properties, 'w:ind') ? withChild(numbered, list.indent, afterIndent) : numbered;
    };
    const ids = new Map<string, number>();
    return (xml: string) =>
      (byStyle.size + firstByStyle.size === 0 ? xml : xml.replace(styledProperties, spellOut)).replace(
        /<w:numId\s[^>]*>/g,
        (tag) => {
          const old = attribute(tag, 'w:val') ?? '0';
          const id = ids.get(old) ?? copyList(old);
          ids.set(old, id);
          return withAttribute(tag, 'w:val', id);
        },
      );
  }

  return { restart, close: () => definitions.close(`${lists.join('')}</w:numbering>`) };
}

const styledProperties = /<w:pPr>\s*<w:pStyle\s(?:<w:pPrChange\s.*?<\/w:pPrChange>|(?!<w:pPrChange\s).)*?<\/w:pPr>/gs;

/** Without what would make Word take a copy for the list that it was copied from. */
function unlinked(xml: string): string {
  return xml.replace(/<w:(?:nsid|tmpl|name|styleLink|pStyle)\s[^>]*\/>/g, '');
}
