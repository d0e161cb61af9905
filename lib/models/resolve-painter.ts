import type { Phrase } from '@/lib/core/language';
import { chooseProviders, type Endpoint, endpointOf } from './choose-providers';
import type { Painter } from './painter';
import { providerNames, settingName } from './providers';
import type { ModelSettings } from './settings';
import { tryProviders } from './try-providers';

export const missingPainter: Phrase = {
  en: 'No image provider is set up. To make pictures, set AGNES_API_KEY, ZHIPU_API_KEY or OPENAI_API_KEY, and do not set PROVIDER=none.',
  zh: '尚未配置图片服务。如需生成图片，请设置 AGNES_API_KEY、ZHIPU_API_KEY 或 OPENAI_API_KEY，且不要设置 PROVIDER=none。',
};

/** Agnes may take this long over one picture. */
const paintingTimeoutS = 360;

/** The providers that write come first, and then any other that makes pictures and has a key. */
export function resolvePainter(settings: ModelSettings): Painter | null {
  if (settings.provider === 'none') return null;
  const names = new Set([...chooseProviders(settings).map(({ provider }) => provider), ...providerNames]);
  const chain = [...names].flatMap((provider): Endpoint[] => {
    const endpoint = endpointOf(settings, provider);
    const { imageModel } = settings.providers[provider];
    // A compatible server with a key is often a gateway that has pictures. One without is seldom more than a chat model.
    if (!endpoint.images || endpoint.problem || !(endpoint.apiKey || imageModel)) return [];
    const model = imageModel || endpoint.images.model;
    const timeoutS = settings.timeoutS ?? paintingTimeoutS;
    return [
      { ...endpoint, model, modelSetting: settingName(provider, 'IMAGE_MODEL'), retiredName: undefined, timeoutS },
    ];
  });
  if (chain.length === 0) return null;
  return {
    async paint(order) {
      const { paintPicture } = await import('./paint-picture');
      const { value, ...source } = await tryProviders(chain, order, (endpoint, signal) =>
        paintPicture(endpoint, { ...order, signal }),
      );
      return { bytes: value, ...source };
    },
  };
}
