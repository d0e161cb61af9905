import { readFileSync } from 'node:fs';

/**
 * What a server needs that no import of the pages leads to: the harness, which is built apart, and the packages that
 * are loaded by name. Vercel ships only the files that it is told of.
 * @returns {string[]} patterns, from the project's folder
 */
export function runtimeFiles() {
  /** @type {Record<string, { dependencies?: Record<string, string> }>} */
  const packages = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
  const found = new Set(['node_modules/pdfkit', 'node_modules/fontkit']);
  for (const folder of found) {
    for (const name of Object.keys(packages[folder]?.dependencies ?? {})) {
      const own = `${folder}/node_modules/${name}`;
      found.add(own in packages ? own : `node_modules/${name}`);
    }
  }
  const fonts = 'node_modules/@expo-google-fonts/*';
  return [
    'dist/cli/*.js',
    `${fonts}/package.json`,
    `${fonts}/{300Light,400Regular,500Medium,700Bold}*/*.ttf`,
    ...[...found].map((folder) => `${folder}/**/*.{js,cjs,mjs,json,afm,icc,trie}`),
  ];
}
