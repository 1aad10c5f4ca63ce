/** The server puts it into the page's head. */
export const SITE_NAME =
  document.querySelector<HTMLMetaElement>('meta[property="og:site_name"]')?.content ?? 'Gridhall';
