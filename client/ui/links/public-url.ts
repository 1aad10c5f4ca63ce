/**
 * The site's address for friends, from what its host typed. A bare name or number takes the port
 * and the scheme of the host's own page.
 */
export function parsePublicUrl(typed: string, ownUrl: string): string | undefined {
  const text = typed.normalize('NFKC').trim();
  if (/\s/.test(text)) return undefined;
  const own = new URL(ownUrl);
  const hasScheme = text.includes('://');
  try {
    const url = new URL(hasScheme ? text : `${own.protocol}//${text}`);
    if (!hasScheme && !/:\d+(\/|$)/.test(text)) url.port = own.port;
    return /^https?:$/.test(url.protocol) ? url.origin + own.pathname : undefined;
  } catch {
    return undefined;
  }
}
