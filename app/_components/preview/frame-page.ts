import { extensionOf } from '@/lib/core/formats';

/** The script in /preview that draws each kind of file. scripts/build-previews.mjs makes them from ./frame. */
const viewers = new Map([
  ['docx', 'word'],
  ['pptx', 'slides'],
  ['xlsx', 'workbook'],
  ['pdf', 'pdf'],
  ...['md', 'txt', 'ics', 'csv', 'tsv'].map((extension) => [extension, 'text'] as const),
  ...['png', 'jpg', 'jpeg'].map((extension) => [extension, 'picture'] as const),
]);

export function canPreview(filename: string): boolean {
  return viewers.has(extensionOf(filename));
}

const style = `
  html { scrollbar-color: #8888 transparent; scrollbar-gutter: stable; }
  html:has(.fills) { scrollbar-gutter: auto; overflow: hidden; }
  body { margin: 0; font: 15px/1.65 system-ui, sans-serif; color: #171b24; }
  main { --gap: clamp(8px, 3vw, 24px); display: grid; gap: calc(var(--gap) * .7); padding: var(--gap); outline: none; }
  main.fills { display: block; height: 100vh; padding: 0; background: #fff; }
  .page { position: relative; box-sizing: border-box; width: calc(min(100%, var(--widest, 860px)) * var(--zoom, 1)); margin: 0 auto;
    background: #fff; box-shadow: 0 0 0 1px #0000000f, 0 2px 8px #0000001a; }
  .page canvas { position: absolute; inset: 0; width: 100% !important; height: 100% !important; }
  .page p.words { position: absolute; inset: 0; margin: 0; overflow: hidden; opacity: 0; }
  .text { min-width: 0; padding: clamp(16px, 6vw, 56px); font-size: calc(1em * var(--zoom, 1)); overflow-wrap: break-word; }
  .text > :first-child { margin-top: 0; }
  h1, h2, h3 { line-height: 1.25; } h2 { margin-top: 1.6em; font-size: 1.3em; }
  pre, code { font: .87em/1.55 ui-monospace, Menlo, Consolas, monospace; } pre { margin: 0; white-space: pre-wrap; }
  blockquote { margin-inline: 0; padding-left: 1em; border-left: 3px solid #c3c9d4; color: #5d6676; }
  li > p { margin: .2em 0; }
  table { border-collapse: collapse; margin: 1em 0; font-size: .9em; font-variant-numeric: tabular-nums; }
  th, td { padding: .35em .8em; border-bottom: 1px solid #e3e6eb; text-align: left; vertical-align: top; } th { background: #f1f3f6; }
  .fills:has(> table) { overflow: auto; font-size: calc(1em * var(--zoom, 1)); }
  .fills > table { min-width: 100%; margin: 0; white-space: nowrap; } .fills th { position: sticky; top: 0; }
`;

/**
 * The page inside the frame. Its sandbox gives it no origin, so it has no cookie and no way into the dashboard.
 * Its policy lets it run Octavo's viewer and nothing else, and fetch from no address at all.
 */
export function framePage(filename: string, origin: string): string {
  const script = `${origin}/preview/${viewers.get(extensionOf(filename))}.js`;
  const policy = [
    "default-src 'none'",
    `script-src ${script} 'wasm-unsafe-eval'`,
    'worker-src data:',
    'connect-src blob: data:',
    'img-src blob: data:',
    'font-src blob: data:',
    "style-src 'unsafe-inline'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}"><style>${style}</style><main tabindex="0"></main><script src="${script}"></script>`;
}
