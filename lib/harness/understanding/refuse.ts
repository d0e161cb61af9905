import { OctavoError } from '@/lib/core/errors';
import type { Language, Phrase } from '@/lib/core/language';

const able: Phrase = {
  en: 'It writes documents, decks and workbooks, reports on a sheet, answers questions about files, makes one document for each row, and converts and edits files.',
  zh: 'Octavo 可以撰写文档、幻灯片和工作簿，根据表格生成报告，回答有关文件的问题，按行批量生成文档，以及转换和修改文件。',
};

export const addServer: Phrase = {
  en: 'An MCP server in config.yaml can give it more tools.',
  zh: '在 config.yaml 中添加 MCP 服务可以获得更多工具。',
};

/** Says what Octavo cannot do, how that could change, and what it can do. */
export function refusal(what: Phrase, remedy: string, language: Language): OctavoError {
  const message = {
    en: `Octavo cannot ${what.en}. ${remedy} ${able.en}`,
    zh: `Octavo 无法${what.zh}。${remedy}${able.zh}`,
  };
  return new OctavoError('unsupported', message[language]);
}
