import { msg } from '@lit/localize';
import { tell } from './dialogs.ts';

/** For a download or a print, which WeChat's browser on a phone ignores without a word. */
export function refusedByWeChat(event?: Event): boolean {
  const { userAgent } = navigator;
  if (!userAgent.includes('MicroMessenger') || /(Windows|Mac)Wechat/.test(userAgent)) return false;
  event?.preventDefault();
  void tell(
    msg('WeChat cannot download or print'),
    msg(
      'Choose “Open in Browser” from its ··· menu. To be the same player there, set a password here first, and sign in with it.',
    ),
  );
  return true;
}
