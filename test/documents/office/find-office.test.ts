import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findOffice } from '@/lib/documents/office/find-office';
import { tempFolder } from '../../support/temp-folder';

function install(...parts: string[]): string {
  const path = join(...parts);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, '', { mode: 0o755 });
  return path;
}

describe('findOffice', () => {
  it('takes the first program on the path, and not a folder of that name', () => {
    const [decoy, folder] = [tempFolder(), tempFolder()];
    mkdirSync(join(decoy, 'soffice'));
    const program = install(folder, 'libreoffice');
    expect(findOffice({ PATH: [decoy, folder].join(delimiter) }, 'linux')).toBe(program);
  });

  it('looks in Program Files on Windows, however the variable is spelled', () => {
    const folder = tempFolder();
    const program = install(folder, 'LibreOffice', 'program', 'soffice.com');
    expect(findOffice({ ProgramFiles: folder }, 'win32')).toBe(program);
  });

  it('looks in Applications on macOS', () => {
    const home = tempFolder();
    const place = 'Applications/LibreOffice.app/Contents/MacOS/soffice';
    const program = install(home, place);
    expect([program, `/${place}`]).toContain(findOffice({ HOME: home }, 'darwin'));
  });

  it('ignores a relative entry of the path, and gives null when there is none', () => {
    const folder = tempFolder();
    install(folder, 'soffice.exe');
    expect(findOffice({ Path: relative('.', folder) }, 'win32')).toBeNull();
  });
});
