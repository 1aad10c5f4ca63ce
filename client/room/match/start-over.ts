import { msg } from '@lit/localize';
import { ticksToMs } from '../../../shared/match/time.ts';
import { isOverridden } from '../../games/options.ts';
import { confirmed } from '../../ui/dialogs.ts';
import type { RoomContext } from '../room-context.ts';
import { isRankedDaily } from './give-up.ts';

const BARELY_BEGUN_MS = 30_000;

/** A challenge and a player's own puzzle come again as they were. Anything else is dealt anew. */
export function startOverLabel({ card, room, next }: RoomContext): string {
  const isSame = room.challenge !== null || isOverridden(card.fields(next.mode), next.options);
  return isSame ? msg('Start again') : card.newMatchLabel();
}

function wouldBeMissed({ connection, module }: RoomContext): boolean {
  const scene = connection.scene();
  if (!scene || scene.state === 'over') return false;
  return module.holdsWork?.(scene.view) ?? ticksToMs(scene.tick) > BARELY_BEGUN_MS;
}

/** Asks first, if the match under way would be missed. A board that moves waits for the answer. */
export async function agreesToStartOver(context: RoomContext): Promise<boolean> {
  const { connection, rules } = context;
  if (!isRankedDaily(context) && !wouldBeMissed(context)) return true;
  if (rules.pace.realTime) connection.pause();
  if (isRankedDaily(context)) {
    const text = msg('Today’s ranked attempt ends as it stands, and the next run is practice.');
    return confirmed(msg('Start again?'), text, msg('Start again'));
  }
  const text =
    rules.scoring === 'time'
      ? msg('What you have done in it is lost.')
      : msg('It ends here, with the points so far.');
  return confirmed(msg('Give up this game?'), text, startOverLabel(context));
}

/**
 * The next match with the options that need company turned off, if a lobby left any on. Beside a
 * lone player's board they are not shown, and allowing help would unrank every run unseen.
 */
export function withoutCompanyOptions({
  card,
  room,
  next,
}: RoomContext): RoomContext['next'] | undefined {
  const leftOn = card
    .fields(next.mode)
    .filter(({ name, needsCompany, usual }) => needsCompany && !usual && next.options[name]);
  if (leftOn.length === 0 || room.challenge) return undefined;
  const turnedOff = leftOn.map(({ name, choices }) => [name, choices ? undefined : false] as const);
  return { ...next, options: { ...next.options, ...Object.fromEntries(turnedOff) } };
}
