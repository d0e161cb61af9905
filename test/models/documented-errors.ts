import { completion, error } from './replay';

const each = (codes, row) => codes.split(' ').map(row);
const finish = (reason) => completion({ content: 'Half' }, reason);
const deepseek = (status, message) => [
  status,
  { error: { message, type: 'invalid_request_error', param: null, code: 'invalid_request_error' } },
];
const agnes = (status, message, code = '') => [status, { error: { code, message, type: 'AgnesAI_error' } }];
const ollama = (status, message, type) => [status, { error: { message, type, param: null, code: null } }];

/** From each provider's documents: the action, words that must name the cause, and the answer. */
export const documentedErrors = {
  zhipu: [
    ...each('1000 1001 1002 1003 1004 1005 401', (code) => [
      'fail over',
      'ZHIPU_API_KEY',
      error(401, code, '令牌已过期或验证不正确'),
    ]),
    ['fail over', 'no balance', error(429, '1113', '请充值')],
    ...each('1304 1308 1309 1310 1311 1313 1314 1315 1316 1317 1318 1319 1320 1321', (code) => [
      'fail over',
      'quota',
      error(429, code, '已达上限'),
    ]),
    ...each('1302 1303', (code) => ['retry', 'rate', error(429, code, 'Rate limit reached for requests')]),
    ...each('1305 1312', (code) => ['retry', 'overloaded', error(429, code, '该模型当前访问量过大，请您稍后再试')]),
    [
      'stop',
      'content filter',
      [400, { contentFilter: [{ level: 1, role: 'user' }], error: { code: '1301', message: '请修改' } }],
    ],
    ['shrink', 'too long', error(400, '1261', 'Prompt 超长')],
    ['fail over', 'ZHIPU_MODEL', error(400, '1211', '模型不存在')],
    ['fail over', 'denied access', error(403, '1220', '无权访问')],
    ...each('1210 1212 1213 1214 1215', (code) => ['stop', 'invalid', error(400, code, '参数有误')]),
    ['stop', 'invalid', [400, { code: 1214, message: '参数非法' }]],
    ...each('1200 1230 1234', (code) => ['retry', 'server error', error(500, code, '内部错误')]),
    ['retry', 'server error', [500, '']],
    ['stop', 'content filter', finish('sensitive')],
    ['retry', 'server error', finish('network_error')],
    ['shrink', 'too long', finish('model_context_window_exceeded')],
    ['fail over', 'no balance', error(200, 1113, '请充值')],
  ],
  deepseek: [
    ['fail over', 'DEEPSEEK_API_KEY', deepseek(401, 'Authentication Fails, Your api key: ****abcd is invalid')],
    ['fail over', 'no balance', deepseek(402, 'Insufficient Balance')],
    ['retry', 'rate', [429, '']],
    ['stop', 'content filter', deepseek(400, 'Content Exists Risk (request_id: 1)')],
    [
      'shrink',
      'too long',
      deepseek(
        400,
        "This model's maximum context length is 1048576 tokens. However, you requested 1100100 tokens (1100000 in the messages, 100 in the completion).",
      ),
    ],
    [
      'fail over',
      'DEEPSEEK_MODEL',
      deepseek(400, 'The supported API model names are deepseek-flash, deepseek-v4-pro, but you passed x'),
    ],
    ['stop', 'invalid', deepseek(400, 'Invalid Format')],
    ['stop', 'invalid', deepseek(422, 'Invalid Parameters')],
    ['retry', 'server error', [500, '']],
    ['retry', 'overloaded', [503, '']],
    ['stop', 'content filter', finish('content_filter')],
    ['retry', 'overloaded', finish('insufficient_system_resource')],
    ['retry', 'server error', finish('aborted')],
    ['retry', 'not a reply', [200, '\n\n\n']],
  ],
  dashscope: [
    ...each('invalid_api_key InvalidApiKey', (code) => [
      'fail over',
      'DASHSCOPE_API_KEY',
      error(401, code, 'Incorrect'),
    ]),
    [
      'fail over',
      'no balance',
      error(400, 'Arrearage', 'Access denied, please make sure your account is in good standing.'),
    ],
    ['fail over', 'quota', error(403, 'AllocationQuota.FreeTierOnly', 'The free tier has been exhausted.')],
    ...each('insufficient_quota Throttling.AllocationQuota', (code) => [
      'fail over',
      'quota',
      error(429, code, 'Free allocated quota exceeded.'),
    ]),
    ...each('CommodityNotPurchased PrepaidBillOverdue PostpaidBillOverdue', (code) => [
      'fail over',
      'no balance',
      error(429, code, 'Refused'),
    ]),
    ...each(
      'limit_requests limit_burst_rate Throttling.RateQuota Throttling.BurstRate Throttling.Concurrency',
      (code) => ['retry', 'rate', error(429, code, 'Slow down')],
    ),
    ...each('insufficient_quota Throttling.AllocationQuota', (code) => [
      'retry',
      'rate',
      error(429, code, 'You exceeded your current quota, please check your plan and billing details.'),
    ]),
    ...each('data_inspection_failed DataInspectionFailed', (code) => [
      'stop',
      'content filter',
      error(400, code, '<400> InternalError.Algo.DataInspectionFailed'),
    ]),
    ...each('invalid_parameter_error InvalidParameter', (code) => [
      'shrink',
      'too long',
      error(400, code, '<400> InternalError.Algo.InvalidParameter: Range of input length should be [1, 997952]'),
    ]),
    ['fail over', 'DASHSCOPE_MODEL', error(404, 'ModelNotFound', 'Not found')],
    ['fail over', 'denied access', error(403, 'access_denied', 'Access denied.')],
    ...each('internal_error RequestTimeOut', (code) => ['retry', 'server error', error(500, code, 'Failed')]),
    ...each('ModelServingError ModelUnavailable', (code) => ['retry', 'overloaded', error(503, code, 'Failed')]),
  ],
  agnes: [
    ['fail over', 'AGNES_API_KEY', agnes(401, 'Invalid token (request id: 1)')],
    ['fail over', 'AGNES_API_KEY', agnes(401, '无效的令牌')],
    ['fail over', 'no balance', agnes(402, 'Payment required')],
    ['fail over', 'no balance', agnes(403, 'Refused', 'insufficient_user_quota')],
    ...['rate_limit_exceeded', ''].map((code) => [
      'retry',
      'rate',
      agnes(429, "You've reached the API rate limit for free users.", code),
    ]),
    ['fail over', 'quota', agnes(429, 'API usage limit reached. Please try again after 18:00')],
    ['fail over', 'AGNES_MODEL', agnes(503, 'No available channel for model x under group default', 'model_not_found')],
    ['shrink', 'too long', agnes(400, 'The input is too long')],
    ['shrink', 'too long', [413, '<html>Request Entity Too Large</html>']],
    ['stop', 'content filter', agnes(400, '内容包含敏感信息')],
    ...[408, 500, 502, 520, 522, 524].map((status) => [
      'retry',
      'server error',
      agnes(status, 'Failed', 'do_request_failed'),
    ]),
    ['retry', 'overloaded', agnes(503, 'Failed')],
  ],
  openai: [
    ['fail over', 'OPENAI_API_KEY', error(401, 'invalid_api_key', 'Incorrect API key provided')],
    ...each('insufficient_quota credit_balance_exhausted', (code) => [
      'fail over',
      'no balance',
      error(429, code, 'You exceeded your current quota'),
    ]),
    ['fail over', 'no balance', [429, { error: { message: 'Refused', type: 'insufficient_quota', code: null } }]],
    ...each(
      'organization_spend_limit_exceeded project_spend_limit_exceeded organization_usage_limit_exceeded',
      (code) => ['fail over', 'quota', error(429, code, 'Refused')],
    ),
    ...each('rate_limit_exceeded slow_down', (code) => ['retry', 'rate', error(429, code, 'Wait')]),
    ['shrink', 'too long', error(400, 'context_length_exceeded', 'Refused')],
    ['stop', 'content filter', error(400, 'moderation_blocked', 'Refused')],
    ['fail over', 'OPENAI_MODEL', error(404, 'model_not_found', 'Not found')],
    ['retry', 'server error', error(500, null, 'Failed')],
    ['retry', 'overloaded', error(503, 'server_is_overloaded', 'Failed')],
    ['stop', 'content filter', finish('content_filter')],
    ['stop', 'declined.*I cannot help', completion({ content: null, refusal: 'I cannot help with that.' })],
    ['retry', 'not a reply', [200, { choices: [] }]],
  ],
  ollama: [
    ['fail over', 'ollama pull', ollama(404, "model 'x' not found", 'not_found_error')],
    ['fail over', 'ollama pull', [404, { error: "model 'x' not found" }]],
    ['retry', 'overloaded', ollama(503, 'server busy, please try again.', 'api_error')],
    [
      'shrink',
      'OLLAMA_CONTEXT_LENGTH',
      ollama(400, 'the input length exceeds the context length', 'invalid_request_error'),
    ],
  ],
  'llama.cpp': [
    ['fail over', 'OPENAI_API_KEY', error(401, 401, 'Invalid API Key')],
    [
      'shrink',
      'too long',
      [
        400,
        {
          error: {
            code: 400,
            message: 'request (9214 tokens) exceeds the available context size (8192 tokens), try increasing it',
            type: 'exceed_context_size_error',
            n_prompt_tokens: 9214,
            n_ctx: 8192,
          },
        },
      ],
    ],
    ['retry', 'starting', [503, { error: { code: 503, message: 'Loading model', type: 'unavailable_error' } }]],
    ['retry', 'rate', error(200, 429, 'Slow down')],
  ],
};
