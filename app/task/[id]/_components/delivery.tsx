import { CircleCheck, Download, type LucideIcon, PenLine, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { findFile } from '@/app/_components/find-file';
import { isToConfirm } from '@/app/_components/standing';
import { useWords } from '@/app/_language/language-context';
import { formatSize } from '@/app/_language/measures';
import type { Artifact } from '@/lib/core/artifact';
import { extensionOf, outputFormatSchema, templateExtensions } from '@/lib/core/formats';
import { checksToReview, type Quality } from '@/lib/core/quality';
import type { Task } from '@/lib/core/task';
import { FileChip } from './file-chip';
import { Keeping } from './keeping';
import { RepeatButton } from './repeat-button';
import { useRowCauses } from './use-row-causes';
import { Versions } from './versions';
import { WaysOn } from './ways-on';

function Sheet({ extension, isGone }: { extension: string; isGone: boolean }) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 64 80"
      className={`h-20 w-16 shrink-0 ${isGone ? 'opacity-50 grayscale' : ''}`}
    >
      <path
        d="M6 .5h38L63.5 20v54a5.5 5.5 0 0 1-5.5 5.5H6A5.5 5.5 0 0 1 .5 74V6A5.5 5.5 0 0 1 6 .5z"
        className="fill-page stroke-line-strong"
      />
      <path d="M44 .5V15a5 5 0 0 0 5 5h14.5" className="fill-none stroke-line-strong" />
      <path d="M12 22h20M12 31h40M12 40h32" strokeWidth="3" strokeLinecap="round" className="stroke-line" />
      <rect x="9" y="52" width="46" height="18" rx="4" className="fill-accent-fill" />
      <text x="32" y="65" textAnchor="middle" className="fill-on-accent text-[11px] font-bold uppercase">
        {extension}
      </text>
    </svg>
  );
}

/** `holds` is the number of documents in a batch's ZIP. */
function DeliveredFile({ artifact, holds, children }: { artifact: Artifact; holds?: number; children: ReactNode }) {
  const { filename, size, url, state, version } = artifact;
  const words = useWords();
  const extension = extensionOf(filename);
  const format = outputFormatSchema.safeParse(extension).data;
  return (
    <div className="flex flex-wrap items-center gap-4 p-4 sm:p-5">
      <Sheet extension={extension} isGone={state === 'expired'} />
      <div className="min-w-0 grow basis-40">
        <h2 className="text-lg leading-6 font-semibold">{filename}</h2>
        <p className="mt-1 text-sm text-muted">
          {[
            format && words.formats[format],
            holds && words.batch.documents(holds),
            version > 1 && words.file.version(version),
            formatSize(size),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {state === 'expired' && children}
      </div>
      {state !== 'expired' && (
        <a href={url} download={filename} className="button button-primary h-10 px-4 text-base max-sm:w-full">
          <Download size={16} />
          {holds ? words.batch.download : words.file.download}
        </a>
      )}
      {state !== 'expired' && children}
    </div>
  );
}

function Verdict({
  icon: Icon,
  tone,
  title,
  children,
}: {
  icon: LucideIcon;
  tone: string;
  title: string;
  children: ReactNode;
}) {
  return (
    <div className={`flex gap-2.5 border-t border-line bg-current/8 px-4 py-3.5 sm:px-5 ${tone}`}>
      <Icon size={18} className="mt-0.5 shrink-0" />
      <div className="min-w-0">
        <h3 className="text-[15px] font-semibold">{title}</h3>
        <div className="mt-0.5 space-y-1.5 text-sm text-ink">{children}</div>
      </div>
    </div>
  );
}

function Points({ points }: { points: string[] }) {
  return (
    <ul className={points.length > 1 ? 'list-disc space-y-1 pl-4' : ''}>
      {[...new Set(points)].map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

/** At the foot of an answer's card, when the answer is not to be taken on trust. */
export function AnswerVerdict({ quality: { verdict, checks } }: { quality: Quality }) {
  const { answer } = useWords();
  if (verdict === 'passed') return null;
  return (
    <div className="-mx-4 -mb-4 overflow-hidden rounded-b-xl sm:-mx-5 sm:-mb-5">
      <Verdict icon={TriangleAlert} tone="text-warn" title={answer.needsReview}>
        <Points points={checksToReview(checks).map(({ detail }) => detail)} />
      </Verdict>
    </div>
  );
}

export function Delivery({ task, quality: { verdict, checks } }: { task: Task; quality: Quality }) {
  const words = useWords();
  const { batch, artifacts } = task;
  const file = batch ? { ...words.file, ...words.batch } : words.file;
  const zip = batch && findFile(artifacts.toReversed(), ['zip']);
  const changeable = findFile(artifacts, [...templateExtensions, 'xlsx']);
  const lesser = zip ? artifacts.filter((artifact) => artifact !== zip && artifact.state !== 'expired') : [];
  const isThere = (zip ? [zip] : artifacts).some(({ state }) => state !== 'expired');
  const toConfirm = task.notices.filter(isToConfirm).map(({ message }) => message);
  const toReview = checksToReview(checks);
  const causes = useRowCauses(task);
  // These two checks name the failed rows one by one, which the causes say more briefly.
  const others = toReview.filter(({ id }) => causes.length === 0 || (id !== 'rows' && id !== 'files'));
  const passed = file.passed(checks.filter(({ status }) => status === 'pass').length, checks.length);
  return (
    <section aria-label={file.title} className="card overflow-hidden shadow-xs">
      <div className="divide-y divide-line">
        {(zip ? [zip] : artifacts).map((artifact) => (
          <DeliveredFile key={artifact.file_id} artifact={artifact} holds={batch?.done}>
            <Keeping taskId={task.task_id} artifact={artifact} others={lesser} />
            {artifact.previous && <Versions artifact={artifact} />}
          </DeliveredFile>
        ))}
      </div>
      {lesser.length > 0 && (
        <div className="flex flex-wrap items-center gap-2 px-4 pb-4 text-sm text-muted sm:px-5">
          {words.batch.alsoMade}
          {lesser.map((artifact) => (
            <FileChip key={artifact.file_id} artifact={artifact} />
          ))}
        </div>
      )}
      {verdict === 'needs_review' && (
        <Verdict icon={TriangleAlert} tone="text-warn" title={file.needsReview}>
          <Points points={[...causes, ...others.map(({ detail }) => detail)]} />
          {toReview.some(({ status }) => status === 'fail') && (
            <a href={batch?.failed ? '#rows' : '#checks'} className="inline-block link">
              {batch?.failed ? words.batch.seeRows : file.seeChecks}
            </a>
          )}
        </Verdict>
      )}
      {isThere && toConfirm.length > 0 && (
        <Verdict icon={PenLine} tone="text-accent" title={verdict === 'passed' ? file.toConfirm : file.alsoConfirm}>
          <Points points={toConfirm} />
          {verdict === 'passed' && <p className="text-muted">{passed}</p>}
        </Verdict>
      )}
      {isThere && verdict === 'passed' && toConfirm.length === 0 && (
        <Verdict icon={CircleCheck} tone="text-good" title={file.ready}>
          <p>{passed}</p>
        </Verdict>
      )}
      {batch && (
        <div className="space-y-1.5 border-t border-line px-4 py-3 sm:px-5">
          <WaysOn
            id={task.task_id}
            ways={checks.some(({ id }) => id === 'mapping') ? ['accept', 'sheet', 'retry'] : ['sheet', 'retry']}
          />
          <p className="text-sm text-muted">{words.batch.retryHint}</p>
        </div>
      )}
      <div className="flex flex-wrap gap-x-1 border-t border-line px-1.5 py-1.5 empty:hidden sm:px-2.5">
        {changeable && changeable.state !== 'expired' && !batch && (
          <Link href={`/?edit=${task.task_id}`} className="button button-quiet">
            <PenLine size={14} />
            {words.file.change}
          </Link>
        )}
        <RepeatButton task={task} />
      </div>
    </section>
  );
}
