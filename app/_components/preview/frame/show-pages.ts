import { report, reportFailure, type Shown } from './listen';

export interface Page {
  width: number;
  height: number;
  /** Draws it this many pixels wide, and gives its text, for those who cannot see it. */
  draw(canvas: HTMLCanvasElement, pixels: number): Promise<string>;
}

/** Runs of text in reading order. A run that starts a new line is parted from the one before. */
export function joinRuns(runs: readonly { text: string; line: number }[]): string {
  return runs.map(({ text, line }, index) => (line === runs[index - 1]?.line ? text : ` ${text}`)).join('');
}

const mostPixels = 3000;

/** Only the pages near the view hold a canvas, so a long file costs no more than a short one. */
export async function showPages(main: HTMLElement, pages: readonly Page[]): Promise<Shown> {
  if (pages.length === 0) throw new Error('It has no pages.');
  const sheets = pages.map(({ width, height }) => {
    const sheet = Object.assign(document.createElement('div'), { className: 'page' });
    sheet.style.aspectRatio = `${width} / ${height}`;
    if (width > height) sheet.style.setProperty('--widest', '1200px');
    return main.appendChild(sheet);
  });
  const drawnAt = new Map<number, number>();

  async function draw(index: number): Promise<void> {
    const [sheet, page] = [sheets[index], pages[index]];
    if (!sheet || !page) return;
    // Twice the screen's pixels at least, since small type drawn at its own size is blotchy.
    const pixels = Math.min(mostPixels, Math.max(600, Math.round(sheet.clientWidth * Math.max(2, devicePixelRatio))));
    if (drawnAt.get(index) === pixels) return;
    drawnAt.set(index, pixels);
    const canvas = document.createElement('canvas');
    const textContent = await page.draw(canvas, pixels);
    sheet.replaceChildren(canvas, Object.assign(document.createElement('p'), { className: 'words', textContent }));
  }

  async function refresh(): Promise<void> {
    const boxes = sheets.map((sheet) => sheet.getBoundingClientRect());
    const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const current = isAtEnd ? boxes.length - 1 : boxes.findIndex(({ top, height }) => top + height / 2 > 0);
    report({ type: 'page', page: (current < 0 ? boxes.length - 1 : current) + 1 });
    for (const [index, { top, bottom }] of boxes.entries()) {
      if (bottom > -innerHeight && top < 2 * innerHeight) await draw(index);
      else if (drawnAt.delete(index)) sheets[index]?.querySelector('canvas')?.remove();
    }
  }

  let work = draw(0);
  let isDue = false;
  function refreshSoon(): void {
    if (isDue) return;
    isDue = true;
    work = work
      .then(() => {
        isDue = false;
        return refresh();
      })
      .catch(reportFailure);
  }

  await work;
  addEventListener('scroll', refreshSoon);
  addEventListener('resize', refreshSoon);
  new ResizeObserver(refreshSoon).observe(main);
  return { pages: pages.length };
}
