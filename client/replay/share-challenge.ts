import { msg } from '@lit/localize';
import { challengePath } from '../addresses.ts';
import { openSession } from '../net/session.ts';
import { shareLink } from '../ui/links/share-link.ts';

export async function shareChallenge(matchId: string, playerId: string): Promise<void> {
  const { player, listedIn } = await openSession();
  return shareLink({
    title: msg('Challenge a friend'),
    text:
      listedIn && player.id === playerId
        ? msg(
            'The link works for your club’s members, once they are signed in. Its page ranks everyone’s first attempt.',
          )
        : msg(
            'Whoever opens the link gets the same game, whenever they like. Its page ranks everyone’s first attempt.',
          ),
    label: msg('Link to the challenge'),
    path: challengePath(matchId, playerId),
  });
}
