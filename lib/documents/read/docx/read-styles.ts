import { docxStyles } from '../../docx-styles';
import { attribute, elementsNamed } from '../../package/markup';
import type { OfficePackage } from '../../package/open-package';
import { parseXml } from '../../package/parse-xml';
import { childNamed, type Element, toXml } from '../../package/xml-tree';
import { companionPath, setting, wordPart } from './parts';
import { type ParagraphLook, paragraphLook, type RunLook, runLook } from './properties';

export type Role = keyof typeof docxStyles | 'title' | 'heading' | 'caption' | 'contents';

export interface Style {
  role?: Role;
  paragraph: ParagraphLook;
  run: RunLook;
  /** The definitions of the style and of those that it is based on, nearest first. */
  chain: Element[];
}

export interface Styles {
  /** Without an id, the default paragraph style. */
  get: (id?: string) => Style;
  size: number;
  /** Octavo wrote the file, so every part is marked and nothing need be guessed. */
  isOurs: boolean;
}

const simplified = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

const builtIn: [RegExp, Role][] = [
  [/^(?:title|标题)$/, 'title'],
  [/^(?:heading|标题)[1-9]$/, 'heading'],
  [/^(?:caption|题注|tablecaption)$/, 'caption'],
  [/^(?:toc|contents|目录|wpsoffice手动目录)(?:[1-9]|heading)$/, 'contents'],
  [/^副标题$/, 'subtitle'],
  [/^(?:intensequote|quotations|blocktext|引用)$/, 'quote'],
  [/^(?:htmlpreformatted|preformattedtext|sourcecode)$/, 'code'],
];

function roleOf(name: string): Role | undefined {
  const own = (Object.keys(docxStyles) as (keyof typeof docxStyles)[]).find(
    (role) => docxStyles[role].toLowerCase() === name,
  );
  return own ?? builtIn.find(([pattern]) => pattern.test(name))?.[1];
}

/** A file defines hundreds of styles and uses a few, so each is parsed when it is first asked for. */
export function readStyles(file: OfficePackage): Styles {
  const path = companionPath(file, 'styles');
  const written = path ? file.text(path) : '';
  const xml = !path || written.includes('<w:styles') ? written : toXml(wordPart(file, path));
  const sources = new Map<string | undefined, string>();
  let defaultId = '';
  for (const source of elementsNamed(xml, 'w:style')) {
    const id = /\sw:styleId=["']([^"']*)/.exec(source)?.[1];
    sources.set(id, source);
    if (/^[^>]*w:default=["'](?:1|true|on)/.test(source) && attribute(source, 'w:type') === 'paragraph') {
      defaultId = id ?? '';
    }
  }

  const none: Style = { paragraph: {}, run: {}, chain: [] };
  const styles = new Map<string, Style>();
  function get(id = defaultId): Style {
    const known = styles.get(id);
    if (known) return known;
    // Ends a chain of styles that are based on each other.
    styles.set(id, none);
    const source = sources.get(id);
    const definition = source === undefined ? undefined : parseXml(source);
    const baseId = setting(definition, 'w:basedOn');
    const base = baseId ? get(baseId) : none;
    const name = simplified(setting(definition, 'w:name') ?? id);
    const role = roleOf(name) ?? roleOf(simplified(id));
    const level = role === 'heading' ? Number(/\d$/.exec(name)?.[0] ?? id.at(-1)) : undefined;
    const style: Style = {
      role: role ?? base.role,
      paragraph: {
        ...base.paragraph,
        ...paragraphLook(childNamed(definition, 'w:pPr')),
        ...(level && { outline: level - 1 }),
      },
      run: { ...base.run, ...runLook(childNamed(definition, 'w:rPr')) },
      chain: definition ? [definition, ...base.chain] : [],
    };
    styles.set(id, style);
    return style;
  }

  const [defaults] = elementsNamed(xml, 'w:rPrDefault');
  const size = (defaults && runLook(childNamed(parseXml(defaults), 'w:rPr')).size) || 20;
  return { get, size, isOurs: /<w:name w:val="Key ?Figure ?Label"/i.test(xml) };
}
