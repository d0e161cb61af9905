import type { DocumentEdit } from '@/lib/core/document-edit';
import { OctavoError } from '@/lib/core/errors';
import { attributeOf, isSwitchedOn } from '../../package/parse-xml';
import { childNamed, childrenNamed, closest, type Element, elementsIn } from '../../package/xml-tree';
import type { NamedFile } from '../../read/reader';
import type { EditOptions, Editor } from '../editor';
import type { Content, Editing } from '../text/content';
import { openDraft } from '../text/draft';
import { elementsOf, type Spot } from '../text/elements';
import { makeEdits } from '../text/make-edits';
import { paragraphsIn, piecesOf } from '../text/pieces';
import { rowsOf } from '../text/table-cells';
import { addParagraphs } from './add-paragraphs';
import { flowOf, holder, isBlank } from './body-flow';
import { isClause } from './clauses';
import { followContents } from './follow-contents';
import { followReferences } from './follow-references';
import { followTextBoxes } from './follow-text-boxes';
import { formatParagraph, formatRun } from './format-word';
import { outlineWord } from './outline-word';
import { sectionEdits } from './section-edits';
import { followFirstBreak, headingsOf } from './sections';
import { moveBlocks, noteLostReferences, removeBlocks } from './take-blocks';
import { watchSpelled } from './watch-spelled';
import { type WordFile, wordFile } from './word-file';

const areas: Record<string, [string, string]> = {
  'w:tc': ['a table', '表格'],
  'w:txbxContent': ['a text box', '文本框'],
  'w:hdr': ['a header', '页眉'],
  'w:ftr': ['a footer', '页脚'],
  'w:footnote': ['a footnote', '脚注'],
  'w:endnote': ['an endnote', '尾注'],
};

function wordContent(word: WordFile): Content {
  const { draft, body, stories, entries, lists, styles } = word;
  const tables = elementsIn(body, 'w:tbl', /^mc:Fallback$/);
  const numbered = flowOf(body).filter((block) => block.name === 'w:p' && !isBlank(block) && !entries.has(block));
  let markers = { edit: -1, shown: new Map<Element, string>() };
  return {
    draft,
    given: { paragraphs: numbered, tables, rows: new Map(tables.map((table) => [table, rowsOf(table)])) },
    paragraphs(slide) {
      if (slide !== undefined) throw draft.refusal('A Word file has no slides.', 'Word 文档没有幻灯片。');
      return stories.flatMap(paragraphsIn).filter((paragraph) => !entries.has(paragraph));
    },
    roleOf: (paragraph) =>
      closest(paragraph, holder) === body || lists.placeOf(paragraph) ? word.roleOf(paragraph) : 'other',
    isClause: (paragraph) => isClause(word, paragraph),
    markerOf(paragraph) {
      const { edit } = draft.intent;
      if (markers.edit !== edit) markers = { edit, shown: lists.markers(paragraphsIn(body)) };
      return markers.shown.get(paragraph) ?? '';
    },
    areaOf(paragraph) {
      const story = closest(paragraph, /^w:(?:hdr|ftr)$/) ?? closest(paragraph, holder);
      return draft.say(...(areas[story?.name ?? ''] ?? ['the body', '正文']));
    },
    end(): Spot {
      const blocks = childrenNamed(body);
      const last = blocks.findLast(
        (block) => /^w:(?:p|tbl|sdt)$/.test(block.name) && (!isBlank(block) || entries.has(block)),
      );
      const anchor = last ?? blocks[0];
      if (!anchor) throw draft.refusal('The document has no page to write on.', '文档没有可写入的页面。');
      return { anchor, side: last ? 'after' : 'before' };
    },
    add: (lines, spot) => addParagraphs(word, lines, spot),
    remove: (blocks) => removeBlocks(word, blocks),
    move: (blocks, spot) => moveBlocks(word, blocks, spot),
    formatRun,
    formatParagraph: (paragraph, format) => formatParagraph(paragraph, format, styles.sizeOf(paragraph)),
  };
}

export function openWord(file: NamedFile, { language }: EditOptions): Editing {
  const draft = openDraft(file, 'docx', language);
  const word = wordFile(draft);
  const content = wordContent(word);
  const sections = sectionEdits(word, content, headingsOf(word));
  const settings = draft.related(draft.file.main, 'settings').map(draft.file.xml)[0];
  const followers = [
    followFirstBreak(word),
    followReferences(word),
    followContents(word),
    followTextBoxes(word),
    watchSpelled(word),
  ];
  return {
    content,
    divisions(what) {
      if (what === 'section') return sections;
      throw draft.refusal(
        'A Word file has no slides. Use “section” or “paragraph”.',
        'Word 文档没有幻灯片，请用 section 或 paragraph。',
      );
    },
    outline: () => outlineWord(word, content),
    begin() {
      const protection = childNamed(settings, 'w:documentProtection');
      const isEnforced = /^(?:1|true|on)$/.test(attributeOf(protection, 'w:enforcement'));
      const isRestricted =
        !/^(?:none)?$/.test(attributeOf(protection, 'w:edit')) ||
        /1|true|on/.test(attributeOf(protection, 'w:formatting'));
      const hasPassword = /\bw:hash/.test(childNamed(settings, 'w:writeProtection')?.attributes ?? '');
      if (!(isEnforced && isRestricted) && !hasPassword) return;
      const en = `${file.filename} is protected against editing. Stop its protection in Word (Review, Restrict Editing) and save it.`;
      throw new OctavoError(
        'unsupported',
        draft.say(en, `${file.filename} 已限制编辑。请在 Word 中停止保护（审阅 → 限制编辑）并保存后再试。`),
      );
    },
    finish() {
      const edited = [...draft.intent.aimed];
      if (isSwitchedOn(childNamed(settings, 'w:trackRevisions'))) {
        draft.notice(
          'not_tracked',
          'Track Changes is on in this file, but these edits were made directly and are not marked.',
          '该文档开启了修订，但本次修改是直接写入的，没有修订标记。',
        );
      }
      if (edited.some((block) => elementsOf(block).some(({ name }) => /^w:(?:ins|del|moveFrom|moveTo)$/.test(name)))) {
        draft.notice(
          'tracked_changes',
          'Edited text has tracked changes that are still open. Accepting or rejecting them may change it again.',
          '被修改的内容中有尚未处理的修订，接受或拒绝它们可能再次改变文字。',
        );
      }
      const shifted = edited.filter(
        (block) => draft.intent.gone.has(block) || draft.intent.checks.get(block)?.has('place'),
      );
      if (
        shifted
          .flatMap(paragraphsIn)
          .flatMap(piecesOf)
          .some(({ field }) => field === 'SEQ')
      ) {
        draft.notice(
          'captions_outdated',
          'The numbers of captions may be out of order. Select all and press F9 to update them.',
          '题注编号可能已不连续，请全选后按 F9 更新。',
        );
      }
      noteLostReferences(word);
      for (const follow of followers) follow();
    },
  };
}

export const docxEditor: Editor<DocumentEdit> = {
  outline: async (file, options) => openWord(file, options).outline().join('\n'),
  apply: async (file, edits, options) => makeEdits(openWord(file, options), file.bytes, edits),
};
