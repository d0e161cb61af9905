import type { Notice } from '@/lib/core/notice';
import {
  attribute,
  childNamed,
  childrenOf,
  elementPattern,
  elementsNamed,
  rootOf,
  withChild,
  withChildren,
} from '../package/markup';
import { kindOf, openSource, type Source } from '../package/open-source';
import { packXml } from './growing-part';
import { joinedPackage } from './joined-package';
import type { Joiner } from './joiner';
import { partCopier } from './part-copier';
import { listSlides, slideNumberField } from './slide-texts';

const masterKinds = ['slideMaster', 'notesMaster'];
const notices = {
  join_comments: 'Comments on slides are kept only for the first deck of the joined file.',
  join_slide_numbers:
    'The template draws slide numbers on a layout or master, so they count through the joined file. Use Insert > Slide Number in the template to have them restart.',
};

/** The first deck stays as it is. The others add their slides, and any layout of theirs that differs. */
export function joinPptx(firstFile: Uint8Array): Joiner {
  const first = openSource(firstFile);
  const joined = joinedPackage();
  const presentation = rootOf(first.text(first.main));
  const masters = first.relationships(first.main).filter((each) => kindOf(each) === 'slideMaster');
  const layouts = new Set(masters.flatMap(({ target }) => first.relationships(target).map((each) => each.target)));
  const newLayouts: { master: string; id: string }[] = [];
  const newSlides: string[] = [];
  const raised = new Set<keyof typeof notices>();
  const frame = frameOf(first);
  let count = 0;

  function add(file: Uint8Array): void {
    if (count++ === 0) {
      partCopier(first, joined, {}).copyPackage();
      return;
    }
    const source = openSource(file);
    if (frameOf(source) !== frame) throw new Error('its slide size or masters differ from those of the first file');
    const slides = listSlides(source);
    const numbers = new Map(slides.map(({ relationship, number }) => [relationship.target, number]));
    const copier = partCopier(source, joined, {
      fromFirst: masterKinds,
      omit: ['comments'],
      edits: { slide: (xml, path) => withoutComments(freezeNumber(xml, numbers.get(path) ?? 0)) },
    });
    for (const { relationship } of slides) {
      newSlides.push(joined.relate(first.main, copier.copy(relationship)));
      for (const related of source.relationships(relationship.target)) {
        if (kindOf(related) === 'comments') raised.add('join_comments');
        if (kindOf(related) !== 'slideLayout') continue;
        const layout = copier.copy(related);
        const master = source.relationships(related.target).find((each) => kindOf(each) === 'slideMaster')?.target;
        if (!master) throw new Error(`${related.target} has no master`);
        if (count === 2 && [related.target, master].some((path) => drawsNumber(source.text(path)))) {
          raised.add('join_slide_numbers');
        }
        if (!layouts.has(layout.target)) newLayouts.push({ master, id: joined.relate(master, layout) });
        layouts.add(layout.target);
      }
    }
  }

  function finish() {
    // Masters and layouts draw their ids from one range.
    const listings = [presentation, ...masters.map(({ target }) => first.text(target))].join('');
    let layoutId = highestId(listings, 'p:sld(?:Master|Layout)Id', 2 ** 31);
    for (const { target } of masters) {
      const added = newLayouts
        .filter(({ master }) => master === target)
        .map(({ id }) => `<p:sldLayoutId id="${++layoutId}" r:id="${id}"/>`);
      const xml = rootOf(first.text(target)).replace('</p:sldLayoutIdLst>', (end) => added.join('') + end);
      joined.write(target, packXml(xml));
    }
    joined.write(first.main, packXml(withSlides(presentation, newSlides)));
    return { bytes: joined.toBytes(), notices: [...raised].map((code): Notice => ({ code, message: notices[code] })) };
  }

  return { add, finish };
}

function frameOf(source: Source): string {
  const masters = source.relationships(source.main).filter((each) => masterKinds.includes(kindOf(each)));
  const size = elementsNamed(source.text(source.main), 'p:sldSz');
  return JSON.stringify([size, masters.map(({ target }) => [target, source.entry(target).crc]).sort()]);
}

/** A deck has one run of slide numbers, so the field becomes the text that it showed. */
function freezeNumber(slide: string, number: number): string {
  return slide.replace(
    slideNumberField,
    (field) => `<a:r>${childNamed(field, 'a:rPr') ?? ''}<a:t>${number}</a:t></a:r>`,
  );
}

function withoutComments(slide: string): string {
  return slide.replace(/<p:ext\s[^>]*>\s*<\w+:commentRel\s[^>]*>\s*<\/p:ext>/g, '');
}

/** A placeholder is only a pattern for slides. Any other shape is drawn on them. */
function drawsNumber(layout: string): boolean {
  return elementsNamed(layout, 'p:sp').some((shape) => shape.includes('type="slidenum"') && !shape.includes('<p:ph'));
}

function highestId(xml: string, name: string, least: number): number {
  return Math.max(least, ...elementsNamed(xml, name).map((element) => Number(attribute(element, 'id') ?? 0)));
}

function withSlides(presentation: string, relationshipIds: readonly string[]): string {
  const firstId = highestId(presentation, 'p:sldId', 255) + 1;
  const extend = (list: string, entry: (id: number, relationshipId: string) => string) =>
    withChildren(list, [...childrenOf(list), ...relationshipIds.map((each, index) => entry(firstId + index, each))]);
  const slides = extend(
    childNamed(presentation, 'p:sldIdLst') ?? '<p:sldIdLst/>',
    (id, relationshipId) => `<p:sldId id="${id}" r:id="${relationshipId}"/>`,
  );
  // Where a deck has sections, every slide must be in one.
  let sections = elementsNamed(presentation, 'p14:sldIdLst').length;
  return withChild(presentation, slides, ['p:sldSz', 'p:notesSz']).replace(elementPattern('p14:sldIdLst'), (list) =>
    --sections === 0 ? extend(list, (id) => `<p14:sldId id="${id}"/>`) : list,
  );
}
