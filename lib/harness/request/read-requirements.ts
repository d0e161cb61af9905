import type { Requirement } from '@/lib/core/requirement';
import { outsideBranches } from './read-condition';
import { readCounts } from './read-counts';
import { readItemCounts } from './read-item-counts';
import { readOrder, readSectionOrder } from './read-order';
import { readTopics } from './read-topics';

const refuses =
  /(?:不要?|无需|不必|不需要|(?:^|[，。；请])别)使?$|(?:\b(?:not|never|without)|n['’]t) (?:(?:put|show|present|give) (?:\w+ ){1,2})?$/i;

function readTable(wording: string): Requirement[] {
  const match =
    /\b(?:with|includ\w+|add|and|as|in) an? (?:\w+ )?table\b(?! of contents)|(?:用|附|加|包含|包括)(?:上|一[张个份])?表格|表格形式/i.exec(
      wording,
    );
  return match && !refuses.test(wording.slice(0, match.index)) ? [{ kind: 'table', value: '', quote: match[0] }] : [];
}

/** The requirements that plain rules can read from a request. */
export function readRequirements(wording: string): Requirement[] {
  const certain = outsideBranches(wording);
  return [readTopics, readCounts, readItemCounts, readTable, readOrder, readSectionOrder].flatMap(
    (read): Requirement[] => read(certain),
  );
}
