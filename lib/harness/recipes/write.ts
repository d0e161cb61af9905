import type { OutputFormat } from '@/lib/core/formats';
import { requiredCount, requiredTopics } from '@/lib/core/requirement';
import { capitalise, clip, lettersOf, namesTopic } from '@/lib/core/text';
import type { Block, Document } from '@/lib/documents/tree';
import { checkSource } from '../analysis/check-source';
import { studyOf } from '../analysis/plan-study';
import { noteSource } from '../analysis/source-notes';
import { readStudy, studySteps } from '../analysis/study';
import type { Brief } from '../brief';
import type { Repairs, Results } from '../graph';
import { askOutline, type Outline, outlineSchema } from '../prose/ask-outline';
import { piecesOf, wholeForm } from '../prose/assign-pieces';
import { customs } from '../prose/customs';
import { asDeck } from '../prose/deck';
import { excerptNotices, materialFor } from '../prose/material';
import { proseStep } from '../prose/prose-step';
import { type Prose, readPieces, withoutNumbering } from '../prose/read-pieces';
import { fulfilsRequest, isConsistent, isFaithful, requirementQuestions, topicQuestion } from '../prose/rubric';
import type { Recipe } from '../recipe';
import { renderSteps, templateOf } from '../render-steps';

function sectionRange({ requirements, formats, look }: Brief): { min: number; max: number } {
  const topics = requiredTopics(requirements).length;
  const slides = formats.includes('pptx') ? requiredCount(requirements, 'slides') : undefined;
  if (!slides) return { min: Math.max(2, topics), max: topics > 0 ? topics + 3 : 7 };
  const opening = look.contents ? 2 : 1;
  const max = Math.min(40, Math.max(1, topics, (slides.max ?? (slides.min ?? 0) + 2) - opening));
  return { min: Math.min(max, Math.max(1, (slides.min ?? 4) - opening)), max };
}

/** For when the model gives no title: "Write a travel policy covering…" is a "Travel policy". */
function titleFrom(wording: string): string {
  const subject = wording
    .replace(
      /^(?:please )?(?:write|draft|make|create|prepare)(?: me| us)? (?:an? |the )?|^(?:请|帮我)*(?:写|起草|做|生成)一?[份篇个封]?/i,
      '',
    )
    .split(/[\n,，。:：]|\. | (?:covering|that|saying) /)[0];
  return capitalise(clip(subject || wording, 60));
}

/** Drops blank and repeated headings, and adds each required topic that the model left out. */
function complete({ title, numbered, sections }: Outline, topics: readonly string[]): Outline {
  const distinct = new Map<string, Outline['sections'][number]>();
  for (const { heading, points } of sections) {
    const bare = withoutNumbering(heading);
    if (lettersOf(bare) !== '' && !distinct.has(lettersOf(bare)))
      distinct.set(lettersOf(bare), { heading: bare, points });
  }
  const kept = [...distinct.values()];
  const missing = topics.filter((topic) => !kept.some(({ heading }) => namesTopic(heading, topic)));
  const closes = /conclusion|summary|next steps|附则|总结|结语/i.test(kept.at(-1)?.heading ?? '');
  const added = missing.map((topic) => ({ heading: capitalise(topic), points: '' }));
  return { title: title.trim(), numbered, sections: kept.toSpliced(kept.length - Number(closes), 0, ...added) };
}

/** The sections whose order the request gives change places among themselves, and the others stay. */
function inAskedOrder(sections: Outline['sections'], { requirements }: Brief): Outline['sections'] {
  const asked = requirements.flatMap((each) => (each.kind === 'order' && each.sections) || []);
  const rankOf = ({ heading }: Outline['sections'][number]): number =>
    asked.findIndex((topic) => namesTopic(heading, topic));
  const sorted = sections.filter((section) => rankOf(section) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
  return sections.map((section) => (rankOf(section) >= 0 && sorted.shift()) || section);
}

/** Prose by the model: an outline, its sections side by side, then the file. A short piece is one call. */
export const writeRecipe: Recipe<Outline> = {
  name: 'write',
  applies: () => true,
  needsModel: true,
  learnsFromSimilar: true,
  outlineSchema,
  isReusable: ({ sections }, { sheet, texts }) => sections.length > 0 && !sheet && texts.length === 0,

  async outline(brief, { ask, similar }) {
    const topics = requiredTopics(brief.requirements);
    const plain = { title: titleFrom(brief.wording), numbered: false, sections: [] };
    if (wholeForm(brief)) return plain;
    const template = templateOf(brief);
    const guidance = { topics, sections: sectionRange(brief), similar, covers: template && customs[template].covers };
    const outline = await ask((model, signal) => askOutline(model, brief, guidance, signal), {
      en: 'The document follows the request’s own topics instead.',
      zh: '改按请求中的主题撰写。',
    });
    const whole = complete(outline ? { ...outline, title: outline.title.trim() || plain.title } : plain, topics);
    return { ...whole, sections: inAskedOrder(whole.sections, brief) };
  },

  compile(brief, outline) {
    const { sheet, language, requirements } = brief;
    const studied = sheet && {
      sheet,
      language,
      study: studyOf(sheet, brief),
    };
    const checks = studied
      ? [checkSource(studied.sheet, noteSource(studied.sheet, studied.study, language), language)]
      : [];
    const queries = studied ? studySteps(studied) : [];
    const findings = (results: Results): string => (studied ? readStudy(studied, results).digest : '');
    const pieces = piecesOf(brief, outline);
    const read = (results: Results, repairs: Repairs): Prose =>
      readPieces(pieces, { results, repairs, title: outline.title, language });

    function compose(results: Results, repairs: Repairs, format: OutputFormat): Document {
      const prose = read(results, repairs);
      const blocks = pieces.flatMap(({ id, heading }): Block[] => [
        ...(heading === null ? [] : [{ type: 'heading', level: 1, text: heading } as const]),
        ...(prose.blocks.get(id) ?? []),
      ]);
      const document = { title: brief.title ?? prose.title ?? outline.title, language, blocks };
      return format === 'pptx' ? asDeck(document, brief) : document;
    }

    const fromMemory = {
      code: 'from_memory',
      message: {
        en: 'It was written from the model’s own knowledge, with no source to check against.',
        zh: '内容来自模型自身的知识，没有可供核对的材料。',
      }[language],
    };
    const stem = outline.sections.length > 0 ? (brief.title ?? outline.title) : undefined;
    const ids = (steps: readonly { id: string }[]): string[] => steps.map(({ id }) => id);
    return {
      steps: [
        ...queries,
        ...pieces.map((piece) => proseStep(piece, brief, ids(queries), findings)),
        ...renderSteps(brief, ids(pieces), compose, { stem }),
      ],
      evidence(results, repairs) {
        const { facts = [], labels = [], digest = '' } = studied ? readStudy(studied, results) : {};
        const { cutOff, notices } = read(results, repairs);
        const material = materialFor(brief, digest, brief.request);
        return {
          facts,
          labels,
          material,
          cutOff,
          computed: '',
          questions: [
            fulfilsRequest,
            ...requiredTopics(requirements).map(topicQuestion),
            ...requirementQuestions(requirements),
            material ? isFaithful : isConsistent,
          ],
          checks,
          notices: [...notices, ...excerptNotices(brief, digest), ...(brief.generalKnowledge ? [fromMemory] : [])],
        };
      },
    };
  },
};
