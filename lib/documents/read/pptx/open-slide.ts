import type { OfficePackage } from '../../package/open-package';
import { kindOf } from '../../package/open-source';
import { attributeOf } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element } from '../../package/xml-tree';
import { themePrefix } from '../../shape-names';
import type { LossCode, Losses } from './losses';

export interface OpenSlide {
  file: OfficePackage;
  path: string;
  root: Element;
  layout?: Element;
  master?: Element;
  /** Its shapes' names can be trusted to say what they are. */
  isOurs: boolean;
  lose: (code: LossCode, count?: number) => void;
}

export function relatedPart(file: OfficePackage, path: string | undefined, kind: string): string | undefined {
  const found = file.relationships(path ?? '').find((each) => kindOf(each) === kind && !each.external);
  return found && file.has(found.target) ? found.target : undefined;
}

export function openSlide(file: OfficePackage, path: string, number: number, losses: Losses): OpenSlide {
  const layoutPath = relatedPart(file, path, 'slideLayout');
  const masterPath = relatedPart(file, layoutPath, 'slideMaster');
  const [layout, master, theme] = [layoutPath, masterPath, relatedPart(file, masterPath, 'theme')].map((each) =>
    each ? file.xml(each) : undefined,
  );
  const root = file.xml(path);
  if (!childAt(root, 'p:cSld', 'p:spTree')) throw new Error(`${path} is not a slide`);
  const isOurs = attributeOf(theme, 'name').startsWith(themePrefix);
  return { file, path, root, layout, master, isOurs, lose: (code, count) => losses.add(code, number, count) };
}

export function shapesOf(part: Element | undefined): Element[] {
  return childrenNamed(childAt(part, 'p:cSld', 'p:spTree'));
}

/** A shape's first child holds its `p:cNvPr`, with its name, and its `p:nvPr`. */
export function about(shape: Element, name: 'p:cNvPr' | 'p:nvPr' = 'p:cNvPr'): Element | undefined {
  return childNamed(childrenNamed(shape)[0], name);
}

const tagOf = (shape: Element) => childNamed(about(shape, 'p:nvPr'), 'p:ph');

/** Empty for a shape that fills no placeholder. */
export function placeholderType(shape: Element): string {
  const tag = tagOf(shape);
  return tag ? attributeOf(tag, 'type') || 'obj' : '';
}

/** A master has only these kinds. */
export function familyOf(shape: Element): string {
  const type = placeholderType(shape);
  return /^(?:|dt|ftr|sldNum|hdr|sldImg)$/.test(type) ? type : /^(?:title|ctrTitle)$/.test(type) ? 'title' : 'body';
}

/** The shape, and then the placeholders of the layout and the master from which it takes what it does not say. */
export function lineageOf(shape: Element, { layout, master }: OpenSlide): Element[] {
  const family = familyOf(shape);
  if (!family) return [shape];
  const indexOf = (each: Element) => attributeOf(tagOf(each), 'idx') || '0';
  const kin = shapesOf(layout).filter((each) => familyOf(each) === family);
  const parent =
    kin.find((each) => indexOf(each) === indexOf(shape)) ??
    kin.find((each) => placeholderType(each) === placeholderType(shape));
  return [shape, parent, shapesOf(master).find((each) => familyOf(each) === family)].filter(
    (each) => each !== undefined,
  );
}
