export const figure = (count: number): string => count.toLocaleString('en');

/** In English. */
export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
