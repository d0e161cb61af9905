import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { verifyPdf } from '@/lib/documents/office/verify-pdf';
import { withoutLinks } from '@/lib/documents/office/without-links';
import { rewriteZip } from '@/lib/documents/write/rewrite-zip';
import { writeDocument } from '@/lib/documents/write/write-document';
import { needsProgram } from '../../support/outside';
import { tempFolder } from '../../support/temp-folder';
import { field, letterTo, paragraph, partsOf, run, section, wordFile } from '../join/word-files';
import { englishReport } from '../samples';
import { convert, print } from './print';

/** Stands in for LibreOffice, and does with each file what the file's text says. */
const script = `#!${process.execPath}
const fs = require('node:fs');
const args = process.argv.slice(2);
const [out, ...rest] = args.slice(args.indexOf('--outdir') + 1);
const log = (entry) => fs.appendFileSync(process.env.LOG, JSON.stringify(entry) + '\\n');
log({ mode: fs.statSync('.').mode & 0o777, key: process.env.MODEL_API_KEY });
for (const name of rest.filter((each) => !each.startsWith('--'))) {
  const text = /says (\\w+)/.exec(fs.readFileSync(name, 'utf8'))?.[1];
  const pdf = out + '/' + name.replace(/\\..*/, '.pdf');
  if (text === 'bad' || process.env.NO_WRITER) continue;
  if (text === 'crash') { fs.writeFileSync(pdf, 'half'); process.exit(134); }
  if (text === 'hang') {
    log({ child: require('node:child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 600000)']).pid });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
  fs.writeFileSync(pdf, text + '%%EOF');
}`;

function standIn(env = {}) {
  const folder = tempFolder();
  const [program, log, temp] = ['office.cjs', 'log', 'temp'].map((name) => join(folder, name));
  writeFileSync(program, script, { mode: 0o755 });
  mkdirSync(temp);
  vi.stubEnv('TMPDIR', temp);
  onTestFinished(() => vi.unstubAllEnvs());
  return {
    entries: () =>
      existsSync(log)
        ? readFileSync(log, 'utf8')
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line))
        : [],
    leftovers: () => readdirSync(temp),
    convert: async (texts, options = {}) => {
      const files = texts.map((text) =>
        text ? zipSync({ a: strToU8(`says ${text}.`) }, { level: 0 }) : new Uint8Array(),
      );
      const results = await convert(files, { program, env: { PATH: process.env.PATH, LOG: log, ...env }, ...options });
      return results.map((result) => (result instanceof Error ? result.code : String(result).replace('%%EOF', '')));
    },
  };
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, nothing may collect an orphan that has ended.
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe.skipIf(process.platform === 'win32')('convertToPdf', () => {
  it('uses one process and a private folder, passes on no key, and leaves nothing', async () => {
    const office = standIn({ MODEL_API_KEY: 'made-up' });
    expect(await office.convert(['a', 'bad', '', 'b'])).toEqual(['a', 'invalid_input', 'invalid_input', 'b']);
    expect(office.entries()).toEqual([{ mode: 0o700 }]);
    expect(office.leftovers()).toEqual([]);
  });

  it('loses only the files that crash it', async () => {
    const results = await standIn().convert(['crash', 'a', 'crash', 'crash', 'b']);
    expect(results).toEqual(['internal', 'a', 'internal', 'internal', 'b']);
  });

  it('gives up on a file that hangs, and converts the rest', async () => {
    expect(await standIn().convert(['hang', 'a'], { stallMs: 3000 })).toEqual(['timeout', 'a']);
  });

  it('ends the whole process tree and removes its files when cancelled', async () => {
    const office = standIn();
    const controller = new AbortController();
    const converting = office.convert(['a', 'hang'], { signal: controller.signal });
    await expect.poll(() => office.entries().length, { timeout: 60_000 }).toBe(2);
    const { child } = office.entries()[1];
    expect(isRunning(child)).toBe(true);
    controller.abort();
    await expect(converting).rejects.toMatchObject({ code: 'cancelled' });
    await expect.poll(() => isRunning(child), { timeout: 60_000 }).toBe(false);
    expect(office.leftovers()).toEqual([]);
  });

  it('names the component that is missing', async () => {
    const office = standIn({ NO_WRITER: '1' });
    await expect(office.convert(['a'])).rejects.toThrow(/Writer component is missing.*libreoffice-writer/);
    await expect(office.convert(['a'], { format: 'pptx' })).rejects.toThrow(/Impress component/);
    expect(office.leftovers()).toEqual([]);
  });

  it('says so when the program cannot be started', async () => {
    const program = join(tempFolder(), 'gone');
    await expect(standIn().convert(['a'], { program })).rejects.toThrow(/could not be started/);
  });
});

const damagedFile = zipSync({ 'notes.txt': strToU8('not a document') });

describe.skipIf(!needsProgram('soffice'))('convertToPdf with LibreOffice', () => {
  it('converts two lots side by side, in order, past a damaged file', async () => {
    const [[ann, damaged, bo], [deck]] = await Promise.all([
      convert([letterTo('Ann'), damagedFile, letterTo('Bo')]),
      print([(await writeDocument(englishReport, 'pptx')).bytes], 'pptx'),
    ]);
    expect(await verifyPdf(ann, ['Dear Ann'])).toBeNull();
    expect(damaged).toMatchObject({ code: 'invalid_input' });
    expect(await verifyPdf(bo, ['Dear Bo'])).toBeNull();
    expect(await verifyPdf(deck, [englishReport.title])).toBeNull();
  });

  it.each(['docx', 'pptx'])('does not take a damaged %s file for a missing component', async (format) => {
    expect(await convert([damagedFile], { format })).toMatchObject([{ code: 'invalid_input' }]);
  });

  it('fetches nothing that a file links to', async () => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.writeHead(404).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close());
    const address = `http://127.0.0.1:${server.address().port}`;
    const link = (id, kind) =>
      `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${address}/${id}.png" TargetMode="External"/>`;
    const shape = '<a:xfrm><a:off x="0" y="0"/><a:ext cx="900000" cy="900000"/></a:xfrm><a:prstGeom prst="rect"/>';
    const drawingMl = 'http://schemas.openxmlformats.org/drawingml/2006';
    const body = [
      `<w:hyperlink r:id="click">${run('Linked')}</w:hyperlink>`,
      field(` INCLUDEPICTURE "${address}/field.png" \\d `),
      field(` INCLUDETEXT "${address}/text.docx" `),
      `<w:r><w:drawing><wp:inline xmlns:wp="${drawingMl}/wordprocessingDrawing"><wp:extent cx="900000" cy="900000"/><wp:docPr id="1" name=""/><a:graphic xmlns:a="${drawingMl}/main"><a:graphicData uri="${drawingMl}/picture"><pic:pic xmlns:pic="${drawingMl}/picture"><pic:blipFill><a:blip r:link="drawing"/></pic:blipFill><pic:spPr>${shape}</pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`,
      '<w:r><w:pict xmlns:v="urn:schemas-microsoft-com:vml"><v:shape style="width:50pt;height:50pt"><v:imagedata r:id="old"/></v:shape></w:pict></w:r>',
    ];
    const document = wordFile(
      paragraph(body.join('')) + section(),
      {},
      link('drawing', 'image') + link('old', 'image') + link('click', 'hyperlink'),
    );
    const picture = `<p:pic><p:nvPicPr><p:cNvPr id="99" name=""/><p:cNvPicPr/><p:nvPr/></p:nvPicPr><p:blipFill><a:blip r:link="slide"/></p:blipFill><p:spPr>${shape}</p:spPr></p:pic>`;
    const background =
      '<p:bg><p:bgPr><a:blipFill><a:blip r:link="background"/><a:stretch/></a:blipFill></p:bgPr></p:bg>';
    const deck = rewriteZip((await writeDocument(englishReport, 'pptx')).bytes, {
      xml: (path, xml) =>
        path.includes('/slide1.xml')
          ? xml
              .replace('<p:spTree>', `${background}$&`)
              .replace('</p:spTree>', `${picture}$&`)
              .replace('</Relationships>', `${link('slide', 'image')}${link('background', 'image')}$&`)
          : xml,
    });

    const [pdf] = await print([document]);
    expect(await verifyPdf(pdf, ['Linked'])).toBeNull();
    expect(partsOf(withoutLinks(document))['word/_rels/document.xml.rels']).toContain('/click.png');
    expect(await verifyPdf((await print([deck], 'pptx'))[0], [englishReport.title])).toBeNull();
    expect(requests).toEqual([]);
  });
});
