import type { OfficePackage } from '../package/open-package';

/** Gives notice if the file that was edited is signed. */
export function noteSignature(file: OfficePackage, notify: (code: string, en: string, zh: string) => void): void {
  if (!file.entries.some(({ name }) => name.startsWith('_xmlsignatures/'))) return;
  notify(
    'signature_void',
    'The file’s digital signature is not valid for the edited version.',
    '文件的数字签名对修改后的版本不再有效。',
  );
}
