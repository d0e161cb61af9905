import type { DocumentEdit } from '@/lib/core/document-edit';
import { isOctavoError, OctavoError } from '@/lib/core/errors';
import type { Edited } from '../editor';
import { noteSignature } from '../note-signature';
import type { Editing, EditOf } from './content';
import type { Draft } from './draft';
import { findFaults } from './find-faults';
import { formatText } from './format-text';
import { paragraphEdits } from './paragraph-edits';
import { replaceText } from './replace-text';
import { rowEdits } from './row-edits';
import { watchTables } from './watch-tables';

/** XML cannot hold control characters or half a character. */
function cleanEdit(draft: Draft, edit: DocumentEdit): DocumentEdit {
  return JSON.parse(JSON.stringify(edit), (_, value: unknown) => {
    if (typeof value !== 'string') return value;
    const text = value.replace(/\r\n?|[\v\f]/g, '\n');
    const clean = text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '');
    if (clean !== text) {
      draft.notice(
        'control_characters',
        'Invisible control characters were left out of the new text.',
        '新文字中不可见的控制字符已略去。',
      );
    }
    return clean || (value && '\ufffd');
  });
}

export function makeEdits(editing: Editing, given: Uint8Array, edits: readonly DocumentEdit[]): Edited {
  const { content } = editing;
  const { draft } = content;
  const shared = { paragraph: paragraphEdits(content), row: rowEdits(content) };
  const units = (what: EditOf<'delete'>['what']) =>
    what === 'paragraph' || what === 'row' ? shared[what] : editing.divisions(what);
  const make = (edit: DocumentEdit): string => {
    switch (edit.op) {
      case 'replace':
        return replaceText(content, edit);
      case 'insert':
        return units(edit.what).insert(edit);
      case 'rewrite':
        return units(edit.what).rewrite(edit);
      case 'move':
        return units(edit.what).move(edit);
      case 'delete':
        return units(edit.what).delete(edit);
      case 'format':
        return formatText(content, edit, units);
      default:
        return edit satisfies never;
    }
  };

  editing.begin();
  const settleTables = watchTables(content);
  const changes = edits.map((edit, index) => {
    draft.intent.edit = index + 1;
    try {
      return make(cleanEdit(draft, edit));
    } catch (cause) {
      if (!isOctavoError(cause)) throw cause;
      const name = 'what' in edit ? `${edit.op} ${edit.what}` : edit.op;
      const lead = draft.say(
        `Edit ${index + 1} (${name}) cannot be made. `,
        `第 ${index + 1} 项修改（${name}）无法完成：`,
      );
      throw new OctavoError(cause.code, lead + cause.message, { cause });
    }
  });
  settleTables();
  editing.finish();
  noteSignature(draft.file, draft.notice);
  const bytes = draft.save();
  return { bytes, others: [], changes, notices: draft.notices, faults: findFaults(draft, given, bytes) };
}
