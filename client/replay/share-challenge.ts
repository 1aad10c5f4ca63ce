import { msg } from '@lit/localize';
import { challengePath } from '../addresses.ts';
import { shareLink } from '../ui/links/share-link.ts';

export function shareChallenge(matchId: string, playerId: string): Promise<void> {
  return shareLink({
    title: msg('Challenge a friend'),
    text: msg(
      'Whoever opens the link gets the same game, whenever they like. Its page ranks everyone’s first attempt.',
    ),
    label: msg('Link to the challenge'),
    path: challengePath(matchId, playerId),
  });
}
