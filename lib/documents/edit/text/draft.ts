import { OctavoError } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { changePackage } from '../../package/change-package';
import { type OfficePackage, openPackage } from '../../package/open-package';
import { kindOf, type Relationship, relationshipsPath } from '../../package/open-source';
import { ancestorsOf, type Element, replace } from '../../package/xml-tree';
import type { NamedFile } from '../../read/reader';
import { elementsOf, rootOf } from './elements';

/** Asked of an element's twin in the saved file. */
export type Check = (saved: Element, twinOf: (live: Element) => Element | undefined) => boolean;

/** What the edits meant to do, against which the saved file is verified. */
export interface Intent {
  /** Each part that was read, with its elements as they were given. */
  parts: Map<string, { root: Element; given: Element[] }>;
  /** Changed, added, moved or removed on purpose. */
  aimed: Set<Element>;
  gone: Set<Element>;
  /** Parts that were added or removed, and lists of relationships and types that changed with them. */
  rewritten: Set<string>;
  checks: Map<Element, Map<string, { edit: number; check: Check }>>;
  /** The number of the edit that is being made. */
  edit: number;
}

/** A file that is being edited. Whatever changes without being aimed at is a fault. */
export interface Draft {
  file: OfficePackage;
  intent: Intent;
  notices: Notice[];
  say: (en: string, zh: string) => string;
  refusal: (en: string, zh: string) => OctavoError;
  notice: (code: string, en: string, zh: string) => void;
  part: (path: string) => Element;
  pathOf: (element: Element) => string;
  aim: (...elements: Element[]) => void;
  /** Replaces an earlier expectation of the same aspect. */
  expect: (element: Element, aspect: string, check: Check) => void;
  remove: (element: Element) => void;
  relationships: (from: string) => Relationship[];
  related: (from: string, kind: string) => string[];
  relate: (from: string, kind: string, target: string) => string;
  unrelate: (from: string, id: string) => void;
  /** Adds a part with a path like this one, and gives its path. */
  add: (like: string, xml: string, contentType: string) => string;
  save: () => Uint8Array;
}

const typesPath = '[Content_Types].xml';

function idsNamedIn(root: Element): string[] {
  return elementsOf(root).flatMap(({ attributes }) =>
    Array.from(attributes.matchAll(/\s(?:r:\w+|o:relid)\s*=\s*["']([^"']+)/g), ([, id = '']) => id),
  );
}

export function openDraft(source: NamedFile, format: 'docx' | 'pptx', language: Language): Draft {
  const file = openPackage(source, format, 'edit');
  const changes = changePackage(file);
  const intent: Intent = {
    parts: new Map(),
    aimed: new Set(),
    gone: new Set(),
    rewritten: new Set(),
    checks: new Map(),
    edit: 0,
  };
  const notices: Notice[] = [];
  const links = new Map<string, Relationship[]>();
  const named = new Map<string, string[]>();
  const added: string[] = [];
  const say = (en: string, zh: string) => (language === 'zh' ? zh : en);
  const nameOf = (path: string) => (file.has(path) ? file.entry(path).name : path);
  const relationships = (from: string) => links.get(nameOf(from)) ?? file.relationships(from);

  function part(path: string): Element {
    const known = intent.parts.get(nameOf(path));
    if (known) return known.root;
    const root = changes.edit(path);
    intent.parts.set(nameOf(path), { root, given: elementsOf(root) });
    named.set(nameOf(path), idsNamedIn(root));
    return root;
  }

  function relink(from: string, list: Relationship[]): void {
    links.set(nameOf(from), list);
    intent.rewritten.add(nameOf(relationshipsPath(from)));
  }

  function unrelate(from: string, id: string): void {
    const others = relationships(from).filter((each) => each.id !== id);
    if (others.length === relationships(from).length) return;
    changes.unrelate(from, id);
    relink(from, others);
  }

  function reachable(linksOf: (from: string) => Relationship[]): Set<string> {
    const found = new Set(['']);
    for (const from of found) for (const link of linksOf(from)) if (!link.external) found.add(nameOf(link.target));
    return found;
  }

  /** What was deleted must not stay in the file, where anyone could unzip it. */
  function sweep(): void {
    for (const [path, ids] of named) {
      const kept = new Set(ids.length > 0 ? idsNamedIn(part(path)) : []);
      for (const id of ids) if (!kept.has(id)) unrelate(path, id);
    }
    if (links.size === 0) return;
    const kept = reachable(relationships);
    for (const path of [...reachable(file.relationships), ...added].filter((each) => !kept.has(each))) {
      for (const element of intent.parts.get(path)?.given ?? []) intent.checks.delete(element);
      for (const each of [path, nameOf(relationshipsPath(path)), typesPath]) intent.rewritten.add(each);
      intent.parts.delete(path);
      changes.remove(path);
    }
  }

  function aim(...elements: Element[]): void {
    for (const element of elements) {
      intent.aimed.add(element);
      for (const each of [element, ...ancestorsOf(element)]) intent.checks.get(each)?.delete('markup');
    }
  }

  if (!/^[wp]:/.test(file.xml(file.main).name)) {
    const en = `${file.filename} names its markup as no Office program does. Open it and save it again.`;
    throw new OctavoError('unsupported', say(en, `${file.filename} 的内部写法不常见，请用 Office 或 WPS 另存后再试。`));
  }
  return {
    file,
    intent,
    notices,
    say,
    part,
    aim,
    relationships,
    unrelate,
    refusal: (en, zh) => new OctavoError('invalid_input', say(en, zh)),
    notice(code, en, zh) {
      const message = say(en, zh);
      if (!notices.some((each) => each.message === message)) notices.push({ code, message });
    },
    pathOf(element) {
      const top = rootOf(element);
      return [...intent.parts].find(([, { root }]) => root === top)?.[0] ?? '';
    },
    expect(element, aspect, check) {
      intent.checks.set(element, (intent.checks.get(element) ?? new Map()).set(aspect, { edit: intent.edit, check }));
    },
    remove(element) {
      aim(element);
      intent.gone.add(element);
      for (const each of elementsOf(element)) intent.checks.delete(each);
      replace(element);
    },
    related: (from, kind) =>
      relationships(from)
        .filter((link) => kindOf(link) === kind && !link.external)
        .map(({ target }) => nameOf(target))
        .filter((path) => file.has(path) || added.includes(path)),
    relate(from, kind, target) {
      const id = changes.relate(from, kind, target);
      relink(from, [...relationships(from), { id, type: kind, target, external: false }]);
      return id;
    },
    add(like, xml, contentType) {
      const path = /\d\.xml$/.test(like) || file.has(like) ? changes.freePath(like) : like;
      changes.write(path, xml, `application/vnd.openxmlformats-officedocument.${contentType}+xml`);
      added.push(path);
      intent.rewritten.add(path).add(typesPath);
      part(path);
      return path;
    },
    save() {
      sweep();
      return changes.save();
    },
  };
}
