import { attribute, elementsNamed, settingOf } from '../../package/markup';

export interface StyleList {
  id: string;
  level: string | undefined;
  /** The style that names the list, which may be an ancestor. */
  style: string;
  /** An indent that overrules the list's. */
  indent: string | undefined;
}

/** The list that each numbered paragraph style puts its paragraphs in. */
export function styleLists(stylesXml: string): Map<string, StyleList> {
  const styles = new Map(
    elementsNamed(stylesXml, 'w:style').map((style) => [attribute(style, 'w:styleId') ?? '', style]),
  );
  const lists = new Map<string, StyleList>();
  for (const name of styles.keys()) {
    // A set, so that styles based on each other end.
    const lineage = new Set([name]);
    let [level, indent]: (string | undefined)[] = [];
    for (const style of lineage) {
      const xml = styles.get(style) ?? '';
      level ??= settingOf(xml, 'w:ilvl');
      indent ??= elementsNamed(xml, 'w:ind')[0];
      const [id, parent] = [settingOf(xml, 'w:numId'), settingOf(xml, 'w:basedOn')];
      if (id && id !== '0') lists.set(name, { id, level, style, indent });
      if (!id && parent) lineage.add(parent);
    }
  }
  return lists;
}
