import { OctavoError } from '@/lib/core/errors';
import { contentNames, sniffContent } from '@/lib/tables/read/sniff-content';

/** Says what a file is when it is plainly no Office package: encrypted, in an old format, or misnamed. */
export function refuseOtherContent(bytes: Uint8Array, filename: string): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const content = sniffContent(bytes);
  const refuse = (problem: string): never => {
    throw new OctavoError('unsupported', `${filename} ${problem}.`);
  };
  if (content === 'compound') {
    if (file.includes('EncryptedPackage', 0, 'utf16le')) refuse('is encrypted. Remove its password and save it again');
    refuse('is in the old .doc, .ppt or .xls format, whatever its name. Open it and save it as .docx, .pptx or .xlsx');
  }
  const isRichText = file.toString('latin1', 0, 5) === '{\\rtf';
  const held = isRichText ? 'rich text (RTF)' : content && content !== 'zip' && contentNames[content];
  if (held) refuse(`is really ${held}. Give it the right extension, or open it and save it as its name says`);
}
