import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

export type Environment = Record<string, string | undefined>;

/** The path of LibreOffice's program, or null when it is not installed. */
export function findOffice(env: Environment, platform: NodeJS.Platform = process.platform): string | null {
  // Windows spells its variables in any case.
  const read = (name: string) => env[name] ?? Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1];
  // soffice.com is the console form, which reports its errors.
  const names = platform === 'win32' ? ['soffice.com', 'soffice.exe'] : ['soffice', 'libreoffice'];
  const folders = [...(read('PATH') ?? '').split(delimiter), ...usualFolders(platform, read)];
  const paths = folders.filter(isAbsolute).flatMap((folder) => names.map((name) => join(folder, name)));
  return paths.find(isProgram) ?? null;
}

function usualFolders(platform: NodeJS.Platform, read: (name: string) => string | undefined): string[] {
  if (platform === 'win32') {
    return ['PROGRAMFILES', 'PROGRAMFILES(X86)'].map((name) => join(read(name) ?? '', 'LibreOffice', 'program'));
  }
  if (platform === 'darwin') {
    return ['/', read('HOME') ?? ''].map((root) => join(root, 'Applications/LibreOffice.app/Contents/MacOS'));
  }
  // LibreOffice's own Linux packages put the version in the name.
  return foldersIn('/opt')
    .filter((name) => name.startsWith('libreoffice'))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join('/opt', name, 'program'));
}

function foldersIn(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    return [];
  }
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
