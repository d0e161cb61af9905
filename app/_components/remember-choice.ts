const yearSeconds = 365 * 24 * 60 * 60;

/** In a cookie, so that the server's first paint already follows it. */
export function rememberChoice(name: string, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore is missing over plain HTTP, as on an office network
  document.cookie = `${name}=${value}; path=/; max-age=${yearSeconds}; samesite=lax`;
}
