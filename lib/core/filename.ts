/** Turns any text into a file name, less its extension, that Windows, macOS and Linux all accept. */
export function safeStem(text: string): string {
  const cleaned = text.replace(/[\p{C}<>:"/\\|?*]+/gu, ' ').replace(/\s+/g, ' ');
  // Sixty characters fit in 255 bytes whatever the script.
  const stem = [...cleaned]
    .slice(0, 60)
    .join('')
    .replace(/^[\s.-]+|[\s.]+$/g, '');
  return /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i.test(stem) ? `_${stem}` : stem || 'document';
}
