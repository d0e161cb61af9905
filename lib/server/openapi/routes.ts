import { z } from 'zod';
import { sessionSchema, signInSchema } from '@/lib/core/access';
import type { ApiGroup } from '@/lib/core/api-description';
import { artifactChangeSchema, artifactPageSchema, artifactSchema } from '@/lib/core/artifact';
import { batchRowPageSchema } from '@/lib/core/batch';
import {
  batchDraftSchema,
  batchPreviewSchema,
  inspectionQuerySchema,
  inspectionSchema,
  previewContentQuerySchema,
  previewQuerySchema,
} from '@/lib/core/batch-preview';
import { batchRequestSchema, retryChangesSchema } from '@/lib/core/batch-request';
import {
  experiencePageSchema,
  experienceQuerySchema,
  feedbackRequestSchema,
  ownerSchema,
  repeatRequestSchema,
} from '@/lib/core/experience';
import { healthSchema } from '@/lib/core/health';
import { artifactQuerySchema, rowQuerySchema, taskQuerySchema, templatePageSchema } from '@/lib/core/list-queries';
import { modelPullSchema } from '@/lib/core/model-pull';
import { pageQuerySchema } from '@/lib/core/page';
import { replyRequestSchema } from '@/lib/core/reply-request';
import { statsQuerySchema, statsSchema } from '@/lib/core/stats';
import { providerListSchema, providerTestSchema, serverListSchema } from '@/lib/core/status';
import { taskPageSchema, taskRequestSchema, taskSchema } from '@/lib/core/task';
import { envelopeSchema, toolListingSchema } from '@/lib/core/tool-result';
import { traceEventSchema, traceQuerySchema } from '@/lib/core/trace';
import type { RouteSpec } from './route-spec';

const queued = { gives: taskSchema, status: 202 };
const anyObject = z.record(z.string(), z.unknown());
const batchExample = { sheet: 'SHEET_FILE_ID', template: 'TEMPLATE_FILE_ID' };
const memo = 'The office is closed on Friday for repairs.';

export const routes: Record<ApiGroup, RouteSpec[]> = {
  tasks: [
    {
      id: 'createTask',
      route: 'POST /api/tasks',
      summary: ['Start a task', '创建任务'],
      headers: z.object({ 'Idempotency-Key': z.string().optional() }),
      body: taskRequestSchema,
      example: { message: 'Office notice', content: memo, format: 'pdf' },
      ...queued,
    },
    {
      id: 'listTasks',
      route: 'GET /api/tasks',
      summary: ['Search the tasks, newest first', '搜索任务，最新的在前'],
      query: taskQuerySchema,
      gives: taskPageSchema,
    },
    { id: 'getTask', route: 'GET /api/tasks/{id}', summary: ['Read a task', '读取任务'], gives: taskSchema },
    {
      id: 'deleteTask',
      route: 'DELETE /api/tasks/{id}',
      summary: ['Delete a task, its trace and its files', '删除任务及其执行记录和文件'],
    },
    {
      id: 'replyTask',
      route: 'POST /api/tasks/{id}/reply',
      summary: ['Answer or approve a waiting task', '回答或批准等待中的任务'],
      body: replyRequestSchema,
      example: { answer: 'Use the figures for March' },
      ...queued,
    },
    {
      id: 'cancelTask',
      route: 'POST /api/tasks/{id}/cancel',
      summary: ['Cancel a task', '取消任务'],
      gives: taskSchema,
    },
    {
      id: 'retryTask',
      route: 'POST /api/tasks/{id}/retry',
      summary: ['Go on with a task that stopped', '继续已停止的任务'],
      body: retryChangesSchema,
      example: {},
      ...queued,
    },
    {
      id: 'repeatTask',
      route: 'POST /api/tasks/{id}/repeat',
      summary: ['Run the same plan on a new sheet', '用新表格重复同一计划'],
      body: repeatRequestSchema,
      example: { files: ['SHEET_FILE_ID'] },
      ...queued,
    },
    {
      id: 'rateTask',
      route: 'POST /api/tasks/{id}/feedback',
      summary: ['Rate a task, with a note for next time', '评价任务，并为下次留言'],
      body: feedbackRequestSchema,
      example: { rating: 1 },
      gives: taskSchema,
    },
    {
      id: 'getTrace',
      route: 'GET /api/traces/{id}',
      summary: ['Read the trace of a task, or of TASK_ID-ROW', '读取任务或某一行（TASK_ID-ROW）的执行记录'],
      query: traceQuerySchema,
      gives: z.array(traceEventSchema),
    },
  ],
  batches: [
    {
      id: 'createBatch',
      route: 'POST /api/batch',
      summary: ['Make one document for each row', '为每一行生成一份文件'],
      body: batchRequestSchema,
      example: batchExample,
      ...queued,
    },
    {
      id: 'previewBatch',
      route: 'POST /api/batch/preview',
      summary: ['Match the columns and check the rows, making nothing', '匹配列并检查各行，不生成文件'],
      query: previewQuerySchema,
      body: batchDraftSchema,
      example: batchExample,
      gives: batchPreviewSchema,
    },
    {
      id: 'previewRow',
      route: 'GET /api/batch/preview/content',
      summary: ['Fill the template with one row', '用其中一行填写模板'],
      query: previewContentQuerySchema,
      gives: 'file',
    },
    {
      id: 'listRows',
      route: 'GET /api/tasks/{id}/rows',
      summary: ['See what became of each row', '查看各行的结果'],
      query: rowQuerySchema,
      gives: batchRowPageSchema,
    },
  ],
  files: [
    {
      id: 'uploadFile',
      route: 'POST /api/artifacts',
      summary: ['Upload a file', '上传文件'],
      body: 'file',
      gives: artifactSchema,
      status: 201,
    },
    {
      id: 'listFiles',
      route: 'GET /api/artifacts',
      summary: ['Search the files, newest first', '搜索文件，最新的在前'],
      query: artifactQuerySchema,
      gives: artifactPageSchema,
    },
    {
      id: 'getFile',
      route: 'GET /api/artifacts/{id}',
      summary: ['Read a file’s record', '读取文件信息'],
      gives: artifactSchema,
    },
    {
      id: 'downloadFile',
      route: 'GET /api/artifacts/{id}/content',
      summary: ['Download a file', '下载文件'],
      gives: 'file',
    },
    {
      id: 'inspectFile',
      route: 'GET /api/artifacts/{id}/inspection',
      summary: ['See a sheet’s header or a template’s fields', '查看表格的表头或模板的字段'],
      query: inspectionQuerySchema,
      gives: inspectionSchema,
    },
    {
      id: 'changeFile',
      route: 'PATCH /api/artifacts/{id}',
      summary: ['Archive or restore a file', '归档或恢复文件'],
      body: artifactChangeSchema,
      example: { state: 'archived' },
      gives: artifactSchema,
    },
    {
      id: 'deleteFile',
      route: 'DELETE /api/artifacts/{id}',
      summary: ['Delete a file’s bytes now', '立即删除文件内容'],
    },
    {
      id: 'listTemplates',
      route: 'GET /api/templates',
      summary: ['List the archived files that have fields to fill', '列出已归档且含待填字段的模板'],
      query: pageQuerySchema,
      gives: templatePageSchema,
    },
  ],
  tools: [
    {
      id: 'listTools',
      route: 'GET /api/tools',
      summary: ['List the MCP tools and their arguments', '列出 MCP 工具及其参数'],
      gives: z.object({ tools: z.array(toolListingSchema) }),
    },
    {
      id: 'callTool',
      route: 'POST /api/tools/{id}',
      summary: ['Call a tool, such as create_word', '调用工具，如 create_word'],
      body: anyObject,
      example: { title: 'Office notice', content: memo },
      gives: envelopeSchema,
    },
    {
      id: 'mcp',
      route: 'POST /api/mcp',
      summary: ['Send an MCP message, by Streamable HTTP', '通过 Streamable HTTP 发送 MCP 消息'],
      body: anyObject,
      example: { jsonrpc: '2.0', id: 1, method: 'tools/list' },
      gives: anyObject,
    },
  ],
  experience: [
    {
      id: 'listExperience',
      route: 'GET /api/experience',
      summary: ['List what has been learned', '列出已积累的经验'],
      query: experienceQuerySchema,
      gives: experiencePageSchema,
    },
    {
      id: 'deleteExperience',
      route: 'DELETE /api/experience/{id}',
      summary: ['Delete an entry', '删除一条经验'],
      query: ownerSchema,
    },
  ],
  status: [
    {
      id: 'getHealth',
      route: 'GET /api/health',
      summary: ['See that Octavo answers, and its model', '检查服务是否正常及所用模型'],
      gives: healthSchema,
      isPublic: true,
    },
    {
      id: 'getSession',
      route: 'GET /api/session',
      summary: ['See the caller’s namespace', '查看调用方所属的命名空间'],
      gives: sessionSchema,
    },
    {
      id: 'signIn',
      route: 'POST /api/session',
      summary: ['Sign a browser in with a key', '用密钥在浏览器中登录'],
      body: signInSchema,
      example: { key: 'YOUR_KEY' },
      gives: sessionSchema,
      isPublic: true,
    },
    { id: 'signOut', route: 'DELETE /api/session', summary: ['Sign it out', '退出登录'] },
    {
      id: 'runCron',
      route: 'GET /api/cron',
      summary: ['Expire files, and on Vercel wake the tasks', '清理过期文件；在 Vercel 上同时唤醒任务'],
    },
    {
      id: 'getStats',
      route: 'GET /api/stats',
      summary: ['Count success, time and tokens by day', '按天统计成功率、用时和 token'],
      query: statsQuerySchema,
      gives: statsSchema,
    },
    {
      id: 'listProviders',
      route: 'GET /api/providers',
      summary: ['List the providers, without their keys', '列出模型服务，不含密钥'],
      gives: providerListSchema,
    },
    {
      id: 'testProvider',
      route: 'POST /api/providers/{id}/test',
      summary: ['Ask a provider one short question', '向模型服务发送一个简短问题'],
      gives: providerTestSchema,
    },
    {
      id: 'listServers',
      route: 'GET /api/servers',
      summary: ['Start each MCP server, and list its tools', '启动各 MCP 服务并列出其工具'],
      gives: serverListSchema,
    },
    {
      id: 'getPull',
      route: 'GET /api/model/pull',
      summary: ['See where the embedded model stands', '查看内置模型的状态'],
      gives: modelPullSchema,
    },
    {
      id: 'startPull',
      route: 'POST /api/model/pull',
      summary: ['Download the embedded model', '下载内置模型'],
      gives: modelPullSchema,
      status: 202,
    },
    {
      id: 'stopPull',
      route: 'DELETE /api/model/pull',
      summary: ['Pause that download', '暂停下载'],
      gives: modelPullSchema,
    },
    {
      id: 'getOpenApi',
      route: 'GET /api/openapi.json',
      summary: ['Get this description, as OpenAPI 3.1', '获取本说明（OpenAPI 3.1）'],
      gives: anyObject,
    },
  ],
};
