import type { Shape } from '@/lib/core/content';
import type { Notice } from '@/lib/core/notice';

export interface Painting {
  /** A PNG or a JPEG. */
  bytes: Uint8Array;
  /** `provider/model` of the one that made it. */
  from: string;
  /** Says so when a fallback provider made it. */
  notices: Notice[];
}

/** Makes pictures. */
export interface Painter {
  paint(order: { prompt: string; shape: Shape; signal?: AbortSignal }): Promise<Painting>;
}
