import { describe, expect, it, vi } from 'vitest';
import { generateImageTool } from '@/lib/tools/agent/generate-image';
import { writeDocumentTool } from '@/lib/tools/agent/write-document';
import { landscape } from '@/test/support/pictures';
import { contextWith, write } from './writing-context';

const { bytes } = landscape(80, 40);
const fallback = { code: 'fallback', message: 'Another provider made it.' };
const painterOf = (made) => ({ paint: vi.fn(async () => ({ bytes: made, from: 'test/brush', notices: [fallback] })) });
const paint = (painter, args = {}) =>
  generateImageTool.run({ filename: 'art/our hills.jpg', prompt: 'Hills', ...args }, contextWith({ painter }));

describe('generate_image', () => {
  it('names the picture by its bytes, and tells the user that nobody has looked at it', async () => {
    const painter = painterOf(bytes);
    const { files, notices } = await paint(painter, { shape: 'square' });
    expect(painter.paint).toHaveBeenCalledWith({ prompt: 'Hills', shape: 'square', signal: expect.any(AbortSignal) });
    expect(files).toEqual([{ kind: 'picture', file: { filename: 'our hills.png', bytes } }]);
    expect(notices).toEqual([
      fallback,
      { code: 'generated_picture', message: expect.stringMatching(/test\/brush.*nobody has looked/) },
    ]);
  });

  it('gives the line that places it', async () => {
    const { text } = await paint(painterOf(bytes));
    const { file } = await write(writeDocumentTool, 'a.md', text.slice(text.indexOf('![')), {
      files: { 'our hills.png': bytes },
    });
    expect(file.document.blocks).toMatchObject([{ type: 'image', picture: { width: 80 } }]);
  });

  it('says so when there is no painter, or it sends no picture', async () => {
    await expect(paint(null)).rejects.toMatchObject({ code: 'unsupported' });
    await expect(paint(painterOf(Buffer.from('<html>')))).rejects.toThrow(/not a PNG or JPEG/);
  });
});
