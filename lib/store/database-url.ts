export const isPostgres = (url: string): boolean => /^postgres(?:ql)?:\/\//i.test(url);

/** Less its user and its parameters, which may hold a password. */
export function showDatabaseUrl(url: string): string {
  if (!isPostgres(url)) return url;
  const parsed = URL.parse(url);
  return parsed ? `postgres://${parsed.host}${parsed.pathname}` : 'postgres://…';
}
