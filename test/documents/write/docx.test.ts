import { describe, expect, it } from 'vitest';
import { writeDocument } from '@/lib/documents/write/write-document';
import { partOf } from '../reopen';
import { chinesePolicy } from '../samples';

const { bytes } = await writeDocument(chinesePolicy, 'docx');
const body = partOf(bytes, 'word/document.xml');
const paragraphWith = (text: string) => body.split('<w:p>').find((paragraph) => paragraph.includes(text)) ?? '';

describe('a Word file', () => {
  it('sets Chinese quotation marks in the Chinese font', () => {
    expect(paragraphWith('“公司”')).toContain('w:hint="eastAsia"');
    expect(partOf(bytes, 'word/styles.xml')).toMatch(/w:eastAsia="Microsoft YaHei".*w:eastAsia="zh-CN"/s);
  });

  it('numbers each list on its own', () => {
    const listOf = (text: string) => /<w:numId w:val="(\d+)"/.exec(paragraphWith(text))?.[1];
    expect(listOf('本制度适用于')).toBe(listOf('人力资源部负责'));
    expect(new Set(['本制度适用于', '周一至周五', '因公外出'].map(listOf)).size).toBe(3);
  });

  it('repeats a table header, and keeps a table with the line that introduces it', () => {
    expect(body.match(/<w:tblHeader\/>/g)).toHaveLength(1);
    expect(paragraphWith('审批权限如下')).toContain('<w:keepNext/>');
  });
});
