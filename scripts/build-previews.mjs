// Bundles the viewers that run inside a preview's frame. Each is one file, since the frame may fetch nothing.
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

/** @type {import('esbuild').Plugin} */
const parsers = {
  name: 'ooxml-parser',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^ooxml-parser\// }, ({ path }) => ({ path: path.split('/')[1], namespace: 'parser' }));
    onLoad({ filter: /./, namespace: 'parser' }, ({ path }) => {
      const wasm = readFileSync(`node_modules/@silurus/ooxml/dist/${path}_parser_bg.wasm`, 'base64');
      return { contents: `data:application/wasm;base64,${wasm}`, loader: 'text' };
    });
  },
};

rmSync('public/preview', { recursive: true, force: true });
await build({
  entryPoints: ['word', 'slides', 'workbook', 'pdf', 'text', 'picture'].map(
    (name) => `app/_components/preview/frame/${name}.ts`,
  ),
  outdir: 'public/preview',
  bundle: true,
  minify: true,
  // A frame with no origin can load a module only from a server that allows every origin.
  format: 'iife',
  define: { 'import.meta.url': '"https://preview.invalid/"' },
  plugins: [parsers],
  logLevel: 'warning',
});
