import type { Check } from '@/lib/core/quality';
import { fold } from '@/lib/core/text';
import { decide, type Expectations, problemIn } from '../check';
import type { Passage } from '../passages';

const address = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|\bhttps?:\/\/[\w./?=&%#~:-]*[\w/]/g;

/** A prefix and a serial number, or more digits than a figure holds exactly. */
const code =
  /(?<![\w-])(?!FY|CY|USD|EUR|GBP|CNY|RMB|ISO|GB)[A-Z]{1,6}-?\d{3,}(?:-\d+)*(?![\w%]|[.,]\d)|(?<![\w.])\d{14,}[\dX](?!\w)/g;
const seriesOf = (id: string): string => id.replace(/\d|X$/g, '0');

/**
 * An email or web address must be one that a source gives, and so must an id like those in a source, such as SO-1040.
 * There is no check where the text has none.
 */
export function checkContacts(passages: readonly Passage[], expectations: Expectations): Check[] {
  const { request, sources, labels, language } = expectations;
  const material = [request, ...sources, ...labels];
  const ids = material.flatMap((text) => text.normalize('NFKC').toUpperCase().match(code) ?? []);
  const series = new Set(ids.map(seriesOf));
  const found = passages.flatMap(({ text, section }) =>
    [...(text.match(address) ?? []), ...(text.match(code) ?? []).filter((id) => series.has(seriesOf(id)))].map(
      (each) => ({ found: each, where: section }),
    ),
  );
  if (found.length === 0) return [];
  const given = new Set(
    material
      .flatMap((text) => text.match(address) ?? [])
      .concat(ids)
      .map(fold),
  );
  const expected = { en: 'Every email, web address and id comes from a source.', zh: '邮箱、网址和编号均有出处。' };
  const fix = { en: 'Copy it exactly from the source, or leave a blank.', zh: '请按材料原样填写，或留空待填。' };
  const problems = found.flatMap((each) =>
    given.has(fold(each.found)) ? [] : problemIn(language, { ...each, expected, fix }),
  );
  const fail = { en: 'Addresses or ids that no source gives', zh: '以下地址或编号没有出处' };
  return [decide({ id: 'contacts', dimension: 'accuracy', required: true, pass: expected, fail }, problems, language)];
}
