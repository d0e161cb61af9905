'use client';

import { EyeOff, Maximize2, Minus, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { explainError } from '@/app/_language/explain-error';
import { useWords } from '@/app/_language/language-context';
import { useContent } from '@/lib/client/use-content';
import { extensionOf } from '@/lib/core/formats';
import { Spinner } from '../spinner';
import { canPreview, framePage } from './frame-page';
import type { Cells } from './messages';
import { useFrame } from './use-frame';

interface PreviewProps {
  /** Where the file's bytes are: a route of this server, or a `blob:` URL. */
  url: string;
  /** Its extension says how to draw it. */
  filename: string;
  /** Must give it a height. */
  className?: string;
  cells?: Cells;
}

const zooms = [0.5, 0.75, 1, 1.5, 2, 3];
/** A viewer that did not load says nothing, so its silence is timed from the frame's own load. */
const silenceMs = 5000;

function Cover({ children }: { children: ReactNode }) {
  return (
    <div
      role="status"
      className="absolute inset-0 grid place-content-center justify-items-center gap-2 bg-sunken p-6 text-center text-sm text-muted"
    >
      {children}
    </div>
  );
}

function NoPreview({ title, reason, children }: { title: string; reason?: string; children?: ReactNode }) {
  return (
    <Cover>
      <EyeOff size={22} />
      <p className="text-base font-semibold text-ink">{title}</p>
      {reason && <p className="line-clamp-4 max-w-md">{reason}</p>}
      {children}
    </Cover>
  );
}

function Viewer({ url, filename, cells, onRetry }: PreviewProps & { onRetry(): void }) {
  const words = useWords();
  const { preview } = words;
  const frame = useRef<HTMLIFrameElement>(null);
  const [zoom, setZoom] = useState(1);
  const [origin, setOrigin] = useState<string | null>(null);
  const [isOverdue, setOverdue] = useState(false);
  const { data: bytes, error } = useContent(url);
  const { isListening, shown, page, failure } = useFrame(frame, { bytes, filename, cells, zoom });
  // The frame comes only once this page listens to it.
  useEffect(() => setOrigin(location.origin), []);

  const silence = isOverdue && !isListening ? preview.noViewer : null;
  const reason = error ? explainError(error, words) : (failure ?? silence);
  const [smaller, larger] = [zooms.findLast((each) => each < zoom), zooms.find((each) => each > zoom)];
  const tool = 'button button-quiet size-8 px-0';
  return (
    <>
      <div className="relative min-h-0 grow">
        {origin && reason === null && (
          <iframe
            ref={frame}
            title={preview.of(filename)}
            sandbox="allow-scripts"
            srcDoc={framePage(filename, origin)}
            onLoad={() => setTimeout(() => setOverdue(true), silenceMs)}
            className="absolute inset-0 size-full scheme-light"
          />
        )}
        {reason !== null && (
          <NoPreview title={preview.failed} reason={reason}>
            <button type="button" className="button mt-1 text-ink" onClick={onRetry}>
              {preview.retry}
            </button>
          </NoPreview>
        )}
        {reason === null && !shown && (
          <Cover>
            <Spinner size={20} />
            {preview.loading}
          </Cover>
        )}
      </div>
      <div className="flex h-10 shrink-0 items-center gap-0.5 border-t border-line bg-card pr-1.5 pl-4 text-sm text-muted tabular-nums">
        {shown && reason === null && (
          <>
            <p className="mr-auto min-w-0 truncate">
              {shown.pages > 0 && preview[extensionOf(filename) === 'pptx' ? 'slide' : 'page'](page, shown.pages)}
              {shown.isCut && preview.cut}
            </p>
            <button
              type="button"
              aria-label={preview.smaller}
              disabled={!smaller}
              className={tool}
              onClick={() => setZoom(smaller ?? zoom)}
            >
              <Minus size={15} />
            </button>
            <span className="w-10 text-center">{zoom * 100}%</span>
            <button
              type="button"
              aria-label={preview.larger}
              disabled={!larger}
              className={tool}
              onClick={() => setZoom(larger ?? zoom)}
            >
              <Plus size={15} />
            </button>
            {document.fullscreenEnabled && (
              <button
                type="button"
                aria-label={preview.fullScreen}
                className={tool}
                onClick={({ currentTarget }) =>
                  document.fullscreenElement
                    ? document.exitFullscreen()
                    : currentTarget.closest('figure')?.requestFullscreen()
                }
              >
                <Maximize2 size={14} />
              </button>
            )}
          </>
        )}
      </div>
    </>
  );
}

/** The real file, drawn in a frame that can run none of its scripts and load nothing that it names. */
export function Preview({ className = 'h-[70vh] rounded-xl border border-line', ...file }: PreviewProps) {
  const { preview } = useWords();
  const [tries, setTries] = useState(0);
  return (
    <figure className={`relative flex flex-col overflow-hidden bg-sunken ${className}`}>
      {canPreview(file.filename) ? (
        <Viewer key={JSON.stringify([file, tries])} {...file} onRetry={() => setTries(tries + 1)} />
      ) : (
        <NoPreview title={preview.none} />
      )}
    </figure>
  );
}
