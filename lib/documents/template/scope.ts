/** One step after a `|`. A code is Excel's. */
export type Format = { type: 'date' | 'number'; code: string } | { type: 'rmb' | 'sum' };

/** A field with its formats. A tag that stands several times in one scope is one slot. */
export interface Slot {
  /** As the template spells it, trimmed. */
  field: string;
  formats: Format[];
}

/** `{{#field}}…{{/field}}`, or `{{^field}}…{{/field}}` when inverted. */
export interface Section {
  field: string;
  inverted: boolean;
  /** It opens in one table cell and closes in another, so it keeps or repeats whole table rows. */
  spansCells: boolean;
  body: Scope;
}

/** What a template asks for, with nothing of how its file is laid out. */
export interface Scope {
  slots: Slot[];
  sections: Section[];
}

/** What one document puts in a scope. Plain data, so that it can cross to another thread. */
export interface Content {
  /** The text of each slot, in the scope's order. */
  values: string[];
  /** For each section, one entry for each time that it stands: none, one, or one a row. */
  sections: Content[][];
}

export function slotsIn({ slots, sections }: Scope): Slot[] {
  return [...slots, ...sections.flatMap(({ body }) => slotsIn(body))];
}

export function sectionsIn({ sections }: Scope): Section[] {
  return sections.flatMap((section) => [section, ...sectionsIn(section.body)]);
}
