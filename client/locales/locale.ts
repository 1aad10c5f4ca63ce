import { configureLocalization } from '@lit/localize';
import { readPreference, writePreference } from '../preferences.ts';

const localization = configureLocalization({
  sourceLocale: 'en',
  targetLocales: ['zh-Hans'],
  loadLocale: () => import('./generated/zh-Hans.ts'),
});

export const getLocale = localization.getLocale;

/** The player's choice, or else the first of the browser's languages that Gridhall has. */
export async function startLocale(): Promise<void> {
  const wanted = [readPreference('locale') ?? '', ...navigator.languages];
  const isChinese = wanted.find((language) => /^(en|zh)\b/.test(language))?.startsWith('zh');
  // English is built in, and is better than a blank page if the translation cannot be fetched.
  if (isChinese) await useLocale('zh-Hans').catch(() => undefined);
}

export async function switchLocale(): Promise<void> {
  await useLocale(getLocale() === 'en' ? 'zh-Hans' : 'en');
  writePreference('locale', getLocale());
}

async function useLocale(locale: string): Promise<void> {
  await localization.setLocale(locale);
  document.documentElement.lang = locale;
}
