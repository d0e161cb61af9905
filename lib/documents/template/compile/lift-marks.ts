import {
  ancestorsOf,
  copyOf,
  type Element,
  element,
  isNamed,
  type Mark,
  type Node,
  replace,
} from '../../package/xml-tree';

export function commonAncestor(one: Node, other: Node): Element | undefined {
  const above = ancestorsOf(other);
  return ancestorsOf(one).find((ancestor) => above.includes(ancestor));
}

const isSetting = (node: Node): node is Element => isNamed(node, /Pr$/);

/** Makes a mark a child of `target`, and cuts in two each run, link or control that it was in the middle of. */
export function liftMark(mark: Mark, target: Element | undefined): void {
  for (let parent = mark.parent; parent?.parent && parent !== target; parent = mark.parent) {
    const holdsText = /^[wa]:t$/.test(parent.name);
    const counts = (node: Node) => (node.kind === 'text' ? holdsText : !isSetting(node));
    const index = parent.children.indexOf(mark);
    if (!parent.children.slice(0, index).some(counts)) replace(parent, mark, parent);
    else if (!parent.children.slice(index + 1).some(counts)) replace(parent, parent, mark);
    else {
      const after = parent.children.splice(index + 1);
      const rest = element(parent.name, parent.attributes, [
        ...parent.children.filter(isSetting).map(copyOf),
        ...after,
      ]);
      rest.isCopy = true;
      replace(parent, parent, mark, rest);
    }
    // A run of a slide must hold a text element, so one that held only the mark goes whole.
    if (!parent.children.some(counts)) replace(parent);
  }
}
