import { msg } from '@lit/localize';
import { confirmed } from '../../ui/dialogs.ts';
import type { RoomContext } from '../room-context.ts';

/** The match under way is the one attempt of the day that is ranked. */
export function isRankedDaily({ room }: RoomContext): boolean {
  return room.match?.daily !== undefined && !room.match.practice && room.match.stop !== 'over';
}

/** For a host who is about to cut a match short. */
export function withRatingRisk({ mode, room }: RoomContext, effect: string): string {
  if (!mode.isRated || room.you === null) return effect;
  return `${effect} ${msg('If it is rated and you are still playing, that counts as a loss.')}`;
}

function costOf({ rules }: RoomContext, isAlone: boolean): string {
  if (rules.isCooperative) return msg('The others go on without you.');
  if (!isAlone) return msg('You will be placed last.');
  return rules.scoring === 'time' ? msg('You will get no time.') : msg('Your points still count.');
}

export async function giveUp(context: RoomContext): Promise<void> {
  const { connection, room, rules, sit } = context;
  const isAlone = connection.match?.players.filter(({ ghost }) => !ghost).length === 1;
  const cost = costOf(context, isAlone);
  const text = isRankedDaily(context)
    ? `${msg('This is your one ranked attempt today.')} ${cost}`
    : cost;
  if (!(await confirmed(msg('Give up?'), text, msg('Give up')))) return;
  // Where people can drop in, someone who still wanted a seat would be given it straight back.
  if (rules.join && !isAlone && !room.cup) sit(false);
  else connection.send({ type: 'resign' });
}
