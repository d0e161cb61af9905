import { fold } from '@/lib/core/text';
import type { Name } from './name';

/** Common given names that are seldom anything else, so not Will, May, Mark or Grant. */
const givenNames = new Set(
  `Aaron Abigail Adam Adrian Ahmed Aisha Alan Albert Alex Alexander Alexandra Ali Alice Alicia Alison Amanda Amelia Amir Amy
  Ana Andrea Andrew Angela Anita Ann Anna Anne Anthony Antonio Arjun Arthur Ashley Barbara Ben Benjamin Beth Betty Bob
  Brandon Brenda Brian Bruce Carl Carla Carlos Carmen Carol Caroline Catherine Charles Charlotte Chloe Chris Christina
  Christine Christopher Claire Clara Colin Craig Cynthia Dan Dana Daniel David Deborah Dennis Derek Diana Diane Diego
  Donald Donna Dorothy Douglas Edward Eleanor Elena Elizabeth Ellen Emily Emma Eric Erin Ethan Eva Evelyn Fatima Felix
  Fiona Frances Gabriel Gary Gavin Geoffrey George Gerald Gordon Graham Greg Gregory Hannah Harold Harriet Harry Hassan
  Heather Helen Henry Howard Hugh Ian Ingrid Irene Isaac Isabel Ivan Jack Jacob James Jane Janet Jason Jeff Jeffrey
  Jennifer Jenny Jeremy Jessica Jim Joan Joanna Joe John Jonathan Jose Joseph Joshua Joyce Juan Judith Julia Julian Julie
  Justin Karen Kate Katherine Kathleen Keith Kelly Kenneth Kevin Kimberly Laura Lauren Lawrence Lena Leo Leonard Liam
  Linda Lisa Louise Lucas Lucy Luis Luke Lydia Marco Marcus Margaret Maria Marie Martha Martin Mary Matthew Maya Megan
  Melissa Michael Michelle Miguel Mike Mohammed Monica Nadia Nancy Naomi Natalie Nathan Neil Nicholas Nicole Nina Noah
  Nora Oliver Olivia Omar Oscar Owen Pamela Patricia Patrick Paul Paula Peter Philip Priya Rachel Rahul Raj Ravi Raymond
  Rebecca Richard Robert Roger Ronald Ruth Ryan Sam Samantha Samuel Sandra Sara Sarah Scott Sean Sharon Simon Sofia Sophia
  Sophie Stephanie Stephen Steve Steven Stuart Susan Teresa Thomas Tim Timothy Tina Tom Tony Trevor Victor Vincent Walter
  Wendy William Yusuf Zoe`.split(/\s+/),
);

/** Capitalised words that name a role, a body or a part of a paper. */
const roles = new Set(
  `a all an and applicant assistant attn board both buyer candidate chair chief client clients colleague colleagues
  committee company consultant contractor coordinator council customer customers data dear department director each
  employee employees employer executive facilities families finance for friend friends from general guardian guardians
  guest guests head hiring hr human if it landlord lead leadership legal lender lessee lessor licensee licensor line
  madam management manager managers managing member members neighbour neighbours of office officer on operations our
  owner parent parents parties partner partners party payroll people president professor project provider recipient
  representative resident residents resources sales secretary seller service services shareholders signature sir sirs
  staff student students supervisor supplier suppliers support teacher team tenant tenants the this to valued vendor
  volunteers your yours`.split(/\s+/),
);

const word = "\\p{Lu}[\\p{Ll}'’]+(?:-?\\p{Lu}\\p{Ll}+)?";
const fullName = `${word}(?: \\p{Lu}\\.)?(?: ${word}){1,2}`;
const legalForm =
  '(?:Ltd|Limited|LLC|LLP|Inc|GmbH|PLC|plc|Corp|Corporation|Holdings|& (?:Sons|Co|Partners|Associates))';

const firm = new RegExp(
  `((?:\\p{Lu}[\\p{L}'’-]+ (?:& )?){0,3}\\p{Lu}[\\p{L}'’-]+)(?: Co\\.)?,? ${legalForm}(?![\\p{L}]| \\p{Lu}\\p{Ll})`,
  'gu',
);
const titled = new RegExp(`\\b(?:Mr|Mrs|Ms|Miss|Mx|Dr|Prof)\\.? (${word}(?: ${word})?)`, 'gu');
const introduced = new RegExp(
  `(?:^Dear |\\b(?:[Ss]igned|[Ww]itnessed|[Rr]epresented|[Pp]repared|[Gg]uaranteed) by |\\b(?:Name|Signed|Witness|Attn|Attention|By|Contact|From|To|Cc|For(?: and on behalf of)? [\\w ]{1,30}): |\\b(?:[Rr]egards|[Ss]incerely|faithfully),\\s)(${fullName})`,
  'gmu',
);
const apposed = new RegExp(
  `\\b(?:assistant|deputy|director|officer|adviser|lead|nurse|teacher|engineer|partner|supplier|contractor|subcontractor|provider|insurer|agent|solicitors?|courier|carrier|manager|representative|colleague|guarantor), (${word}(?: ${word}){1,3})[,.]`,
  'gu',
);
const posted = new RegExp(
  `(?<![\\p{L}] )(${word} ${word})(?:,| \\() ?(?:our |the )?(?:${word} ){0,2}(?:Director|Manager|Officer|President|Partner|Secretary|Supervisor|Coordinator|CEO|CFO)\\b`,
  'gu',
);
const pair = new RegExp(`(?<![\\p{L}'’-])(?=(${word})(?: \\p{Lu}\\.)? (${word}))`, 'gu');
const place =
  /^(?:Street|Road|Avenue|Lane|Square|Park|Hall|House|Building|Centre|Center|School|College|University|Day)$/;

const wordsOf = (text: string): string[] => text.replace(/['’]s\b/g, '').match(/[\p{L}'’-]{2,}/gu) ?? [];
const isRole = (each: string): boolean => roles.has(each.toLowerCase());

/** People, known by a title, a given name or the words that bring them in, and firms, known by their legal form. */
export function findEnglishNames(text: string): Name[] {
  const named = (whole: string, words: string[]): Name[] =>
    words.length > 0 ? [{ text: whole, isIn: (material) => words.every((each) => material.includes(fold(each))) }] : [];
  return [
    ...[...text.matchAll(firm)].flatMap(([whole, name = '']) => {
      const words = wordsOf(name).filter((each) => !isRole(each));
      // The first word of a sentence has its capital anyway.
      const opens =
        words.length > 1 &&
        /^(?:Between|By|With|When|Where|Whereas|Under|Both|As|At|In|Pay|Contact)$/.test(words[0] ?? '');
      return named(whole, opens ? words.slice(1) : words);
    }),
    ...[...text.matchAll(titled)].flatMap(([whole, name = '']) =>
      named(
        whole,
        wordsOf(name).filter((each) => !isRole(each)),
      ),
    ),
    ...[...text.matchAll(introduced), ...text.matchAll(apposed), ...text.matchAll(posted)].flatMap(([, name = '']) =>
      wordsOf(name).some(isRole) ? [] : named(name, wordsOf(name)),
    ),
    ...[...text.matchAll(pair)].flatMap(([, first = '', last = '']) =>
      givenNames.has(first) && !isRole(last) && !place.test(last)
        ? named(`${first} ${last}`, wordsOf(`${first} ${last}`))
        : [],
    ),
  ];
}
