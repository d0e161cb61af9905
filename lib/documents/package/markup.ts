// XML as text, for where a tree would cost many times the time and memory, as in joining 2,000 files.
// Values stay escaped as they were written, and names carry the prefixes that every Office program uses.

export function startTag(element: string): string {
  return element.slice(0, element.indexOf('>') + 1);
}

/** An attribute of the element's own tag. */
export function attribute(element: string | undefined, name: string): string | undefined {
  const found = element && new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)')`).exec(startTag(element));
  return found ? (found[1] ?? found[2]) : undefined;
}

export function withAttribute(element: string, name: string, value: string | number): string {
  const tag = startTag(element);
  const without = tag.replace(new RegExp(`\\s${name}=(?:"[^"]*"|'[^']*')`), '');
  return without.replace(/\s*\/?>$/, (end) => ` ${name}="${value}"${end}`) + element.slice(tag.length);
}

export function nameOf(element: string): string {
  return /^<([^\s/>]+)/.exec(element)?.[1] ?? '';
}

/** Matches each element of this name, where none holds another. One that is never closed runs to the end, and is searched once. */
export function elementPattern(name: string): RegExp {
  return new RegExp(`<${name}(?=[\\s/>])[^<>]*?(?:/>|>.*?(?:</${name}>|$))`, 'gs');
}

export function elementsNamed(xml: string, name: string): string[] {
  return xml.match(elementPattern(name)) ?? [];
}

/** The `w:val` of the first element of this name. */
export function settingOf(xml: string | undefined, name: string): string | undefined {
  return attribute(xml && new RegExp(`<${name}\\s[^>]*>`).exec(xml)?.[0], 'w:val');
}

/** A part without what goes before its root element. */
export function rootOf(xml: string): string {
  return xml.slice(xml.search(/<[^?!]/)).trimEnd();
}

export function childrenOf(element: string): string[] {
  const children: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: tag, index } of element.matchAll(/<!--.*?-->|<[^>]*>/gs)) {
    if (tag[1] === '!' || tag[1] === '?') continue;
    if (tag[1] !== '/' && ++depth === 2) start = index;
    if ((tag[1] === '/' || tag.endsWith('/>')) && --depth === 1)
      children.push(element.slice(start, index + tag.length));
  }
  if (depth !== 0) throw new Error(`its ${nameOf(element)} element is not well-formed`);
  return children;
}

export function childNamed(element: string | undefined, name: string): string | undefined {
  return element && childrenOf(element).find((child) => nameOf(child) === name);
}

export function withChildren(element: string, children: readonly string[]): string {
  return `${startTag(element).replace(/\/>$/, '>')}${children.join('')}</${nameOf(element)}>`;
}

/** Replaces the child of the same name, or else adds it before the first of those that the schema puts after it. */
export function withChild(element: string, child: string, followers: readonly string[]): string {
  const children = childrenOf(element);
  const names = children.map(nameOf);
  if (names.includes(nameOf(child))) return withChildren(element, children.with(names.indexOf(nameOf(child)), child));
  const at = names.findIndex((name) => followers.includes(name));
  return withChildren(element, children.toSpliced(at < 0 ? children.length : at, 0, child));
}
