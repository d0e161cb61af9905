import { messageOf } from '@/lib/core/errors';
import { clip } from '@/lib/core/text';
import { unpackEntry } from '@/lib/system/zip/read-zip';
import { checkPackage } from '../../package/check-package';
import { openSource, type Source } from '../../package/open-source';
import { parseXml } from '../../package/parse-xml';
import { childrenNamed, closest, type Element, textIn } from '../../package/xml-tree';
import type { Draft } from './draft';
import { elementsOf } from './elements';

const ownText = ({ children }: Element) => children.map((child) => (child.kind === 'text' ? child.text : '')).join('');

function firstDifference(old: Element, saved: Element, aimed: ReadonlySet<Element>): Element | undefined {
  if (old.name !== saved.name || old.attributes !== saved.attributes || ownText(old) !== ownText(saved)) return old;
  const others = (parent: Element) => childrenNamed(parent).filter((child) => !aimed.has(child));
  const [before, after] = [others(old), others(saved)];
  for (const [index, child] of before.entries()) {
    const twin = after[index];
    const found = twin ? firstDifference(child, twin, aimed) : child;
    if (found) return found;
  }
  return after[before.length];
}

function pair(live: Element, saved: Element | undefined, twins: Map<Element, Element>): void {
  if (live.name !== saved?.name) return;
  twins.set(live, saved);
  const children = childrenNamed(saved);
  for (const [index, child] of childrenNamed(live).entries()) pair(child, children[index], twins);
}

function contentFaults({ file, intent, say }: Draft, saved: Source): string[] {
  const faults: string[] = [];
  const twins = new Map<Element, Element>();
  const compared = new Set<string>();
  for (const [path, { root, given }] of intent.parts) {
    const live = elementsOf(root);
    const isAimed = [given, live].some((list) => list.some((each) => intent.aimed.has(each)));
    if (!isAimed && file.has(path) && !live.some((each) => intent.checks.has(each))) continue;
    const now = parseXml(saved.text(path));
    pair(root, now, twins);
    if (live.some((each) => intent.gone.has(each))) {
      faults.push(say(`${path} still holds something that was deleted.`, `${path} 中仍有应删除的内容。`));
    }
    if (!isAimed || !file.has(path)) continue;
    compared.add(path);
    const old = parseXml(file.text(path));
    const aimed = new Set([
      ...elementsOf(old).filter((_, index) => intent.aimed.has(given[index] ?? old)),
      ...live.flatMap((each) => (intent.aimed.has(each) && twins.get(each)) || []),
    ]);
    const changed = firstDifference(old, now, aimed);
    if (!changed) continue;
    const near = clip(textIn(closest(changed, /^[wa]:p$/) ?? changed), 40) || changed.name;
    faults.push(
      say(`${path} changed near “${near}”, which no edit asked for.`, `${path} 在“${near}”附近有未要求的改动。`),
    );
  }

  for (const [element, checks] of intent.checks) {
    const twin = twins.get(element);
    for (const { edit, check } of checks.values()) {
      if (twin && check(twin, (live) => twins.get(live))) continue;
      faults.push(say(`Edit ${edit} does not show in the saved file.`, `第 ${edit} 项修改未出现在保存的文件中。`));
    }
  }

  for (const path of new Set([...file.entries, ...saved.entries].map(({ name }) => name))) {
    if (compared.has(path) || intent.rewritten.has(path)) continue;
    if (file.has(path) && saved.has(path) && unpackEntry(saved.entry(path)).equals(file.bytes(path))) continue;
    faults.push(say(`${path} changed, which no edit asked for.`, `${path} 有未要求的改动。`));
  }
  return faults;
}

/** Reopens the saved bytes, and holds them against the file as it was given and what the edits meant to do. */
export function findFaults(draft: Draft, given: Uint8Array, bytes: Uint8Array): string[] {
  const found = checkPackage(bytes);
  const known = found.length > 0 ? checkPackage(given) : [];
  const broken = (problem: string) =>
    draft.say(`The saved file is faulty: ${problem}.`, `保存的文件有错误：${problem}。`);
  const faults = found.filter((fault) => !known.includes(fault)).map(broken);
  try {
    return [...new Set([...faults, ...contentFaults(draft, openSource(bytes))])];
  } catch (cause) {
    return [...new Set([...faults, broken(messageOf(cause))])];
  }
}
