import type { Order, Report } from '../messages';

export type Opened = Extract<Order, { type: 'open' }>;

export interface Shown {
  pages?: number;
  isCut?: boolean;
  /** For a viewer that does not follow the `--zoom` property. */
  zoomTo?(zoom: number): void;
}

export function report(message: Report): void {
  parent.postMessage(message, '*');
}

export function reportFailure(error: unknown): void {
  report({ type: 'failed', reason: error instanceof Error ? error.message : String(error) });
}

/** Waits for the page to hand over a file, and shows it. */
export function listen(show: (file: Opened, main: HTMLElement) => Promise<Shown>): void {
  const main = document.querySelector('main');
  if (!main) throw new Error('The frame has no <main>.');
  let shown: Shown = {};
  addEventListener('message', ({ source, data: order }: MessageEvent<Order>) => {
    if (source !== parent) return;
    if (order.type === 'zoom') {
      main.style.setProperty('--zoom', String(order.zoom));
      shown.zoomTo?.(order.zoom);
    } else if (order.type === 'open') {
      main.ariaLabel = order.label;
      show(order, main).then((result) => {
        shown = result;
        report({ type: 'shown', pages: result.pages ?? 0, isCut: result.isCut ?? false });
      }, reportFailure);
    }
  });
  report({ type: 'listening' });
}
