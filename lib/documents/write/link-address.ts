/** Office and PDF want a link in ASCII, and Office refuses a whole file for one that is no address. */
export function linkAddress(link: string | undefined): string | undefined {
  return link && URL.canParse(link) ? new URL(link).href : undefined;
}
