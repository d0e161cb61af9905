// Stands in for node-llama-cpp. A token is a character, and the prompt says what to do.
import { connect } from 'node:net';

export async function getLlama() {
  console.log('Native code prints what it likes.');
  return {
    cpuMathCores: 64,
    createGrammarForJsonSchema: async (schema) => schema,
    async loadModel({ modelPath }) {
      if (modelPath.endsWith('damaged.gguf')) throw new Error('Failed to load model');
      return { createContext: async () => ({ getSequence: () => ({}) }) };
    },
  };
}

export function resolveChatWrapper() {
  return {
    generateContextState: ({ chatHistory }) => ({
      contextText: { tokenize: () => chatHistory.flatMap(({ text = '' }) => [...text]) },
    }),
  };
}

export class LlamaChat {
  async generateResponse(history, { maxTokens, grammar, onResponseChunk }) {
    const [order, port] = history.findLast(({ type }) => type === 'user').text.split(' ');
    // The test that listens on this port sees the socket close when this process ends.
    if (port) connect(Number(port), '127.0.0.1');
    if (order === 'hang') await new Promise(() => {});
    if (order === 'crash') {
      console.error('out of memory');
      process.exit(70);
    }
    onResponseChunk({ tokens: [1, 2, 3] });
    const response = JSON.stringify({ pid: process.pid, maxTokens, grammar });
    return { response, metadata: { stopReason: order === 'ramble' ? 'maxTokens' : 'eogToken' } };
  }
}
