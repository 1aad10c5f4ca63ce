import type { RoomMessage } from '../../../shared/protocol/server-messages.ts';
import { isWatchingByChoice } from '../../net/browser-socket.ts';
import type { OpenSession } from '../../net/session.ts';
import { readPreference } from '../../preferences.ts';
import { isEntryPage } from '../../router.ts';

const GENERATED_NAME = /^[a-z]+-[a-z]+$/;

interface Arrival {
  /** By typing the room's code. */
  isInvited?: boolean;
  hasEntered?: boolean;
}

const arrival = (): Arrival => (history.state as Arrival | null) ?? {};

/** Someone who comes by a link or a code, and has never chosen or accepted a name. */
export function needsName({ player, hasAccount, listedIn }: OpenSession): boolean {
  const { isInvited = isEntryPage(), hasEntered } = arrival();
  const isNamed = readPreference('named') === player.id || !GENERATED_NAME.test(player.name);
  return isInvited && !hasEntered && !isWatchingByChoice() && !hasAccount && !listedIn && !isNamed;
}

/** A room that is theirs already, or that would not show the name, does not ask for one. */
export function waivesName(room: RoomMessage, { player }: OpenSession): boolean {
  const isKnown =
    room.hostId === player.id || room.seats.some((seat) => seat.player.id === player.id);
  return isKnown || room.generatedNames;
}

/** So that a reload goes straight back to the seat. */
export function noteEntered(): void {
  history.replaceState({ ...arrival(), hasEntered: true }, '');
}
