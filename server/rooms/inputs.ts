import { ticksToMs } from '../../shared/match/time.ts';
import type { InputFrame } from '../../shared/protocol/frames.ts';
import { parseOrRefuse, Refusal } from '../../shared/protocol/refusal.ts';
import { NOT_SEATED } from './permissions.ts';
import type { RoomState } from './room-state.ts';
import type { Member } from './people/roster.ts';

/** As a script writes it, or as the bundled client packs it. */
export type SentInput = { input: unknown; tick?: number; number?: undefined } | InputFrame;

/** Inputs that are still on their way when a match ends are dropped without a word. */
export function playInput(room: RoomState, member: Member, sent: SentInput, nowMs: number): void {
  const live = room.matches.current;
  const rules = live?.match.rules ?? room.next.config.mode.rules;
  const input =
    'index' in sent
      ? (rules.inputs.at(sent.index) ?? refuseIndex(sent.index))
      : parseOrRefuse(rules.inputSchema, sent.input, 'bad_input', 'input');
  const seat = room.roster.seatOf(member);
  if (seat === null) throw new Refusal(NOT_SEATED.code, NOT_SEATED.message);
  if (!live) return;
  if (sent.tick !== undefined) member.lag.noteInput(ticksToMs(live.currentTick - sent.tick), nowMs);
  live.input(seat, input, sent.tick, sent.number);
}

function refuseIndex(index: number): never {
  throw new Refusal('bad_input', `This game has no input number ${index}`);
}
