import type { KeyboardEvent } from 'react';

/** While Chinese is being typed, Enter belongs to the input method. */
export function isSendShortcut(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.nativeEvent.isComposing;
}
