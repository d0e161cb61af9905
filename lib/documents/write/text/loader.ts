/**
 * For fonts, and for fontkit and pdfkit, which read data files that lie beside their code and so cannot be bundled.
 * Neither is ever imported: requiring fontkit fails while an import of it is under way.
 */
export function loader(): NodeJS.Require {
  // Bundlers rewrite a `createRequire` that they can see imported.
  return process.getBuiltinModule('node:module').createRequire(import.meta.url);
}
