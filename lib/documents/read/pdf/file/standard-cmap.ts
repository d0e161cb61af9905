/**
 * Stand-ins for Adobe's predefined CMaps, which unpdf does not ship, and without which PDF.js drops all the text of
 * a font such as STSong-Light. Reading needs no true glyph numbers (CIDs): only a way from code to character, and
 * the CIDs of the Latin letters, whose widths differ. So a GBK code serves as its own CID, above all the true ones,
 * and a Unicode code needs no entry, since PDF.js takes a code that has none for its character.
 */
export function standardCmap(name: string): string | undefined {
  if (/^Uni(?:GB|CNS|JIS|KS)-(?:UCS2|UTF16)-[HV]$/.test(name)) {
    return cmap(
      name,
      '1 begincodespacerange <0000> <ffff> endcodespacerange 1 begincidrange <0020> <007e> 1 endcidrange',
    );
  }
  if (/^GB(?:K|Kp|pc)?-EUC-[HV]$/.test(name)) {
    const latin = name.includes('p') ? '<20> <7e> 1' : '<20> <20> 7716 <21> <7e> 814';
    const codes = '2 begincodespacerange <00> <80> <8140> <fefe> endcodespacerange';
    return cmap(name, `${codes} 3 begincidrange ${latin} <8140> <fefe> ${0x8140} endcidrange`);
  }
  if (!/^Adobe-(?:GB1|CNS1|Japan1|Korea1)-UCS2$/.test(name)) return undefined;
  const latin = '1 beginbfrange <0001> <005f> <0020> endbfrange';
  return cmap(
    name,
    `1 begincodespacerange <0000> <ffff> endcodespacerange ${latin} ${name.includes('GB1') ? gbkCharacters() : ''}`,
  );
}

function cmap(name: string, body: string): string {
  return `begincmap /WMode ${name.endsWith('-V') ? 1 : 0} def ${body} endcmap`;
}

function gbkCharacters(): string {
  const decoder = new TextDecoder('gbk');
  const entries = ['<1e24> <0020>'];
  for (let code = 0x8140; code <= 0xfefe; code++) {
    const character = decoder.decode(Uint8Array.of(code >> 8, code & 0xff));
    if (character.length === 1)
      entries.push(`<${code.toString(16)}> <${character.charCodeAt(0).toString(16).padStart(4, '0')}>`);
  }
  return `1 beginbfrange <032e> <038b> <0021> endbfrange ${entries.length} beginbfchar ${entries.join(' ')} endbfchar`;
}
