// Writes each sample in each of its formats, and renders every page: `npm run gallery -- [FOLDER]`.
// It needs LibreOffice and pdftoppm.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { bundleOptions } from './bundle-options.mjs';

const out = resolve(process.argv[2] ?? 'outputs/gallery');
const bundle = resolve('dist/gallery.mjs');
const contents = `export { gallery } from './test/documents/gallery';
export { writeDocument } from './lib/documents/write/write-document';`;
await build({ ...bundleOptions, stdin: { contents, resolveDir: '.' }, outfile: bundle });
const { gallery, writeDocument } = await import(pathToFileURL(bundle).href);

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, args) {
  try {
    execFileSync(program, args, { stdio: 'pipe', env: { ...process.env, FONTCONFIG_FILE: fontConfig } });
  } catch (error) {
    console.error(`The gallery needs ${program}, which failed: ${error instanceof Error ? error.message : error}`);
    process.exit(1);
  }
}

const work = mkdtempSync(join(tmpdir(), 'octavo-gallery-'));
process.on('exit', () => rmSync(work, { recursive: true, force: true }));
mkdirSync(out, { recursive: true });

// Linux has none of the Chinese fonts that Office files name, and would set them all in one face.
const [sans, serif] = ['Noto Sans CJK SC', 'Noto Serif CJK SC'];
const standIns = Object.entries({ 'Microsoft YaHei': sans, 黑体: sans, 宋体: serif, 仿宋: serif, 楷体: serif }).map(
  ([name, font]) => `<alias binding="same"><family>${name}</family><accept><family>${font}</family></accept></alias>`,
);
const fontConfig = join(work, 'fonts.conf');
writeFileSync(fontConfig, `<fontconfig><include>/etc/fonts/fonts.conf</include>${standIns.join('')}</fontconfig>`);

/** @type {{ stem: string, filename: string }[]} */
const files = [];
for (const { name, document, look, formats } of gallery) {
  for (const format of formats) {
    const stem = `${name}-${format}`;
    const filename = `${stem}.${format}`;
    writeFileSync(join(out, filename), (await writeDocument(document, format, look)).bytes);
    files.push({ stem, filename });
  }
}
const office = files.filter(({ filename }) => !filename.endsWith('.pdf')).map(({ filename }) => join(out, filename));
const profile = `-env:UserInstallation=${pathToFileURL(join(work, 'profile'))}`;
run('soffice', [profile, '--headless', '--convert-to', 'pdf', '--outdir', work, ...office]);

const sections = files.map(({ stem, filename }) => {
  const pictures = () => readdirSync(out).filter((name) => name.startsWith(`${stem}-`) && name.endsWith('.png'));
  for (const stale of pictures()) rmSync(join(out, stale));
  run('pdftoppm', ['-r', '80', '-png', join(filename.endsWith('.pdf') ? out : work, `${stem}.pdf`), join(out, stem)]);
  const pages = pictures().map((name) => `<a href="${name}"><img src="${name}" alt="${name}"></a>`);
  return { pages: pages.length, html: `<h2><a href="${filename}">${filename}</a></h2>\n${pages.join('\n')}` };
});
const style =
  'body{font-family:sans-serif;background:#eee;margin:2rem}img{width:24rem;margin:.3rem;vertical-align:top}';
const page = `<!doctype html><meta charset="utf-8"><title>Octavo gallery</title><style>${style}</style>`;
writeFileSync(join(out, 'index.html'), [page, ...sections.map(({ html }) => html)].join('\n'));
const pages = sections.reduce((total, section) => total + section.pages, 0);
console.log(`${pages} pages of ${files.length} files: ${join(out, 'index.html')}`);
