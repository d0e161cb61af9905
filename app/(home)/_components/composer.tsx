import { ArrowRight } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type SyntheticEvent, useRef, useState } from 'react';
import { z } from 'zod';
import { AttachButton } from '@/app/_components/attach-button';
import { AttachmentChips } from '@/app/_components/attachment-chips';
import { ErrorLine } from '@/app/_components/error-line';
import { findFile } from '@/app/_components/find-file';
import { isSendShortcut } from '@/app/_components/is-send-shortcut';
import { Spinner } from '@/app/_components/spinner';
import { acceptedTypes, useAttachments } from '@/app/_components/use-attachments';
import { useDraft } from '@/app/_components/use-draft';
import { useFileDrop } from '@/app/_components/use-file-drop';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useCreateTask } from '@/lib/client/use-tasks';
import {
  extensionOf,
  type OutputFormat,
  outputFormatSchema,
  outputFormats,
  sheetExtensions,
  templateExtensions,
} from '@/lib/core/formats';
import { inputLimits } from '@/lib/core/limits';
import { type ThemeName, themeNames } from '@/lib/core/look';
import type { Task } from '@/lib/core/task';
import { Choice } from './choice';

const draftSchema = z.object({
  message: z.string(),
  format: outputFormatSchema.optional(),
  theme: z.enum(themeNames).optional(),
  files: z.array(z.object({ key: z.string(), filename: z.string(), size: z.number(), fileId: z.string() })),
});

/** The files' names stand in for an empty request. With other files attached, they would be read as words. */
function typedRequest({ message, inputs }: Task): string {
  const template = findFile(inputs, templateExtensions);
  const isNames =
    template && message.startsWith(`${template.filename} + `) && sheetExtensions.includes(extensionOf(message));
  return isNames ? '' : message;
}

/** With `isFollowUp`, it starts from the earlier task's files to change them, and not from its request. */
export function Composer({ earlier, isFollowUp }: { earlier: Task | undefined; isFollowUp: boolean }) {
  const words = useWords();
  const { composer } = words;
  const router = useRouter();
  const create = useCreateTask();
  const box = useRef<HTMLTextAreaElement>(null);
  const [message, setMessage] = useState(earlier && !isFollowUp ? typedRequest(earlier) : '');
  const [chosen, setChosen] = useState<OutputFormat>();
  const [theme, setTheme] = useState<ThemeName>();
  const [wasSent, setWasSent] = useState(false);
  const { attachments, faults, add, remove, restore } = useAttachments(
    (isFollowUp ? earlier?.artifacts : earlier?.inputs) ?? [],
  );
  const isDragging = useFileDrop(add);
  const uploaded = attachments.flatMap(({ fileId, ...file }) => (fileId ? [{ ...file, key: fileId, fileId }] : []));
  useDraft(
    earlier ? `${earlier.task_id} ${isFollowUp}` : 'new',
    draftSchema,
    create.isSuccess ? null : { message, format: chosen, theme, files: uploaded },
    (draft) => {
      setMessage(draft.message);
      setChosen(draft.format);
      setTheme(draft.theme);
      restore(draft.files);
    },
  );

  const files = uploaded.map(({ fileId }) => fileId);
  // A parent brings all its files, so with one of them taken off, the request stands alone.
  const parent = isFollowUp && earlier?.artifacts.every(({ file_id }) => files.includes(file_id)) ? earlier : undefined;
  const sheet = parent?.artifacts.length === attachments.length ? undefined : findFile(attachments, sheetExtensions);
  // Without a sheet, a Word file or a deck is there to be read, changed or converted.
  const template = sheet && findFile(attachments, templateExtensions);
  const [alone] = attachments.length === 1 && !findFile(attachments, sheetExtensions) ? attachments : [];
  const formats = outputFormats.filter(
    (name) => !template || name === 'pdf' || name === extensionOf(template.filename),
  );
  const format = formats.find((name) => name === chosen);
  const isEmpty = message.trim() === '';
  const unsaid = alone ? !format && composer.needsWork(alone.filename) : composer.empty;
  const lack = isEmpty && !template && unsaid;
  const isTooLong = message.length > inputLimits.requestChars;
  // It stays busy after success, until the task's page has taken over.
  const isBusy = create.isPending || create.isSuccess || files.length < attachments.length;

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (isBusy || isTooLong) return;
    if (lack) {
      setWasSent(true);
      box.current?.focus();
      return;
    }
    const names = alone?.filename ?? `${template?.filename} + ${sheet?.filename}`;
    create.mutate(
      {
        message: isEmpty ? names : message,
        files,
        parent: parent?.task_id,
        format,
        theme: template ? undefined : theme,
      },
      { onSuccess: ({ task_id }) => router.push(`/task/${task_id}`) },
    );
  }

  return (
    <form onSubmit={submit} onKeyDown={(event) => isSendShortcut(event) && submit(event)}>
      <div className="card relative border-line-strong/70 shadow-xs has-[textarea:focus]:border-accent has-[textarea:focus]:ring-3 has-[textarea:focus]:ring-accent/15">
        <textarea
          ref={box}
          aria-label={composer.label}
          placeholder={
            template ? composer.templatePlaceholder : isFollowUp ? composer.editPlaceholder : composer.placeholder
          }
          value={message}
          onChange={({ target }) => {
            setMessage(target.value);
            setWasSent(false);
          }}
          className="block field-sizing-content max-h-96 min-h-28 w-full resize-none px-4 py-3.5 text-[16px] leading-6 outline-none placeholder:text-muted sm:text-[15px]"
        />
        <AttachmentChips attachments={attachments} onRemove={remove} />
        <div className="flex flex-wrap items-center gap-x-1 gap-y-2 border-t border-line p-2">
          <AttachButton onPick={add} />
          <Choice label={composer.format} names={formats} labels={words.formats} value={format} onChange={setChosen} />
          {!template && (
            <Choice
              label={composer.theme}
              names={themeNames}
              labels={composer.themes}
              value={theme}
              onChange={setTheme}
            />
          )}
          <span className="mr-2 ml-auto hidden text-xs text-muted sm:inline">{composer.shortcut}</span>
          <button type="submit" disabled={isBusy || isTooLong} className="button button-primary max-sm:w-full">
            {template ? composer.submitBatch : composer.submit}
            {isBusy ? <Spinner /> : <ArrowRight size={15} />}
          </button>
        </div>
        {isDragging && (
          <div className="pointer-events-none absolute -inset-px grid place-content-center rounded-xl border-2 border-dashed border-accent bg-card text-center">
            <p className="font-semibold text-accent">{composer.drop}</p>
            <p className="text-sm text-muted">{acceptedTypes.join(' ')}</p>
          </div>
        )}
      </div>
      {faults.map((fault) => (
        <ErrorLine key={fault}>{fault}</ErrorLine>
      ))}
      {wasSent && lack && <ErrorLine>{lack}</ErrorLine>}
      {isTooLong && <ErrorLine>{composer.tooLong(inputLimits.requestChars)}</ErrorLine>}
      {create.error && <ErrorLine>{explainError(create.error, words)}</ErrorLine>}
    </form>
  );
}
