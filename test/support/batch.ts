import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { retryTaskHere, runTaskHere } from '@/lib/server/operations/run-task-here';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { docxTemplate, textOfPackage } from './templates';
import { testApp } from './test-app';

export const names = ['张三', '李四', '王五', '赵六', '孙七'];
export const staffCsv = `name,部门,月薪\n${names.map((name, at) => `${name},第${at + 1}研究所,${8100 + at}`).join('\n')}\n`;
export const contract = docxTemplate(['乙方：{{name}}', '部门：{{部门}}，月薪 {{月薪}} 元'], { footer: ['{{name}}'] });

export function parseManifest(bytes) {
  return Papa.parse(Buffer.from(bytes).toString(), { header: true, skipEmptyLines: true }).data;
}

/** Runs batches, and gives each task with what its ZIP holds, as read by another library. */
export async function batchApp(options) {
  const { app, requests } = await testApp(options);
  const upload = (attach) =>
    Promise.all(
      Object.entries(attach).map(
        async ([name, content]) => (await uploadFile(app, name, Buffer.from(content))).file_id,
      ),
    );

  async function opened(task) {
    const zip = task.artifacts.find(({ mime }) => mime === 'application/zip');
    const { 'manifest.csv': listing, ...files } = zip
      ? unzipSync((await app.store.artifacts.read(app.namespace, zip.file_id)).bytes)
      : {};
    const notice = (code) => task.notices.find((each) => each.code === code)?.message;
    return {
      ...task,
      files,
      manifest: listing && parseManifest(listing),
      text: (name) => textOfPackage(files[name]),
      notice,
    };
  }

  const run = async (message, attach, { saving, ...fields } = {}) =>
    opened(await runTaskHere(app, { message, files: await upload(attach), language: 'en', ...fields }, { saving }));
  return {
    app,
    requests,
    run,
    fill: (template, rows, fields) => run('t.docx + rows.csv', { 't.docx': template, 'rows.csv': rows }, fields),
    retry: async ({ task_id }, { attach = {}, saving, ...changes } = {}) =>
      opened(await retryTaskHere(app, task_id, { ...changes, files: await upload(attach) }, { saving })),
  };
}

export const draftText = `# 劳动合同

乙方：{{name}}

## 工作岗位

乙方在{{部门}}工作，应当遵守甲方依法制定的规章制度。

## 劳动报酬

甲方每月向乙方支付工资{{月薪}}元。本合同自[[生效日期]]起生效。`;
