import { type RefObject, useEffect, useState } from 'react';
import { extensionOf } from '@/lib/core/formats';
import type { Cells, Order, Report } from './messages';

interface Viewing {
  bytes: ArrayBuffer | undefined;
  filename: string;
  cells: Cells | undefined;
  zoom: number;
}

/** The frame has no origin that a message could be addressed to. */
const tell = (frame: HTMLIFrameElement | null, order: Order): void => frame?.contentWindow?.postMessage(order, '*');

/** Hands a file to a preview's frame, and follows what the frame makes of it. `cells` must keep its identity. */
export function useFrame(frame: RefObject<HTMLIFrameElement | null>, { bytes, filename, cells, zoom }: Viewing) {
  const [isListening, setListening] = useState(false);
  const [shown, setShown] = useState<{ pages: number; isCut: boolean } | null>(null);
  const [page, setPage] = useState(1);
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    function hear({ source, data: report }: MessageEvent<Report>): void {
      if (source !== frame.current?.contentWindow) return;
      if (report.type === 'listening') setListening(true);
      if (report.type === 'shown') setShown({ pages: Number(report.pages), isCut: report.isCut === true });
      if (report.type === 'page') setPage(Number(report.page));
      if (report.type === 'failed') setFailure(String(report.reason));
    }
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, [frame]);

  useEffect(() => {
    if (!isListening || !bytes) return;
    tell(frame.current, { type: 'open', bytes, extension: extensionOf(filename), label: filename, cells });
  }, [frame, isListening, bytes, filename, cells]);

  useEffect(() => {
    if (shown) tell(frame.current, { type: 'zoom', zoom });
  }, [frame, shown, zoom]);

  return { isListening, shown, page, failure };
}
